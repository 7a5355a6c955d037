package dev.miau.engine.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.testing.Boards;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Starting, rejected moves, and turns on the largest grid. */
class StateTest {
    private static final String YOU = "CAT IS YOU";

    @Test
    void nothingHappensAtTheStart() {
        Level level = Boards.level("CAT IS YOU AND WIN AND SINK AND ROCK", "cat+key");
        State start = State.start(level);
        assertThat(start.status()).isEqualTo(Status.PLAYING);
        assertThat(start.turn()).isZero();
        assertThat(start.things()).containsExactlyInAnyOrderElementsOf(level.things());
    }

    @Test
    void aLevelWithNoYouIsLostAtOnce() {
        Turn turn = State.start(Boards.level(YOU, "rock")).play(Move.RIGHT);
        assertThat(turn.whyRejected()).contains("the game is already lost");
        assertThat(turn.obstacles()).isEmpty();
    }

    @Test
    void aLevelThatCannotBePlayedIsRefused() {
        Level level = Boards.level(YOU, "cat");
        Map.of(
                        "a: far is off the grid",
                        Boards.plus(level, new Thing("far", Thing.Kind.OBJECT, "CAT", new Cell(3, 0))),
                        "a: the id cat-1 is used twice",
                        Boards.plus(level, new Thing("cat-1", Thing.Kind.OBJECT, "CAT", new Cell(1, 1))),
                        "a: unknown mechanic ice",
                        level.withMechanics(List.of(new Mechanic.Unknown("ice", Extras.NONE))))
                .forEach((message, bad) -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> State.start(bad))
                        .withMessage(message));
    }

    @Test
    void aRejectedMoveSaysWhatIsInTheWay() {
        State start = State.start(Boards.level(YOU, "WALL IS STOP", "cat WIN wall"));
        Turn right = start.play(Move.RIGHT);
        assertThat(right.obstacles())
                .containsExactly(
                        new Obstacle(new Cell(2, 2), new Cause(List.of(new Rule("WALL", "STOP")), List.of("wall-1"))));
        assertThat(right.whyRejected()).contains("wall-1 at 2,2 is in the way (WALL IS STOP)");
        Turn left = start.play(Move.LEFT);
        assertThat(left.obstacles()).containsExactly(new Obstacle(new Cell(-1, 2), new Cause(List.of(), List.of())));
        assertThat(left.whyRejected()).contains("the edge of the grid is in the way");
    }

    @Test
    void aWinIsObservedOnce() {
        Replay replay = Replay.of(Boards.level("CAT IS YOU AND WIN", "cat"), Route.parse("LRR"));
        assertThat(replay.observations()).extracting(Observation::afterTurn).containsExactly(1);
        assertThat(replay.firstRejected().orElseThrow().move()).isEqualTo(Move.LEFT);
    }

    @ParameterizedTest
    @EnumSource(Move.class)
    void aPushChainCrossesTheWholeGrid(Move move) {
        int last = Limits.SIDE - 1;
        Cell cat = new Cell(
                move.dx() == 0 ? 100 : move.dx() > 0 ? 0 : last, move.dy() == 0 ? 100 : move.dy() > 0 ? 0 : last);
        Thing[] line = new Thing[last];
        Arrays.setAll(
                line,
                i -> new Thing(
                        "t" + i, Thing.Kind.OBJECT, i == 0 ? "CAT" : "ROCK", cat.plus(i * move.dx(), i * move.dy())));
        State start =
                State.start(Boards.plus(Boards.level(YOU, "ROCK IS PUSH").withSize(Limits.SIDE, Limits.SIDE), line));

        Turn turn = start.play(move);

        assertThat(turn.events()).hasSize(last);
        assertThat(turn.after().things())
                .containsAll(Stream.of(line)
                        .map(thing -> thing.withCell(thing.cell().plus(move.dx(), move.dy())))
                        .toList());
        assertThat(turn.after().play(move).accepted()).isFalse();
        assertThat(start.things()).contains(line);
    }

    @Test
    void aFullGridOfYouMovesAsOne() {
        Thing[] cats = new Thing[255 * 255];
        Arrays.setAll(cats, i -> new Thing("c" + i, Thing.Kind.OBJECT, "CAT", new Cell(i % 255, 1 + i / 255)));
        Level level = Boards.plus(Boards.level("CAT IS YOU AND STOP").withSize(256, 256), cats);
        Turn turn = State.start(level).play(Move.RIGHT);
        assertThat(turn.events().size()).isEqualTo(cats.length);
        assertThat(turn.after().play(Move.RIGHT).obstacles()).hasSize(255);
    }
}
