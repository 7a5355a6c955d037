package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DIGIT2;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.ui.controls.SystemClipboard;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelectToolTest extends WindowTest {
    @Test
    void aBoxIsDraggedAndNudgedAndKeepsItsIds() throws IOException {
        open("ROCK IS . .", ". . . .", "key . . .");
        tap(R);
        drag(0, 0, 1, 0);
        holding(() -> click(0, 2), SHIFT);
        drag(0, 0, 1, 0);
        assertBoard(". ROCK IS .", ". . . .", ". key . .");
        tap(RIGHT, RIGHT, RIGHT, DOWN);
        assertBoard(". . ROCK IS", ". . . .", ". . key .");
        assertThat(level().things()).extracting(Thing::id).containsExactly("word-rock-1", "word-is-1", "key-1");
        undo();
        assertBoard(". ROCK IS .", ". . . .", ". key . .");
        assertThat(now().selection().things()).hasSize(3);
    }

    @Test
    void selectCanBeLimitedToWordsThenDuplicateAndDelete() throws IOException {
        open("WIN+rock . .");
        tap(R, DIGIT2);
        click(0, 0);
        press(SHORTCUT, D);
        press(SHORTCUT, D);
        assertBoard("WIN+rock WIN WIN");
        tap(DELETE);
        assertBoard("WIN+rock WIN .");
    }

    @Test
    void cutAndPasteGoBetweenLevelsAsTextWithNewIds() throws IOException {
        open(World.of(List.of(
                Fixture.of(board("ROCK IS", "rock+WIN .")),
                Fixture.of(board("rock . .", ". . .")).withId("b"))));
        press(SHORTCUT, A);
        press(SHORTCUT, X);
        assertThat(clipboard()).isEqualTo("ROCK     IS\nWIN+rock .\n");
        assertBoard(". .", ". .");
        tap(PAGE_DOWN);
        point(cell(1, 0));
        press(SHORTCUT, V);
        assertBoard("rock ROCK IS", ". rock+WIN .");
        assertThat(level().things()).extracting(Thing::id).contains("rock-1", "rock-2");

        undo();
        undo();
        assertThat(now().index()).isZero();
        assertThat(now().selection().things()).hasSize(4);
        assertThat(title()).doesNotContain("•");
    }

    @Test
    void aBoardFromAChatIsPastedAndOtherTextIsRefused() throws IOException {
        open(". .");
        onFx(() -> SystemClipboard.copy("see you, then"));
        press(SHORTCUT, V);
        assertThat(text("#notice")).contains("The clipboard: line 1: \"you,\"");
        onFx(() -> SystemClipboard.copy("```\n  CAT IS YOU\r\n  cat . @猫\n```"));
        press(SHORTCUT, V);
        assertBoard("CAT IS YOU", "cat . @猫");
    }

    @Test
    void aCopyKeepsUnknownFields() throws Exception {
        Path file = folder.resolve("a.json");
        Files.writeString(file, """
                {"width": 2, "height": 1, "objects": [{"kind": "object", "noun": "ROCK", "x": 0, "y": 0, "tint": 1.50}]}""");
        start(file);
        tap(R, ENTER);
        press(SHORTCUT, C);
        point(cell(1, 0));
        press(SHORTCUT, V);
        press(SHORTCUT, S);
        assertThat(Files.readAllLines(file))
                .filteredOn(line -> line.contains("\"tint\": 1.50"))
                .hasSize(2);
    }
}
