package dev.miau.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.Boards;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards as text. */
class TextBoardTest {
    @Test
    void wordsObjectsAndStacksAreReadWithIdsInOrder() throws Exception {
        Level level = TextBoard.parse("IS+rock .\n@猫 Rock+猫+IS", "b");
        assertThat(level)
                .isEqualTo(Level.empty("b", 2, 2)
                        .withThings(List.of(
                                new Thing("word-is-1", Thing.Kind.WORD, "IS", new Cell(0, 0)),
                                new Thing("rock-1", Thing.Kind.OBJECT, "ROCK", new Cell(0, 0)),
                                new Thing("猫-1", Thing.Kind.OBJECT, "猫", new Cell(0, 1)),
                                new Thing("rock-2", Thing.Kind.OBJECT, "ROCK", new Cell(1, 1)),
                                new Thing("word-猫-1", Thing.Kind.WORD, "猫", new Cell(1, 1)),
                                new Thing("word-is-2", Thing.Kind.WORD, "IS", new Cell(1, 1)))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"```text\nA b\n\n. C\n```\n", "  A\tb \r\n.\u00a0\u3000C", "\uFEFFA b\n. C"})
    void whatPastingAddsIsPassedOver(String text) throws Exception {
        assertThat(TextBoard.format(TextBoard.parse(text, "b"))).isEqualTo("A b\n. C\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"CAT", "猫", "42", "A_B-C", "ÉTÉ", "ΟΔΟΣ", "İZ", "ẞ", "बिल्ली", "𐐀", "WORD-IS"})
    void anyNameKeepsItsKind(String name) throws Exception {
        for (Thing.Kind kind : Thing.Kind.values()) {
            Level level = Boards.plus(Level.empty("b", 1, 1), new Thing("t", kind, name, new Cell(0, 0)));
            assertThat(TextBoard.parse(TextBoard.format(level), "b").things())
                    .extracting(Thing::kind, Thing::name)
                    .containsExactly(tuple(kind, name));
        }
    }

    @Test
    void columnsLineUpAndThingsOffTheGridAreLeftOut() {
        assertThat(TextBoard.format(Boards.level("rock+IS . A", "B cat C").withSize(2, 2)))
                .isEqualTo("IS+rock .\nB       cat\n");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("\n", "there is no board in it"),
                arguments("A B\n\nC", "line 3: this row has 1 cells, but the first has 2; write . for an empty cell"),
                arguments("A B+", "line 1: \"B+\" in cell 2 is no thing"),
                arguments("@", "line 1: \"@\" in cell 1 is no thing"),
                arguments("A!", "line 1: \"A!\" in cell 1 is no thing"),
                arguments(". ".repeat(257), "line 1: past the limit of 256 × 256 cells"),
                arguments(".\n".repeat(257), "line 257: past the limit of 256 × 256 cells"),
                arguments("a+".repeat(100_000) + "a", "line 1: past the limit of 100,000 things a level"),
                arguments("A+".repeat(64) + "A", "cell 0,0 is past the limit of 64 words a cell"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsNamedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> TextBoard.parse(text, "b"))
                .isInstanceOf(UnreadableException.class)
                .hasMessageStartingWith("b: " + message);
    }

    @Test
    void theLargestGridIsRead() throws Exception {
        assertThat(TextBoard.parse((". ".repeat(256) + "\n").repeat(256), "b")).isEqualTo(Level.empty("b", 256, 256));
    }
}
