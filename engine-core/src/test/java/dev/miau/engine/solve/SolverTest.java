package dev.miau.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.internal.search.JitWarmUp;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.Bench;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final Solver SOLVER = new Solver().withTimeout(Duration.ofDays(1));

    /** Large enough for batches that are shared between threads. */
    private static final Level YARD = Bench.large("no-way-back").level();

    @BeforeAll
    static void useThreadsAtOnce() {
        JitWarmUp.skip();
    }

    /** Each thread has plans in its cache that the others lack, and like words in an order of its own. */
    @ParameterizedTest
    @ValueSource(strings = {"cat", "."})
    void threadsChangeNothingAmongManyLooseWords(String company) {
        Level level = Boards.level(
                "CAT  IS   YOU  .    .    .    .    WIN",
                ".    .    .    .    cat  .    .    .",
                ".    %s   ROCK .    .    KEY  .    .".formatted(company),
                ".    .    IS   .    .    .    .    key",
                "IS   .    .    KEY  .    rock .    .",
                ".    ROCK .    .    .    IS   .    .",
                ".    .    .    .    .    .    .    .",
                "WIN  .    .    .    .    .    .    IS");
        // So many things keep the level from the quick search, which has one thread.
        Level withDecoration = Boards.plus(
                level,
                IntStream.range(0, 1024)
                        .mapToObj(i -> new Thing("dust-" + i, Thing.Kind.OBJECT, "DUST", new Cell(0, 0)))
                        .toArray(Thing[]::new));
        List<String> results = Stream.of(1, 2, 7)
                .map(threads ->
                        SOLVER.withThreads(threads).withMaxStates(40_000).solve(withDecoration))
                .map(solution -> solution.route() + " " + solution.states() + " " + solution.ruledOut())
                .toList();
        assertThat(results).containsOnly(results.get(0));
    }

    @Test
    void threadsChangeNothing() {
        Solution one = SOLVER.withThreads(1).solve(YARD);
        assertThat(one.states()).isGreaterThan(20_000);
        for (int threads : List.of(2, 7)) {
            Solution many = SOLVER.withThreads(threads).solve(YARD);
            assertThat(many.route()).isEqualTo(one.route());
            assertThat(many.states()).isEqualTo(one.states());
        }
    }

    /** Each thread's board holds a crowd of like things in an order of its own. */
    @ParameterizedTest
    @ValueSource(strings = {"quarry", "pebble-tide", "topiary-march"})
    void threadsChangeNothingInTheBeamsEither(String id) {
        Fixture fixture = Fixture.of(Bench.large(id).level());
        List<String> results = Stream.of(1, 2, 7)
                .map(threads -> SOLVER.withThreads(threads).withMaxStates(150_000))
                .map(solver -> Stream.of(solver.solveAny(fixture.level()), solver.solveBest(fixture))
                        .map(solution ->
                                solution.route().orElseThrow() + " " + solution.states() + " " + solution.ruledOut())
                        .collect(Collectors.joining(", ")))
                .toList();
        assertThat(results).containsOnly(results.get(0));
    }

    @Test
    void theBestSearchTellsOfEverShorterWinsAndEndsWithTheProvenOne() {
        Level level = Bench.large("cellar-drain").level();
        List<Route> told = new ArrayList<>();
        Solution best = SOLVER.withWatcher(new Solver.Watcher() {
                    @Override
                    public void progress(long states, int ruledOut) {}

                    @Override
                    public void found(Route win) {
                        told.add(win);
                    }
                })
                .solveBest(Fixture.of(level));
        assertThat(told.stream().map(Route::length))
                .hasSizeGreaterThan(1)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.reverseOrder())
                .endsWith(124);
        assertThat(best.isShortest()).isTrue();
        assertThat(best.limit()).isEmpty();
        assertThat(best.route()).isEqualTo(SOLVER.solve(level).route());
    }

    @Test
    void theBestSearchNeverDoesWorseThanAWinningRoute() {
        Fixture fixture = Bench.large("lumber-yard");
        String route = Objects.requireNonNull(fixture.expected().route());
        for (Solver solver :
                List.of(SOLVER.withMaxStates(1), SOLVER.withMaxMemory(1), SOLVER.withTimeout(Duration.ofNanos(1)))) {
            Solution best = solver.solveBest(Bench.withRoute(fixture, route.toLowerCase(Locale.ROOT) + " UU"));
            assertThat(best.result()).isEqualTo(Solution.Result.SOLVED);
            assertThat(best.route()).contains(Route.parse(route));
            assertThat(best.isShortest()).isFalse();
            assertThat(best.limit()).isPresent();
            for (String useless : List.of(route.substring(1), "RRX", "")) {
                assertThat(solver.solveBest(Bench.withRoute(fixture, useless)).result())
                        .isEqualTo(Solution.Result.UNKNOWN);
            }
        }
    }

    @Test
    void theBestSearchGoesOnWhenTheProofRunsOutOfMemory() {
        Solution best = SOLVER.withMaxMemory(3 << 20)
                .withMaxStates(2_000_000)
                .solveBest(Fixture.of(Bench.large("double-billing").level()));
        assertThat(best.limit()).contains(Solution.Limit.MEMORY);
        assertThat(best.route().orElseThrow().length()).isEqualTo(60);
        assertThat(best.ruledOut()).isLessThan(60);
    }

    @Test
    void anAuditGivesWhatItFoundWhenItCannotProveIt() {
        Audit audit = SOLVER.withMaxStates(60_000).audit(Bench.large("one-hinge"));
        assertThat(audit.shorter().orElseThrow().length()).isLessThan(74);
        assertThat(audit.hasShortcut()).isTrue();

        assertThat(audit.limit()).contains(Solution.Limit.STATES);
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
        assertThat(SOLVER.solveBest(Fixture.of(bare.withThings(things))).bytes())
                .isEqualTo(SOLVER.solveBest(Fixture.of(bare)).bytes());
        // The quick search takes fewer things, and counts its bytes in its own way.
        assertThat(SOLVER.solve(bare.withThings(things.subList(0, 100))).bytes())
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
