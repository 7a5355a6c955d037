package dev.miau.tools.benchmark;

import dev.miau.editor.text.RepairText;
import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.repair.Repair;
import dev.miau.engine.repair.Repairs;
import dev.miau.engine.repair.Trials;
import dev.miau.engine.solve.Solver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Spoils each sample level with seeded edits, and times the first proven repair. {@code -Dworld=FILE} spoils another world's levels, and
 * {@code -Dseed=N} takes other edits.
 */
public final class RepairBenchmark {
    private static final Solver SOLVER = new Solver().withTimeout(Duration.ofSeconds(10));
    private static final int DRAFTS_A_LEVEL = 3;

    private RepairBenchmark() {}

    public static void main(String[] args) throws UnreadableException {
        String file = System.getProperty("world", "");
        List<Path> worlds = file.isEmpty()
                ? Stream.of("first-steps", "tidewater", "crossword", "precedence")
                        .map(name -> Path.of("sample-worlds", name + ".json"))
                        .toList()
                : List.of(Path.of(file));
        Random random = new Random(Long.getLong("seed", 1));
        List<Fixture> drafts = new ArrayList<>();
        for (Path world : worlds) {
            for (Fixture fixture : WorldFile.read(world).world().fixtures()) {
                if (new Trials(fixture, SOLVER).hasWinningRoute()) {
                    // Without its claims a draft has a shorter win or skips the crumbling.
                    for (int copy = 0; copy < DRAFTS_A_LEVEL; copy++) {
                        SpoiledLevels.spoil(copy == 0 ? fixture : fixture.withIntent(Intent.NONE), random)
                                .ifPresent(drafts::add);
                    }
                }
            }
        }
        double[] seconds = drafts.stream()
                .mapToDouble(RepairBenchmark::secondsToProof)
                .sorted()
                .toArray();
        long repaired = Arrays.stream(seconds).filter(Double::isFinite).count();
        System.out.printf(
                Locale.ROOT,
                "%d of %d drafts have a proven repair. Median to the first %.2f s, nine in ten within %.2f s%n",
                repaired,
                seconds.length,
                seconds[seconds.length / 2],
                seconds[seconds.length * 9 / 10]);
    }

    private static double secondsToProof(Fixture draft) {
        long began = System.nanoTime();
        double[] first = {Double.POSITIVE_INFINITY};
        Repairs repairs = new Trials(draft, SOLVER).repair(soFar -> {
            if (soFar.found().stream().anyMatch(Repair::proven)) {
                first[0] = Math.min(first[0], (System.nanoTime() - began) / 1e9);
            }
        });
        System.out.printf(
                Locale.ROOT,
                "%-24s %8.2f s, ended at %5.2f s  %s%n",
                draft.id(),
                first[0],
                (System.nanoTime() - began) / 1e9,
                repairs.found().stream()
                                .findFirst()
                                .map(repair -> repair.edit().toString())
                                .orElse("none") + "  " + RepairText.tried(repairs.tried()));
        if (Double.isInfinite(first[0])) {
            System.out.print(TextBoard.format(draft.level()));
        }
        return first[0];
    }
}
