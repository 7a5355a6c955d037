package dev.miau.editor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.ui.Act;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;

/** The manual's table of keys has a row for each action that has a key, and no other. */
class KeysTableTest {
    private static final String HEADER = "| Menu | Action | Keys | Works |";

    @Test
    void theTableAgreesWithTheActions() throws IOException {
        List<String> table = Files.readAllLines(Path.of("..", "docs", "editor.md")).stream()
                .dropWhile(line -> !line.equals(HEADER))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .toList();
        assertThat(table)
                .containsExactlyElementsOf(Stream.of(Act.values())
                        .filter(act -> !act.keys().isEmpty())
                        .map(KeysTableTest::row)
                        .toList());
    }

    private static String row(Act act) {
        String works = switch (act.when()) {
            case ALWAYS -> "always";
            case NOT_TYPING -> "outside fields";
            case EDITING -> "in Edit";
            case PLAYING -> "in Play";
        };
        String keys = act.keys().stream().map(KeysTableTest::name).collect(Collectors.joining(", "));
        return "| " + String.join(" | ", act.group().label(), act.label(), keys, works) + " |";
    }

    /** The same on every system, which the text that JavaFX shows is not. */
    private static String name(KeyCombination key) {
        return (key.getShortcut() == KeyCombination.ModifierValue.DOWN ? "Ctrl+" : "")
                + (key.getAlt() == KeyCombination.ModifierValue.DOWN ? "Alt+" : "")
                + (key.getShift() == KeyCombination.ModifierValue.DOWN ? "Shift+" : "")
                + ((KeyCodeCombination) key).getCode().getName();
    }
}
