package dev.miau.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Level;
import dev.miau.engine.rules.Axis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROCK AND+IS FLAG           | is-1   | the IS of rule 1
            ROCK AND+IS FLAG           | and-1  | fits nothing: the sentence needs IS here
            ROCK IS WIN+PUSH           | win-1  | predicate of rule 2
            ROCK IS WIN+PUSH           | push-1 | predicate of rule 1
            ROCK+FLAG IS WIN+PUSH      | flag-1 | subject of rules 1–2
            ROCK+FLAG IS WIN+PUSH      | win-1  | predicate of rules 2, 4
            ROCK AND FLAG+IS IS WIN    | flag-1 | subject of rule 2
            ROCK AND FLAG+IS IS WIN    | is-1   | fits nothing: the sentence needs a noun here
            ROCK AND FLAG+IS IS WIN    | and-1  | an AND of rules 1–2
            ROCK+IS WIN                | rock-1 | fits nothing: no whole sentence starts or ends with it
            ROCK+IS WIN                | win-1  | fits nothing: no noun and IS lead up to it
            ROCK IS WIN+AND            | and-1  | fits nothing: the sentence needs a noun or property here
            ROCK IS WIN AND+FLAG PUSH  | flag-1 | gives a shorter reading, which adds no rule
            A IS B IS C                | b-1    | predicate of rule 1; subject of rule 2
            ROCK IS                    | is-1   | fits nothing: no noun or property follows it
            ROCK AND                   | and-1  | fits nothing: it joins nothing to a sentence
            """)
    void eachWordSaysWhatItReadsAsAcrossAndDown(String row, String id, String text) {
        assertThat(text(row, id, Axis.HORIZONTAL)).isEqualTo(text);
        assertThat(text(row, id, Axis.VERTICAL)).isEqualTo("fits nothing: no word above or below it");
        assertThat(text(row.replace(" ", "/"), id, Axis.VERTICAL)).isEqualTo(text);
        assertThat(text(row.replace(" ", "/"), id, Axis.HORIZONTAL)).isEqualTo("fits nothing: no word beside it");
    }

    @Test
    void itsOwnCellIsMentionedOnlyWhereANounStandsThere() {
        assertThat(text("ROCK+IS WIN", "is-1", Axis.HORIZONTAL))
                .isEqualTo("fits nothing: no noun to its left, and its own cell does not count");
        assertThat(text("rock+IS / WIN", "is-1", Axis.VERTICAL)).isEqualTo("fits nothing: no noun above it");
    }

    @Test
    void aLongQuoteIsCutBetweenCharacters() {
        assertThat(WordText.quote("ABC", 3)).isEqualTo("ABC");
        assertThat(WordText.quote("A𠀀BC", 2)).isEqualTo("A𠀀…");
    }

    private static String text(String board, String id, Axis axis) {
        Level level = Boards.level(board);
        return WordText.of(Boards.thing(level, "word-" + id), axis, Position.of(level));
    }
}
