package dev.miau.editor.model.analysis;

import dev.miau.editor.model.document.MemoryBudget;
import dev.miau.engine.level.Level;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.function.Function;

/** Runs the editor's searches within their limits of time and memory. Any thread may use it. */
final class SearchRunner {
    /** Bounds a search that nobody asked for: one position can be as large as its level. */
    private static final long THINGS_IN_SMALL_SEARCH = 60_000_000;

    private static final long STATES_IN_SMALL_SEARCH = 200_000;
    private static final Duration SMALL_TIME = Duration.ofSeconds(3);
    private static final Duration NO_LIMIT = ChronoUnit.FOREVER.getDuration();

    // Of the memory that is free. Tables take more for a moment as they grow.
    private static final double SMALL_SHARE = 0.25;
    private static final double LARGE_SHARE = 0.7;

    private final MemoryBudget memory;
    private final boolean timed;

    SearchRunner(MemoryBudget memory, boolean timed) {
        this.memory = memory;
        this.timed = timed;
    }

    /** Runs a search that leaves a core to the window, and gives up soon. */
    <T> T small(Level level, Function<Solver, T> search) {
        return small(level, 1, search);
    }

    /** Returns whether a small search can tell that a level is winnable, or that it is not. */
    Solution.Result chance(Level level) {
        return small(level, solver -> solver.solveAny(level)).result();
    }

    /** Runs a small search with one of so many parts of the positions. */
    <T> T small(Level level, int parts, Function<Solver, T> search) {
        return beside(level, parts, SMALL_TIME, search);
    }

    /** Runs many small searches in one call, which leaves a core to the window. */
    <T> T many(Level level, Duration time, Function<Solver, T> search) {
        return beside(level, 1, time, search);
    }

    /** Runs a search that the author asked for, on every core. */
    <T> T large(Duration time, Function<Solver, T> search) {
        return memory.lend(LARGE_SHARE, bytes -> search.apply(solver(time, bytes)));
    }

    private <T> T beside(Level level, int parts, Duration time, Function<Solver, T> search) {
        long states = Math.min(
                        STATES_IN_SMALL_SEARCH,
                        THINGS_IN_SMALL_SEARCH / (level.things().size() + 1))
                / parts;
        return memory.lend(
                SMALL_SHARE,
                bytes -> search.apply(solver(time, bytes).withThreads(1).withMaxStates(states)));
    }

    private Solver solver(Duration time, long bytes) {
        return new Solver().withTimeout(timed ? time : NO_LIMIT).withMaxMemory(bytes);
    }
}
