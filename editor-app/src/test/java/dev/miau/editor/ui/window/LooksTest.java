package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Pngs;
import dev.miau.editor.ui.actions.ActionId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A team's own art in the window. */
class LooksTest extends WindowTest {
    private static final int PURPLE = 0xff8020c0;

    @Test
    void aNounGetsAPictureOrASpriteAndTheWorldStaysAsItIs(@TempDir Path elsewhere) throws IOException {
        Path world = open("GHOST IS YOU", "ghost skull .");
        byte[] bytes = Files.readAllBytes(world);
        int tile = colorAt(0, 1);
        pick("object GHOST");

        menu(ActionId.CHOOSE_LOOK);
        picks.add(Pngs.filled(elsewhere.resolve("my ghost.png"), 16, PURPLE));
        answer("A PNG file…");
        assertThat(colorAt(0, 1)).isEqualTo(PURPLE);
        assertThat(folder.resolve("miau-art.txt")).content().endsWith("GHOST = art/my-ghost.png\n");

        press(SHORTCUT, SHIFT, E);
        picks.add(folder.resolve("a.png"));
        answer("Save to a file…");
        assertThat(Pngs.colors(folder.resolve("a.png"))).contains(PURPLE);

        menu(ActionId.CHOOSE_LOOK);
        click("#look-skull");
        assertThat(colorAt(0, 1)).isEqualTo(colorAt(1, 1));

        menu(ActionId.CHOOSE_LOOK);
        answer("Its usual look");
        assertThat(colorAt(0, 1)).isEqualTo(tile);
        assertThat(world).hasBinaryContent(bytes);
        assertThat(undoName()).isEmpty();
    }

    @Test
    void aMissingPictureIsWarnedOf() throws IOException {
        Files.writeString(folder.resolve("miau-art.txt"), "GHOST = gone.png");
        open("GHOST IS YOU", "ghost . .");
        assertThat(text("#notice")).contains("line 1: GHOST gets a labelled tile: gone.png is missing");
    }
}
