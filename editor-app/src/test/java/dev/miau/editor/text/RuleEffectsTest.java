package dev.miau.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Level;
import dev.miau.engine.rules.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleEffectsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROCK IS PUSH / rock rock rock+ROCK        | PUSH  | false | 3 objects
            ROCK IS PUSH / key                        | PUSH  | true  | no ROCK on the board
            ROCK IS KEY / rock                        | KEY   | false | 1 object, turning into KEY next turn
            ROCK IS KEY AND ROCK / rock               | KEY   | true  | suppressed by ROCK IS ROCK
            ROCK IS KEY AND ROCK / rock               | ROCK  | false | 1 object, kept from transforming
            CAT IS YOU / ROCK IS KEY / ROCK IS FLAG   | FLAG  | true  | outranked by rule 2: higher row
            ROCK IS KEY . ROCK IS FLAG                | FLAG  | true  | outranked by rule 1: same row, further left
            ROCK IS KEY AND FLAG                      | FLAG  | true  | outranked by rule 1: same start, earlier predicate
            ROCK+A AND ROCK+A IS KEY / AND / A / IS / B | B   | true  | outranked by rule 2: same start, across before down
            ROCK IS KEY / IS / FLAG                   | FLAG  | true  | outranked by rule 1: same start, across before down
            A AND ROCK IS KEY / AND / A / AND / ROCK / IS / B | B | true | outranked by rule 3: same start, earlier subject
            ROCK IS KEY+FLAG                          | KEY   | true  | outranked by rule 1: same cell, FLAG sorts first
            ROCK IS STOP AND PUSH / rock              | STOP  | true  | PUSH wins over STOP
            ROCK IS WIN AND DEFEAT / rock             | WIN   | true  | DEFEAT comes before WIN
            ROCK IS YOU AND DEFEAT / rock             | YOU   | false | 1 object, defeated next turn by ROCK IS DEFEAT
            ROCK IS FRAIL / rock                      | FRAIL | true  | FRAIL is not declared
            """)
    void eachRuleSaysWhatItDoes(String board, String predicate, boolean idle, String text) {
        assertThat(effect(Boards.level(board), predicate)).isEqualTo(new RuleEffects.Effect(text, idle));
    }

    @Test
    void frailSaysWhatIsLeft() {
        assertThat(effect(Boards.frail("ROCK IS FRAIL / rock", "ROCK", "DUST"), "FRAIL")
                        .text())
                .isEqualTo("1 object, crumbling to DUST");
        assertThat(effect(Boards.frail("ROCK IS FRAIL / rock"), "FRAIL").text())
                .isEqualTo("1 object, crumbling to nothing");
    }

    private static RuleEffects.Effect effect(Level level, String predicate) {
        return new RuleEffects(Position.of(level)).of(new Rule("ROCK", predicate));
    }

    @Test
    void aNounThatALeftoverOrATransformCanMakeIsNoWarning() {
        Position chain = Position.of(Boards.frail(
                "SAND IS FRAIL / SHOAL IS FRAIL / WATER IS SINK / sand", "SAND", "SHOAL", "SHOAL", "WATER"));
        Position loose = Position.of(Boards.level("FLAG IS WIN / ROCK . FLAG / rock"));

        assertThat(new RuleEffects(chain).of(new Rule("WATER", "SINK")))
                .isEqualTo(new RuleEffects.Effect("no WATER yet: SHOAL crumbles to it", false));
        assertThat(new RuleEffects(loose).of(new Rule("FLAG", "WIN")).idle()).isTrue();
        assertThat(new RuleEffects(loose, new Rule("ROCK", "FLAG")::equals).of(new Rule("FLAG", "WIN")))
                .isEqualTo(new RuleEffects.Effect("no FLAG yet: ROCK IS FLAG could make one", false));
    }
}
