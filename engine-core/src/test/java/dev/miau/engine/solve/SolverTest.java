package dev.miau.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static final Solver SOLVER = new Solver().withTimeout(Duration.ofDays(1));

    /** Large enough for batches that are shared between threads. */
    private static final Level YARD = Boards.level(
            "CAT  IS   YOU  .    .    .   .",
            "ROCK IS   PUSH .    .    .   .",
            ".    .    .    rock .    WIN .",
            ".    .    .    IS   .    .   .",
            ".    .    cat  .    FLAG .   .",
            "flag .    .    .    .    .   .");

    @Test
    void threadsChangeNothing() {
        Solution one = SOLVER.withThreads(1).solve(YARD);
        assertThat(one.states()).isGreaterThan(20_000);
        for (int threads : List.of(2, 7)) {
            Solution many = SOLVER.withThreads(threads).solve(YARD);
            assertThat(many.route()).isEqualTo(one.route());
            assertThat(many.states()).isEqualTo(one.states());
            assertThat(SOLVER.withThreads(threads).solveAny(YARD).route())
                    .isEqualTo(SOLVER.withThreads(1).solveAny(YARD).route());
        }
    }

    /** A change to the search that moves these has changed what it prunes, for better or worse. */
    @Test
    void theCountsArePinned() {
        Solution shortest = SOLVER.solve(YARD);
        assertThat(shortest.route()).contains(Route.parse("URDDRURULDLUDDLLL"));
        assertThat(shortest.states()).isEqualTo(26_316);
        assertThat(SOLVER.solveAny(YARD).states()).isEqualTo(20_908);
    }

    @Test
    void aLimitGivesUnknownAndATrueDepth() {
        int shortest = SOLVER.solve(YARD).route().orElseThrow().length();
        int before = 0;
        for (int states : List.of(1, 100, 10_000)) {
            Solution solution = SOLVER.withMaxStates(states).solve(YARD);
            assertThat(solution.result()).isEqualTo(Solution.Result.UNKNOWN);
            assertThat(solution.limit()).contains(Solution.Limit.STATES);
            assertThat(solution.states()).isEqualTo(states);
            assertThat(solution.ruledOut()).isGreaterThan(before).isLessThan(shortest);
            before = solution.ruledOut();
        }
        assertThat(SOLVER.withTimeout(Duration.ofNanos(1)).solve(YARD).limit()).contains(Solution.Limit.TIME);
        assertThat(SOLVER.solveWithin(YARD, shortest - 1).limit()).contains(Solution.Limit.LENGTH);
    }

    @Test
    void anInterruptCancels() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> SOLVER.solve(YARD)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aStartOnTheGoalStillTakesMoves() {
        assertThat(SOLVER.solve(Boards.level("CAT IS YOU", "FLAG IS WIN", "cat+flag . ."))
                        .route())
                .contains(Route.parse("RL"));
        assertThat(SOLVER.solve(Boards.level("FLAG IS WIN", "cat flag .")).result())
                .isEqualTo(Solution.Result.UNSOLVABLE);
    }

    @Test
    void aWordInACornerEndsTheSearchAtOnce() {
        Solution solution = SOLVER.solve(
                Boards.level("CAT IS YOU . WIN", ". . . . .", ". FLAG cat . .", ". . . . .", "IS . . . flag"));
        assertThat(solution.result()).isEqualTo(Solution.Result.UNSOLVABLE);
        assertThat(solution.states()).isEqualTo(1);
    }

    @Test
    void whatNeverChangesTakesNoRoom() {
        Level bare = Boards.level("CAT IS YOU", "FLAG IS WIN", "cat . .", "water . .", ". . flag");
        List<Thing> things = new ArrayList<>(bare.things());
        for (int i = 0; i < 3000; i++) {
            things.add(new Thing("sea-" + i, Thing.Kind.OBJECT, "WATER", new Cell(i % 3, 3)));
        }
        assertThat(SOLVER.solve(bare.withThings(things)).bytes())
                .isEqualTo(SOLVER.solve(bare).bytes());
    }

    /** Past 64 names the search does without its bounds. */
    @Test
    void aLevelWithManyNounsIsSolvedToo() {
        Level bare = Boards.level("CAT IS YOU", "FLAG IS WIN", "cat . .", ". . .", ". . flag");
        List<Thing> things = new ArrayList<>(bare.things());
        for (int i = 0; i < 490; i++) {
            things.add(new Thing("n-" + i, Thing.Kind.OBJECT, "N" + i, new Cell(1, 3)));
        }
        assertThat(SOLVER.solve(bare.withThings(things).withSize(256, 256)).route())
                .contains(Route.parse("DDRR"));
    }

    @Test
    void theCommunityLevelsHaveTheirKnownRoutes() throws IOException, UnreadableException {
        Map<String, String> known = new HashMap<>();
        Files.readAllLines(Inputs.shared("keke/expected.tsv")).stream()
                .map(line -> line.split("\t"))
                .forEach(row -> known.put(row[0], row[2]));
        List<Fixture> fixtures =
                WorldFile.read(Inputs.shared("keke/world.json")).world().fixtures();
        for (Fixture fixture : fixtures) {
            assertThat(SOLVER.withMaxStates(300_000).solveAny(fixture.level()).route())
                    .as(fixture.id())
                    .isPresent();
            if (!known.get(fixture.id()).equals("unknown")) {
                assertThat(SOLVER.solve(fixture.level()).route())
                        .as(fixture.id())
                        .contains(Route.parse(known.get(fixture.id())));
            }
        }
        assertThat(fixtures).hasSize(56);
    }

    @Test
    void aLimitOnMemoryEndsASearchAsUnknown() {
        Solution solution = SOLVER.withMaxMemory(1).solve(YARD);
        assertThat(solution.limit()).contains(Solution.Limit.MEMORY);
        assertThat(solution.result()).isEqualTo(Solution.Result.UNKNOWN);
    }
}
