package dev.miau.editor.cli;

import dev.miau.editor.text.SearchText;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The limits of a search, which every command that searches shares. */
final class SearchOptions {
    private static final double NANOS_A_SECOND = 1e9;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time for each level. By default, 60.")
    private double seconds = 60;

    @Option(
            names = "--max-states",
            paramLabel = "N",
            description = "The most positions to store. By default, as many as fit in memory.")
    private long maxStates = Long.MAX_VALUE;

    @Option(names = "--threads", paramLabel = "N", description = "The most threads. By default, one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    void check() {
        require(seconds > 0, "--timeout");
        require(maxStates > 0, "--max-states");
        require(threads > 0, "--threads");
    }

    Solver solver() {
        check();
        return new Solver()
                .withTimeout(Duration.ofNanos((long) Math.ceil(seconds * NANOS_A_SECOND)))
                .withMaxStates(maxStates)
                .withThreads(threads);
    }

    static String notComplete(Solution.Limit limit) {
        return "  not complete: " + SearchText.stoppedBy(limit) + ". " + advice(limit);
    }

    /** Says how to get past a limit. */
    static String advice(Solution.Limit limit) {
        return switch (limit) {
            case TIME -> "Raise --timeout";
            case STATES -> "Raise --max-states";
            case MEMORY -> "Give Java more memory with -Xmx";
            case LENGTH -> "No route may be longer";
        };
    }

    private static void require(boolean holds, String option) {
        if (!holds) {
            throw new UsageException(option + " must be above 0");
        }
    }
}
