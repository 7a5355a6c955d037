package dev.miau.tools.benchmark;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CancellationException;

/** Runs the three kinds of search on large levels whose routes it keeps to itself. {@code -Dworld=FILE} takes another world instead. */
public final class LargeLevelsBenchmark {
    private static final Path BENCH = Path.of("engine-core", "src", "test", "resources", "bench");
    private static final Duration FOR_ANY = Duration.ofSeconds(10);
    private static final Duration SOON = Duration.ofSeconds(1);
    private static final Duration FOR_SHORTEST = Duration.ofSeconds(20);

    private LargeLevelsBenchmark() {}

    public static void main(String[] args) throws UnreadableException {
        String file = System.getProperty("world", "");
        if (!file.isEmpty()) {
            run(file, read(Path.of(file)));
            return;
        }
        List<Fixture> large = read(BENCH.resolve("large.json"));
        Random random = new Random(1);
        run("tuned on", large);
        run("held out", read(BENCH.resolve("held-out.json")));
        run(
                "copies",
                large.stream()
                        .map(fixture -> LevelCopies.turnedAndPerturbed(fixture, random))
                        .toList());
    }

    private static void run(String name, List<Fixture> fixtures) {
        List<Solution> any = fixtures.stream()
                .map(fixture -> new Solver().withTimeout(FOR_ANY).solveAny(fixture.level()))
                .toList();
        int proven = 0;
        int matched = 0;
        for (int i = 0; i < fixtures.size(); i++) {
            Fixture fixture = fixtures.get(i);
            Solution shortest = new Solver().withTimeout(FOR_SHORTEST).solve(fixture.level());
            int toMatch = shortest.route()
                    .map(Route::length)
                    .orElse(Audit.movesToBeat(fixture).orElse(Limits.MOVES));
            boolean matches = isMatched(fixture.level(), toMatch);
            proven += shortest.isShortest() ? 1 : 0;
            matched += matches ? 1 : 0;
            System.out.printf(
                    Locale.ROOT,
                    "  %s: any %s in %d ms; shortest %s in %d ms, %d ruled out; best %s %d%n",
                    fixture.id(),
                    any.get(i).result(),
                    any.get(i).time().toMillis(),
                    shortest.result(),
                    shortest.time().toMillis(),
                    shortest.ruledOut(),
                    matches ? "reaches" : "misses",
                    toMatch);
        }
        List<Solution> won =
                any.stream().filter(solution -> solution.route().isPresent()).toList();
        System.out.printf(
                Locale.ROOT,
                "%s, %d levels: %d won, %d of them soon; %d proven; %d matched%n",
                name,
                fixtures.size(),
                won.size(),
                won.stream()
                        .filter(solution -> solution.time().compareTo(SOON) <= 0)
                        .count(),
                proven,
                matched);
    }

    /** Returns whether the search for the best win gets down to so many moves in time. It is stopped as soon as it does. */
    private static boolean isMatched(Level level, int moves) {
        Solver.Watcher stopper = new Solver.Watcher() {
            @Override
            public void progress(long states, int ruledOut) {}

            @Override
            public void found(Route win) {
                if (win.length() <= moves) {
                    Thread.currentThread().interrupt();
                }
            }
        };
        try {
            new Solver().withTimeout(FOR_SHORTEST).withWatcher(stopper).solveBest(Fixture.of(level));
            return Thread.interrupted();
        } catch (CancellationException stopped) {
            return Thread.interrupted();
        }
    }

    private static List<Fixture> read(Path file) throws UnreadableException {
        return WorldFile.read(file).world().fixtures();
    }
}
