package dev.miau.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.State;
import dev.miau.engine.rules.Sentence;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Crossword's routes go through crossing sentences, and need each of the four stacked readings. */
class CrosswordTest {
    @ParameterizedTest
    @CsvSource({"one-is-for-two, 2, 3", "corner-word, 0, 0", "across-and-down, 2, 1"})
    void twoSentencesCrossAtTheWin(String id, int x, int y) {
        Sample sample = Sample.named(id);
        assertThat(sample.play(sample.route()).ledger().sentences())
                .filteredOn(sentence -> sentence.span().contains(new Cell(x, y)))
                .extracting(sentence -> sentence.span().axis())
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            double-duty      | ROCK AND+IS FLAG        | ROCK IS FLAG
            special-delivery | ROCK IS PUSH+WIN        | ROCK IS PUSH, ROCK IS WIN
            two-subjects     | FLAG+ROCK IS WIN        | FLAG IS WIN, ROCK IS WIN
            across-and-down  | ROCK AND FLAG+IS IS WIN | ROCK IS WIN, FLAG IS WIN
            """)
    void theRouteWritesAStackedReading(String id, String cells, String rules) {
        Sample sample = Sample.named(id);
        assertThat(Sample.rules(sample.play(""))).doesNotContain(rules.split(", "));
        assertThat(sample.turns(sample.route())).anySatisfy(turn -> {
            assertThat(turn.after().ledger().sentences())
                    .extracting(sentence -> cells(turn.after(), sentence))
                    .contains(cells);
            assertThat(Sample.rules(turn.after())).contains(rules.split(", "));
        });
    }

    @ParameterizedTest
    @CsvSource({"double-duty, 4, 5", "special-delivery, 3, 3", "two-subjects, 2, 3", "across-and-down, 3, 3"})
    void neitherWordOfTheStackCanWinAlone(String id, int x, int y) {
        Sample sample = Sample.named(id);
        List<String> stack = words(sample.play(""), new Cell(x, y));
        assertThat(stack).hasSize(2);
        for (String word : stack) {
            assertThat(sample.with(x + "," + y + "=" + word).shortest())
                    .as("with only %s", word)
                    .isEmpty();
        }
    }

    /** Writes every word under a sentence as on a text board, whether it fits or not. */
    private static String cells(State state, Sentence sentence) {
        return IntStream.range(0, sentence.span().length())
                .mapToObj(i -> String.join("+", words(state, sentence.span().cell(i))))
                .collect(Collectors.joining(" "));
    }

    private static List<String> words(State state, Cell cell) {
        return state.things().stream()
                .filter(thing -> thing.isWord() && thing.cell().equals(cell))
                .map(Thing::name)
                .sorted()
                .toList();
    }
}
