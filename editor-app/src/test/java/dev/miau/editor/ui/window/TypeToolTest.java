package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.TAB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.tools.ToolKind;
import dev.miau.engine.level.Thing;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TypeToolTest extends WindowTest {
    @BeforeEach
    void startTyping() throws IOException {
        open(". . . .", ". . . .", ". . . .");
        click("#type");
        click(1, 0);
    }

    @Test
    void wordsLandAndStackAsTheyAreTypedAndTheLedgerFollows() {
        write("rock is win");
        assertThat(rows("#ledger")).singleElement().asString().contains("ROCK IS WIN");
        write("+push");
        assertBoard(". ROCK IS WIN+PUSH", ". . . .", ". . . .");
        assertThat(rows("#ledger")).hasSize(2);
        assertThat(level().things())
                .extracting(Thing::id)
                .containsExactly("word-rock-1", "word-is-1", "word-win-1", "word-push-1");
        undo();
        assertThat(level().things()).isEmpty();
    }

    @Test
    void tabTurnsTheDirection() {
        write("rock is ");
        tap(TAB);
        write("win key");
        assertBoard(". ROCK IS .", ". . WIN .", ". . KEY .");
    }

    @Test
    void knownWordsCompleteAndNewNounsAreKept() {
        write("fr");
        tap(ENTER);
        write(" fr 猫");
        tap(ENTER);
        write("@kelp");
        assertBoard(". FRAIL FR 猫", ". kelp . .", ". . . .");
    }

    @Test
    void backspaceTakesWordsBackAndWhatCannotBePlacedIsRefused() {
        write("a b c d");
        assertThat(text("#notice")).contains("The grid ends there");
        tap(BACK_SPACE, BACK_SPACE);
        write("?");
        assertThat(text("#notice")).contains("is no name");
        assertBoard(". A B .", ". . . .", ". . . .");
    }

    @Test
    void lettersThatAreToolKeysAreOnlyTyped() {
        tap(B, E, R);
        assertThat(fx(() -> context().toolSettings().tool())).isEqualTo(ToolKind.TYPE);
        assertBoard(". BER . .", ". . . .", ". . . .");
        tap(ESCAPE, E);
        assertThat(fx(() -> context().toolSettings().tool())).isEqualTo(ToolKind.ERASE);
    }
}
