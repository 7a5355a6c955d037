package dev.miau.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Level;
import dev.miau.engine.rules.Ledger;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeavesTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SHOAL SAND | SHOAL WATER SAND SHOAL | SAND → SHOAL → WATER, which is STOP and SINK
            SAND       | SAND MUD               | SAND → MUD
            ICE        | SAND MUD               | ICE → nothing
            SAND ICE   | SAND ICE               | SAND → ICE → nothing
            SAND       | SAND SAND              | SAND → SAND, and round again
            A B        | A B B A                | A → B → A, and round again
            A B C      | A B B A C A            | C → A → B → A, and round again
            A B C      | A C B C C MUD          | A → C → MUD; B → C → MUD
            """)
    void chainsAreSpelledOutFromTheirHeads(String nouns, String leaves, String chains) {
        Level level = Boards.frail("WATER IS SINK AND STOP / ICE IS FRAIL", leaves.split(" "));
        assertThat(LeavesText.chains(
                        List.of(nouns.split(" ")), level.frail().orElseThrow().leaves(), Ledger.of(level)))
                .containsExactly(chains.split("; "));
    }
}
