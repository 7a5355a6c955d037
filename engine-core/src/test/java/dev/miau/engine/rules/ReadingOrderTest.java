package dev.miau.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.Seeds;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Why one rule stands before another, and starting a list of sources in its middle. */
class ReadingOrderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            . . A IS B / A IS C     | A B | A C | ROW
            A IS C . A IS B         | A C | A B | COLUMN
            B AND A IS C            | B C | A C | SUBJECT_PLACE
            B AND A IS C AND D      | B D | A C | SUBJECT_PLACE
            A IS C AND B            | A C | A B | PREDICATE_PLACE
            A IS C AND D / IS / B   | A B | A D | PREDICATE_PLACE
            A IS C / IS / B         | A C | A B | AXIS
            B+A IS D+C              | A D | B C | SUBJECT_TEXT
            A IS C+B                | A B | A C | PREDICATE_TEXT
            A IS B / A IS C+B       | A B | A C | ROW
            """)
    void theKeyThatDecidesIsNamed(String board, String first, String second, OrderKey key) {
        Ledger ledger = Ledger.of(Boards.level(board.split(" / ")));
        assertThat(ledger.rules()).containsSubsequence(rule(first), rule(second));
        assertThat(ledger.decidingKey(rule(first), rule(second))).isEqualTo(key);
        assertThat(ledger.decidingKey(rule(second), rule(first))).isEqualTo(key);
    }

    @Test
    void onlyTwoRulesThatHoldHaveADecidingKey() {
        Ledger ledger = Ledger.of(Boards.level("A IS B"));
        assertThatThrownBy(() -> ledger.decidingKey(rule("A B"), rule("A B")))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> ledger.decidingKey(rule("A B"), rule("A C")))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void skippingSourcesIsTheSameAsPassingOverThem() {
        Seeds.forEach(400, RandomLevels::wordy, (level, seed) -> {
            Ledger ledger = Ledger.of(level);
            for (Rule rule : ledger.rules()) {
                List<Source> all = ledger.sources(rule).toList();
                for (int skipped = 0; skipped <= all.size() + 1; skipped++) {
                    assertThat(ledger.sources(rule, skipped).toList())
                            .isEqualTo(all.stream().skip(skipped).toList());
                }
            }
        });
    }

    @Test
    void theLastOfBillionsOfSourcesCanBeReached() {
        String rocks = "ROCK+".repeat(63) + "ROCK";
        Ledger ledger = Ledger.of(Boards.level((rocks + " " + "AND+IS+".repeat(31) + "AND+IS ").repeat(40) + rocks));
        Rule rule = rule("ROCK ROCK");
        assertThat(ledger.sourceCount(rule)).isGreaterThan(1_000_000_000L);
        assertThat(ledger.sources(rule, ledger.sourceCount(rule) - 1))
                .singleElement()
                .satisfies(last -> assertThat(List.of(
                                last.subject().cell().x(),
                                last.predicate().cell().x()))
                        .containsExactly(78, 80));
    }

    @Test
    void oneWordsShorterReadingIsTheOneListed() {
        Seeds.forEach(400, RandomLevels::wordy, (level, seed) -> {
            for (Sentence sentence : Ledger.of(level).sentences()) {
                assertThat(level.things().stream().flatMap(word -> sentence.shorterReading(word).stream()))
                        .containsExactlyInAnyOrderElementsOf(
                                sentence.shorterReadings().toList());
            }
        });
    }

    private static Rule rule(String nouns) {
        return new Rule(nouns.substring(0, nouns.indexOf(' ')), nouns.substring(nouns.indexOf(' ') + 1));
    }
}
