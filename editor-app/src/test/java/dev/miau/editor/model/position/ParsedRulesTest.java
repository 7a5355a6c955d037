package dev.miau.editor.model.position;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParsedRulesTest {
    private static final Level LEVEL = Boards.level("A AND B+YOU IS C AND WIN / IS . . . . . . / PUSH . D");
    private static final ParsedRules READING = ParsedRules.of(LEVEL);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | 0 | [A IS PUSH, A IS C, A IS WIN]
            2 | 0 | [B IS C, B IS WIN]
            3 | 0 | [A IS C, A IS WIN, B IS C, B IS WIN]
            5 | 0 | [A IS C, A IS WIN, B IS C, B IS WIN]
            6 | 0 | [A IS WIN, B IS WIN]
            0 | 1 | [A IS PUSH]
            2 | 2 | []
            """)
    void aCellPicksOutItsRules(int x, int y, String rules) {
        assertThat(READING.ledger().rules().stream()
                        .filter(READING.rulesAt(new Cell(x, y)))
                        .toList())
                .hasToString(rules);
    }

    @Test
    void aSentenceKnowsTheNumbersOfItsRules() {
        assertThat(READING.ledger().sentences())
                .map(sentence -> READING.numbers(SentencePaths.of(sentence).rules()))
                .containsExactly(List.of(2, 3, 4, 5), List.of(1));
    }

    @Test
    void wordsThatFitNoSentenceAreInNoRule() {
        assertThat(LEVEL.things())
                .filteredOn(word -> !READING.isInRule(word))
                .map(Thing::name)
                .containsExactly("YOU", "D");
    }
}
