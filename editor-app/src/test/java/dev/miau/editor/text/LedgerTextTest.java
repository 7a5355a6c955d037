package dev.miau.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.position.ParsedRules;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerTextTest {
    @Test
    void theLedgerHasRulesSentencesStacksAndNearMisses() {
        assertThat(text("ROCK IS WIN+STOP AND+FLAG PUSH / rock / SHELL IS")).isEqualTo("""
                Rules, in reading order
                   1. ROCK IS STOP: PUSH wins over STOP
                        ROCK 0,0 · IS 1,0 · STOP 2,0  (across 0,0-4,0, id word-rock-1|word-is-1|word-stop-1)
                   2. ROCK IS WIN: 1 object
                        ROCK 0,0 · IS 1,0 · WIN 2,0  (across 0,0-4,0, id word-rock-1|word-is-1|word-win-1)
                   3. ROCK IS PUSH: 1 object
                        ROCK 0,0 · IS 1,0 · PUSH 4,0  (across 0,0-4,0, id word-rock-1|word-is-1|word-push-1)
                Sentences
                  ROCK IS [STOP+WIN] AND PUSH  across 0,0-4,0  2 alternatives
                        ROCK IS STOP AND PUSH
                        ROCK IS WIN AND PUSH
                        shorter reading, with FLAG: ROCK IS [STOP+WIN]
                Stacked cells
                  STOP at 2,0
                        across: predicate of rule 1
                        down: fits nothing: no word above or below it
                  WIN at 2,0
                        across: predicate of rule 2
                        down: fits nothing: no word above or below it
                  AND at 3,0
                        across: an AND of rules 1–3
                        down: fits nothing: no word above or below it
                  FLAG at 3,0
                        across: gives a shorter reading, which adds no rule
                        down: fits nothing: no word above or below it
                Near misses
                  SHELL IS ___  across 0,2-2,2  lacks one word: a noun or property at 2,2
                """);
        assertThat(text("rock")).isEqualTo("No rules.\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            . IS WIN              | lacks one word: a noun at 0,0
            SHELL . WIN           | lacks one word: IS at 1,0
            SHELL IS              | lacks one word: a noun or property, but the grid ends there
            WIN IS PUSH           | has a property as its subject
            WIN IS ROCK           | has a property as its subject; written backward? Read right to left, it would be ROCK IS WIN
            WIN / IS / PUSH+ROCK  | has a property as its subject; written backward? Read bottom to top, it would be ROCK IS WIN
            ROCK IS WIN AND .     | AND dangles: it lacks a word at 4,0
            PUSH AND ROCK IS WIN  | AND dangles: it joins nothing to a sentence
            """)
    void eachNearMissSaysWhatIsWrong(String board, String text) {
        Level level = Boards.level(board);
        assertThat(ParsedRules.of(level).nearMisses())
                .map(miss -> NearMissText.of(miss, level))
                .containsExactly(text);
    }

    private static String text(String board) {
        StringBuilder text = new StringBuilder();
        LedgerText.write(
                Position.of(Boards.level(board)), line -> text.append(line).append('\n'));
        return text.toString();
    }
}
