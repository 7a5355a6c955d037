package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.render.art.Theme;
import dev.miau.editor.testing.Animation;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;

/** File > Export image. */
class ImageExportTest extends QuestionTest {
    private static final String SAVE = "Save to a file…";

    @Test
    void theTurnShownIsPreviewedAndWrittenAsTheCommandWould() throws IOException {
        Path world = open(World.of(List.of(Worlds.won("a"))));
        tap(F5);
        moves("R");
        menu(ActionId.EXPORT_IMAGE);
        click("#image-light");
        click("#image-large");

        assertThat(text("#image-summary")).isEqualTo("A PNG of turn 1, 640 × 476 pixels.");
        ImageView preview = node("#image-preview");
        assertThat(fx(() -> preview.getImage().getPixelReader().getArgb(0, 0)))
                .isEqualTo(Theme.LIGHT.backdrop().getRGB());

        picks.add(folder.resolve("window.png"));
        answer(SAVE);

        Path expected = folder.resolve("command.png");
        Miau.run("render", world.toString(), "--turn=1", "--theme=light", "--cell=96", "-o", expected.toString())
                .exits(0);
        assertThat(folder.resolve("window.png")).hasSameBinaryContentAs(expected);
        assertThat(suggestedNames).containsExactly("a-turn-1.png");
        assertThat(dialog()).isEmpty();
    }

    @Test
    void aGifIsOfTheMovesOnTheTimelineAndNeedsSome() throws IOException {
        open(World.of(List.of(Worlds.draft("a"))));
        press(SHORTCUT, SHIFT, E);
        Node gif = node("#image-gif");
        assertThat(fx(gif::isDisabled)).isTrue();
        assertThat(text("#image-summary")).contains("the start", "play some moves first");
        answer("Cancel");

        tap(F5);
        moves("RLR");
        press(SHORTCUT, SHIFT, E);
        click("#image-gif");
        assertThat(text("#image-summary")).startsWith("A GIF of the 3 moves on the timeline");
        picks.add(folder.resolve("a.png"));
        answer(SAVE);
        assertThat(text("#image-summary")).contains("must end in .gif");
        picks.add(folder.resolve("a.gif"));
        answer(SAVE);

        assertThat(Animation.read(folder.resolve("a.gif")).frames()).hasSize(4);
        assertThat(folder.resolve("a.png")).doesNotExist();

        press(SHORTCUT, SHIFT, E);
        picks.add(folder.resolve("gone/a.png"));
        click(dialogButton(SAVE));
        dialogButton("OK");
        assertThat(dialogText()).contains("Nothing was exported", "its folder does not exist");
    }
}
