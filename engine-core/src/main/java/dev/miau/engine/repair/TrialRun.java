package dev.miau.engine.repair;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.internal.search.Search;
import dev.miau.engine.internal.search.SearchLimits;
import dev.miau.engine.internal.search.SearchResult;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The searches of one call, which share its time. Each is given so much work, and is run again with more if that was too little. So
 * results are the same on every machine and any number of threads, unless time or memory ends the call.
 */
final class TrialRun {
    /** Searches start with this much work, which takes about ten milliseconds. */
    static final long LEAST_WORK = 15_000;

    static final int GROWTH = 4;

    private static final long NANOS_BETWEEN_REPORTS = 100_000_000;
    private static final Duration LONGEST = Duration.ofDays(365L * 100);

    /** What analysing a level counts for, for each of its cells and things. */
    private static final int WORK_TO_ANALYSE = 10;

    private final Solver limits;
    private final long deadline;
    private Runnable report = () -> {};
    private long nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
    private long work;
    private Solution.@Nullable Limit limit;

    TrialRun(Solver limits) {
        this.limits = limits;
        deadline = System.nanoTime() + (limits.timeout().compareTo(LONGEST) < 0 ? limits.timeout() : LONGEST).toNanos();
    }

    /** It is run about ten times a second. */
    void onProgress(Runnable newReport) {
        report = newReport;
    }

    /** Reports progress if that is due, and returns whether there is time left. */
    boolean goesOn() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the search was interrupted");
        }
        long now = System.nanoTime();
        if (now - nextReport > 0) {
            report.run();
            nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
        }
        if (now - deadline > 0) {
            limit = Solution.Limit.TIME;
        }
        return limit != Solution.Limit.TIME;
    }

    long work() {
        return work;
    }

    /** Returns the last of the solver's limits that ended a search. */
    Solution.@Nullable Limit limit() {
        return limit;
    }

    /** Takes a route that can be played on the level, near which there may be a win. */
    SearchResult search(Level level, Goal goal, Search.Aim aim, @Nullable Route near, long mostWork) {
        SearchResult result = Search.run(
                level,
                goal,
                aim,
                near == null ? null : new Search.Hint(near, false),
                new SearchLimits(
                        deadline,
                        limits.maxStates(),
                        mostWork,
                        limits.maxMemory(),
                        SearchLimits.SHARE_OF_FREE_HEAP,
                        limits.threads(),
                        (states, ruledOut) -> goesOn(),
                        win -> {}));
        work += result.work()
                + (long) WORK_TO_ANALYSE
                        * (level.width() * level.height() + level.things().size());
        if (isExhausted(result)) {
            limit = result.end() == SearchResult.End.STATES ? Solution.Limit.STATES : Solution.Limit.MEMORY;
        }
        goesOn();
        return result;
    }

    static boolean provesNone(SearchResult result) {
        return result.end() == SearchResult.End.NO_WIN || result.end() == SearchResult.End.LENGTH;
    }

    /** Returns whether more work would be of no use to a search that did not end. */
    static boolean isExhausted(SearchResult result) {
        return result.end() == SearchResult.End.STATES || result.end() == SearchResult.End.MEMORY;
    }
}
