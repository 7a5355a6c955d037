package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Worlds;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever is asked, the keys of an author who is still typing destroy nothing. */
class StrayKeysTest extends QuestionTest {
    @Test
    void aChangeOnDiskLeavesTheKeyboardAndTheBoardWhereTheyAre() throws Exception {
        Path file = open("cat . .");
        press(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        fill(node("#level-title"), "my");
        Point2D corner = cell(0, 0);
        Worlds.write(file, Worlds.won("a"));
        await(() -> stage.getScene().lookup("#disk-change").isVisible());
        settle();
        tap(KeyCode.SPACE);
        write("title");
        assertThat(now().fixture().title()).isEqualTo("my title");
        assertThat(dialog()).isEmpty();
        assertThat(cell(0, 0)).isEqualTo(corner);
        assertBoard("cat . .");
    }

    @Test
    void aQuestionAfterASaveIgnoresKeysUntilTheTypingPausesAndThenCancels() throws Exception {
        Path file = open("cat . .");
        click(1, 0);
        Worlds.write(file, Worlds.won("theirs"));
        await(() -> stage.getScene().lookup("#disk-change").isVisible());
        press(KeyCode.SHORTCUT, KeyCode.S);
        click(dialogButton("Overwrite"));
        for (KeyCode key :
                List.of(KeyCode.SPACE, KeyCode.ENTER, KeyCode.TAB, KeyCode.SPACE, KeyCode.LEFT, KeyCode.SPACE)) {
            clock.addAndGet(TimeUnit.MILLISECONDS.toNanos(400));
            tap(key);
        }
        assertSafe("Cancel");
        pause();
        tap(KeyCode.SPACE);
        assertThat(dialog()).isEmpty();
        assertThat(WorldFile.read(file).world().fixtures()).containsExactly(Worlds.won("theirs"));
        assertBoard("cat miau .");
    }

    @Test
    void theOtherQuestionsOfSavingBeginOnTheirSafeAnswer() throws IOException {
        start(Files.writeString(
                folder.resolve("typed.json"), "// mine\n{\"width\": 3, \"height\": 1, \"objects\": []}"));
        click(1, 0);
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertSafe("Cancel");
        answer("Cancel");
        press(KeyCode.SHORTCUT, KeyCode.N);
        assertSafe("Save");
    }

    @ParameterizedTest
    @CsvSource({"Cancel, RR", "Replace it, R", "Pin in a copy of the level, RR R"})
    void pinAsksBeforeAWinGivesWay(String answer, String routes) throws IOException {
        open(World.of(List.of(Worlds.won("a"))));
        tap(KeyCode.F5, KeyCode.RIGHT);
        press(KeyCode.SHIFT, KeyCode.K);
        assertThat(dialogText()).contains("Replace the winning expectedRoute?", "has not won after 1 move");
        assertSafe("Cancel");
        answer(answer);
        assertThat(now().world().fixtures())
                .map(fixture -> fixture.expected().route())
                .containsExactly(routes.split(" "));
    }

    @Test
    void keepNeverStoresLessThanAWinAndAWinIsPinnedUnasked() throws IOException {
        open(World.of(List.of(Worlds.won("a"))));
        tap(KeyCode.F5, KeyCode.RIGHT, KeyCode.K);
        assertThat(now().fixture()).isEqualTo(Worlds.won("a"));
        tap(KeyCode.RIGHT);
        press(KeyCode.SHIFT, KeyCode.K);
        assertThat(dialog()).isEmpty();
        assertThat(now().fixture().expected().outcome()).isNotNull();
    }

    @Test
    void theSameMovesThatNoLongerWinAreAskedAboutToo() throws IOException {
        Fixture pinned = Recording.pin(Worlds.draft("a"), Route.parse("RR"));
        open(World.of(List.of(pinned)));
        drag(MouseButton.SECONDARY, cell(2, 2));
        menu(ActionId.ACCEPT_CHANGES);
        answer("Cancel");
        tap(KeyCode.F5, KeyCode.END);
        press(KeyCode.SHIFT, KeyCode.K);
        answer("Cancel");
        assertThat(now().fixture().expected()).isEqualTo(pinned.expected());
    }

    private void assertSafe(String text) {
        Button safe = (Button) dialogButton(text);
        assertThat(fx(() -> safe.getScene().getFocusOwner())).isSameAs(safe);
        assertThat(fx(() -> safe.getScene().getRoot().lookupAll(".button").stream()
                        .filter(node -> ((Button) node).isDefaultButton())
                        .toList()))
                .containsExactly(safe);
    }
}
