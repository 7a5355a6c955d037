package dev.miau.editor.model.position;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Rule;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    private static final String RULES = "CAT IS YOU . . . / SEA IS SINK . . . / MUD IS FRAIL . . . / ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MOVE      | rock cat ROCK+sea IS MUD rock  | false
            READ      | rock cat ROCK+sea IS MUD rock  | true
            TRANSFORM | mud cat ROCK+sea IS MUD mud    | true
            CRUMBLE   | dust cat ROCK+sea IS MUD mud   | true
            CONTACT   | dust cat . IS MUD mud          | true
            SETTLE    | dust cat . IS MUD mud          | false
            """)
    void eachPhaseShowsItsBoardAndTheRulesThatItUsed(Phase phase, String row, boolean transforms) {
        Turn turn = State.start(Boards.frail(RULES + "cat+rock ROCK sea IS MUD rock", "MUD", "DUST"))
                .play(Move.RIGHT);
        Position position = Position.after(turn, phase);
        assertThat(Boards.text(position.level())).isEqualTo(RULES + row);
        assertThat(position.ledger().holds(new Rule("ROCK", "MUD"))).isEqualTo(transforms);
    }

    @Test
    void aSentenceThatIsNotReadYetIsNoNewNearMiss() {
        Turn turn = State.start(Boards.level("CAT IS YOU . WIN / . . . AND / . . . cat"))
                .play(Move.UP);
        assertThat(Position.after(turn, Phase.MOVE).reading().nearMisses()).isEmpty();
        assertThat(Position.after(turn, Phase.READ).ledger().holds("CAT", Property.WIN))
                .isTrue();
    }

    @Test
    void onRandomBoardsThePhasesLeadToTheSettledState() {
        Random random = new Random(6);
        for (int game = 0; game < 300; game++) {
            State state = State.start(Boards.random(random));
            for (int move = 0; move < 6; move++) {
                Turn turn = state.play(Move.values()[random.nextInt(4)]);
                state = turn.after();
                assertThat(Position.after(turn, Phase.CONTACT).level().things()).isEqualTo(state.things());
                Position settled = Position.after(turn, Phase.SETTLE);
                ParsedRules fresh = ParsedRules.of(settled.level());
                assertThat(settled.reading().nearMisses()).isEqualTo(fresh.nearMisses());
                assertThat(state.things().stream()
                                .filter(settled.reading()::isInRule)
                                .toList())
                        .isEqualTo(
                                state.things().stream().filter(fresh::isInRule).toList());
            }
        }
    }

    @Test
    void aCellHasItsThingsInTheFilesOrderAndOnlyObjectsHaveProperties() {
        Position position =
                Position.of(Boards.level("ROCK IS PUSH / rock+ROCK+key . . cat").withSize(3, 2));
        List<Thing> stack = position.cells().at(new Cell(0, 1));
        assertThat(stack).map(Thing::id).containsExactly("rock-1", "word-rock-2", "key-1");
        assertThat(stack).map(thing -> position.has(thing, Property.PUSH)).containsExactly(true, false, false);
        assertThat(position.cells().at(new Cell(3, 1))).isEmpty();
    }
}
