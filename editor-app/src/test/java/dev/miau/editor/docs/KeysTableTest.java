package dev.miau.editor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.Keymap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's table of keys has a row for each action that has a key, and no other. */
class KeysTableTest {
    private static final String HEADER = "| Menu | Action | Keys | Works |";
    private static final Keymap KEYMAP = new Keymap(OperatingSystem.WINDOWS);

    @Test
    void theTableAgreesWithTheActions() throws IOException {
        List<String> table = Files.readAllLines(Path.of("..", "docs", "editor.md")).stream()
                .dropWhile(line -> !line.equals(HEADER))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .toList();
        assertThat(table)
                .containsExactlyElementsOf(Stream.of(ActionId.values())
                        .filter(act -> !KEYMAP.keys(act).isEmpty())
                        .map(KeysTableTest::row)
                        .toList());
    }

    private static String row(ActionId act) {
        String works = switch (act.when()) {
            case ALWAYS -> "always";
            case NOT_TYPING -> "outside fields";
            case EDITING -> "in Edit";
            case PLAYING -> "in Play";
        };
        String keys =
                KEYMAP.keys(act).stream().map(key -> key.text(KEYMAP.system())).collect(Collectors.joining(", "));
        return "| " + String.join(" | ", act.group().label(), act.label(), keys, works) + " |";
    }
}
