package dev.miau.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.PlainSearch;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.RandomPuzzles;
import dev.miau.engine.testing.Seeds;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No pruning may cost a win, or the first of the shortest: each answer is compared with a plain search's. */
class SoundnessTest {
    /** {@code -Dsoundness=20000} makes a long run. */
    private static final int SEEDS = Integer.getInteger("soundness", 300);

    private static final int MOST_STATES = 500;
    private static final Solver SOLVER =
            new Solver().withTimeout(Duration.ofDays(1)).withThreads(1).withMaxStates(20_000);

    private int won;
    private int hopeless;

    @Test
    void denseLevelsWithStacksTransformsAndFrail() {
        Seeds.forEach(SEEDS, RandomLevels::playable, this::compare);
        assertThat(List.of(won, hopeless)).allMatch(count -> count > SEEDS / 20);
    }

    @Test
    void openLevelsWithLooseWords() {
        Seeds.forEach(SEEDS, RandomPuzzles::of, this::compare);
        assertThat(List.of(won, hopeless)).allMatch(count -> count > SEEDS / 20);
    }

    /** A shortest win must get shorter by one with each of its moves, which tries the bounds close to where they are tight. */
    @Test
    void everyPositionOnAWin() {
        Seeds.forEach(
                SEEDS,
                RandomPuzzles::of,
                (level, seed) -> SOLVER.solveAny(level).route().ifPresent(route -> {
                    List<State> states = new ArrayList<>();
                    Replay.of(level, route, turn -> states.add(turn.before()));
                    for (State state : states) {
                        Solution rest =
                                SOLVER.solveWithin(level.withThings(state.things()), route.length() - state.turn());
                        if (rest.limit().orElse(null) != Solution.Limit.STATES) {
                            assertThat(rest.route())
                                    .as("after %d moves of %s", state.turn(), route)
                                    .isPresent();
                            won++;
                        }
                    }
                }));
        assertThat(won).isGreaterThan(SEEDS);
    }

    /** Random levels seldom have a wall whose STOP is pinned, and that another rule can still get out of the way. */
    @ParameterizedTest
    @ValueSource(strings = {"PUSH", "ROCK"})
    void aWallThatStaysStopMayStillGiveWay(String predicate) {
        Level level = Boards.level(
                "CAT  IS YOU  .  .   wall FLAG IS .   .",
                "WALL IS STOP .  .   wall .    .  WIN .",
                "WALL IS .    %s cat wall .    .  .   flag".formatted(predicate));
        PlainSearch plain = new PlainSearch(level, true, 5000);
        assertThat(plain.first()).isPresent();
        assertThat(SOLVER.solve(level).route().map(Route::toString)).isEqualTo(plain.first());
    }

    private void compare(Level level, int seed) {
        PlainSearch plain = new PlainSearch(level, true, MOST_STATES);
        assertThat(SOLVER.solveWithin(level, plain.depth).route().map(Route::toString))
                .isEqualTo(plain.first());
        if (plain.complete || plain.first().isPresent()) {
            Solution.Result truth = plain.first().isPresent() ? Solution.Result.SOLVED : Solution.Result.UNSOLVABLE;
            Solution shortest = SOLVER.solve(level);
            assertThat(shortest.result()).isEqualTo(truth);
            assertThat(shortest.route().map(Route::toString)).isEqualTo(plain.first());
            assertThat(SOLVER.solveAny(level).result()).isEqualTo(truth);
            assertThat(SOLVER.solveBest(Fixture.of(level)).route()).isEqualTo(shortest.route());
            won += plain.first().isPresent() ? 1 : 0;
            hopeless += plain.first().isPresent() ? 0 : 1;
        }
        if (plain.first().isPresent()) {
            compareAudit(level, plain);
        }
    }

    private static void compareAudit(Level level, PlainSearch plain) {
        Audit audit = SOLVER.withMaxStates(MOST_STATES * 8).auditWithWays(Fixture.of(level));
        List<String> ways = audit.ways().orElseThrow().stream()
                .filter(way -> way.route().length() <= plain.depth)
                .map(way -> way.you() + " " + way.win() + "=" + way.route())
                .toList();
        assertThat(ways)
                .isEqualTo(plain.wins.entrySet().stream().map(Object::toString).toList());
        assertThat(!plain.complete || audit.limit().isEmpty()).isTrue();
        if (level.frail().isPresent()) {
            PlainSearch gentle = new PlainSearch(level, false, MOST_STATES);
            assertThat(audit.withoutCrumbling()
                            .filter(route -> route.length() <= gentle.depth)
                            .map(Route::toString))
                    .isEqualTo(gentle.first());
        }
    }
}
