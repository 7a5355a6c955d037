package dev.miau.engine.solve;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.internal.search.Search;
import dev.miau.engine.internal.search.SearchLimits;
import dev.miau.engine.internal.search.SearchResult;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import java.time.Duration;

/** The searches of one call. They share its time, and no route leaves them before play has confirmed it. */
final class SearchRun {
    /** The rest is for tables while they grow, and for whatever else the program does. */
    private static final double SHARE_OF_FREE_HEAP = 0.6;

    private static final Duration LONGEST = Duration.ofDays(365L * 100);

    private final Level level;
    private final long maxStates;
    private final long maxBytes;
    private final int threads;
    private final Solver.Watcher watcher;
    private final long deadline;

    SearchRun(Level level, Duration timeout, long maxStates, long maxBytes, int threads, Solver.Watcher watcher) {
        State.start(level);
        this.level = level;
        this.maxStates = maxStates;
        this.maxBytes = maxBytes;
        this.threads = threads;
        this.watcher = watcher;
        deadline = System.nanoTime() + (timeout.compareTo(LONGEST) < 0 ? timeout : LONGEST).toNanos();
    }

    Solution shortest(Goal goal) {
        long began = System.nanoTime();
        return confirm(Search.shortest(level, goal, limits()), goal, true, began);
    }

    Solution any() {
        long began = System.nanoTime();
        return confirm(Search.any(level, Goal.ANY_WIN, limits()), Goal.ANY_WIN, false, began);
    }

    /** Returns whether anything crumbles on the route. */
    static boolean crumbles(Replay replay) {
        return replay.observations().stream().anyMatch(turn -> !turn.crumbled().isEmpty());
    }

    private SearchLimits limits() {
        return new SearchLimits(deadline, maxStates, maxBytes, SHARE_OF_FREE_HEAP, threads, watcher::progress);
    }

    private Solution confirm(SearchResult result, Goal goal, boolean shortest, long began) {
        Duration time = Duration.ofNanos(System.nanoTime() - began);
        Route route = result.route();
        if (route != null) {
            Replay replay = Replay.of(level, route);
            if (replay.end().status() != Status.WON
                    || replay.firstRejected().isPresent()
                    || (!goal.mayCrumble() && crumbles(replay))) {
                throw new IllegalStateException(level.id() + ": the search found " + route + ", which play refutes");
            }
        }
        return new Solution(result, shortest, time);
    }
}
