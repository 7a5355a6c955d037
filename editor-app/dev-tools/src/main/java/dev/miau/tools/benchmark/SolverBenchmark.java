package dev.miau.tools.benchmark;

import dev.miau.editor.persistence.SampleWorld;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Solves the sample worlds, first cold and then warm. {@code -Dworld=FILE} takes another world instead. */
public final class SolverBenchmark {
    private static final int WARM_RUNS = 9;

    /** In a smaller search, the index's first kilobyte is most of the memory. */
    private static final int FEWEST_WEIGHED = 100;

    private SolverBenchmark() {}

    public static void main(String[] args) throws UnreadableException {
        Map<String, World> worlds = new LinkedHashMap<>();
        String file = System.getProperty("world", "");
        if (file.isEmpty()) {
            Stream.of(SampleWorld.values())
                    .filter(sample -> sample != SampleWorld.PARSES)
                    .forEach(sample -> worlds.put(sample.title(), sample.read()));
        } else {
            worlds.put(file, WorldFile.read(Path.of(file)).world());
        }
        Map<String, List<Solution>> cold = new HashMap<>();
        worlds.forEach((name, world) -> cold.put(name, solve(world)));
        worlds.forEach((name, world) -> report(name, world, cold.get(name)));
    }

    private static void report(String name, World world, List<Solution> cold) {
        double[] warm = DoubleStream.generate(() -> millis(solve(world)))
                .limit(WARM_RUNS)
                .sorted()
                .toArray();
        DoubleSummaryStatistics bytes = cold.stream()
                .filter(solution -> solution.states() >= FEWEST_WEIGHED)
                .mapToDouble(solution -> (double) solution.bytes() / solution.states())
                .summaryStatistics();
        System.out.printf(
                Locale.ROOT,
                "%s: %d of %d solved, %,d positions, %.0f ms cold, %.0f ms warm, %.0f to %.0f bytes a position%n",
                name,
                cold.stream().filter(Solution::isShortest).count(),
                cold.size(),
                cold.stream().mapToLong(Solution::states).sum(),
                millis(cold),
                warm[WARM_RUNS / 2],
                bytes.getMin(),
                bytes.getMax());
    }

    private static List<Solution> solve(World world) {
        return world.fixtures().stream()
                .map(fixture -> new Solver().solve(fixture.level()))
                .toList();
    }

    private static double millis(List<Solution> solutions) {
        return solutions.stream()
                        .mapToLong(solution -> solution.time().toNanos())
                        .sum()
                / 1e6;
    }
}
