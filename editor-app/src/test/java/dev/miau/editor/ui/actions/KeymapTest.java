package dev.miau.editor.ui.actions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.ui.input.KeyChord;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Key presses as JavaFX reports them on other keyboards. */
class KeymapTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            LINUX   | AMPERSAND        | & |             | LAYER_ALL
            LINUX   | UNDEFINED        | é |             | LAYER_WORDS
            LINUX   | QUOTEDBL         | " |             | LAYER_OBJECTS
            LINUX   | UNDEFINED        | 2 | shift       | LAYER_WORDS
            LINUX   | QUOTE            | ' | ctrl        | SHOW_PROBLEMS
            LINUX   | LEFT_PARENTHESIS | ( | ctrl        | SHOW_SOLVER
            LINUX   | UNDEFINED        | à | ctrl        | FIT
            LINUX   | MINUS            | - | ctrl        | ZOOM_OUT
            WINDOWS | DIGIT6           | - | ctrl        | ZOOM_OUT
            LINUX   | SEMICOLON        | . | shift play  | PHASE_FORWARD
            WINDOWS | PERIOD           | ; | shift play  | PHASE_FORWARD
            LINUX   | UNDEFINED        | я | ctrl        | UNDO
            LINUX   | UNDEFINED        | Я | ctrl shift  | REDO
            LINUX   | UNDEFINED        | ы | ctrl        | SAVE
            LINUX   | UNDEFINED        | і | ctrl        | SAVE
            LINUX   | UNDEFINED        | и |             | BRUSH
            LINUX   | UNDEFINED        | ц | play        | MOVE_UP
            LINUX   | UNDEFINED        | ю | play        | PHASE_FORWARD
            LINUX   | UNDEFINED        | и | typing      |
            LINUX   | UNDEFINED        | ζ | ctrl        | UNDO
            LINUX   | UNDEFINED        | \u05d3 | ctrl   | SAVE
            LINUX   | EQUALS           | + | ctrl shift  | ZOOM_IN
            WINDOWS | EQUALS           | = | ctrl shift  | ZOOM_IN
            WINDOWS | Q                | @ | ctrl alt    |
            MAC     | S                | s | meta        | SAVE
            MAC     | S                | s | ctrl        |
            MAC     | BACK_SPACE       |   |             | DELETE
            MAC     | BACK_SPACE       |   | meta        | DELETE_ROW
            MAC     | BACK_SPACE       |   | meta shift  | DELETE_COLUMN
            MAC     | BACK_SPACE       |   | meta typing |
            WINDOWS | BACK_SPACE       |   | ctrl        |
            """)
    void aKeyRunsWhatItsOwnerMeans(OperatingSystem system, KeyCode code, String text, String state, ActionId meant) {
        String held = String.valueOf(state);
        KeyEvent event = new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                text == null ? "" : text,
                code,
                held.contains("shift"),
                held.contains("ctrl"),
                held.contains("alt"),
                held.contains("meta"));
        assertThat(new Keymap(system).find(event, held.contains("play"), held.contains("typing")))
                .isEqualTo(Optional.ofNullable(meant));
    }

    @Test
    void everyKeyThatCanBeChosenCanBeStored() {
        assertThat(KeyCode.values())
                .filteredOn(code -> code != KeyCode.UNDEFINED && !code.isModifierKey())
                .allSatisfy(code -> {
                    KeyChord chord = new KeyChord(code, true, false, false, true);
                    assertThat(KeyChord.parse(chord.toString())).contains(chord);
                });
        assertThat(Stream.of("", "+", "Hyper+A", "Shortcut+", "Shift").map(KeyChord::parse))
                .allMatch(Optional::isEmpty);
    }
}
