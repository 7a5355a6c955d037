package dev.miau.engine.solve;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.internal.search.RuleSurvey;
import dev.miau.engine.internal.search.Search;
import dev.miau.engine.internal.search.SearchLimits;
import dev.miau.engine.internal.search.SearchResult;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The searches of one call. They share its time, and no route leaves them before play has confirmed it. */
final class SearchRun {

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
        return search(goal, Search.Aim.SHORTEST, null, 1, win -> {});
    }

    /** Takes one of so many equal parts of the time that is left. */
    Solution any(Goal goal, @Nullable Route hint, int parts) {
        return search(goal, Search.Aim.ANY, hint, parts, win -> {});
    }

    /** Returns a run with the same end, in which no search stores more than so many positions. */
    SearchRun within(long states) {
        return new SearchRun(
                level,
                Duration.ofNanos(deadline - System.nanoTime()),
                Math.min(states, maxStates),
                maxBytes,
                threads,
                watcher);
    }

    long maxStates() {
        return maxStates;
    }

    RuleSurvey.Result survey(Predicate<Set<Claim>> isAll, int parts) {
        RuleSurvey.Result result = RuleSurvey.run(level, isAll, limits(parts, win -> {}));
        result.routes().forEach((event, route) -> confirmed(route, Goal.reaching(event)));
        return result;
    }

    /** Tells the watcher of each win. */
    Solution best(@Nullable Route hint) {
        return search(Goal.ANY_WIN, Search.Aim.BEST, hint, 1, win -> watcher.found(confirmed(win, Goal.ANY_WIN)));
    }

    /** Takes one of so many equal parts of the time that is left. */
    Solution best(Goal goal, @Nullable Route hint, int parts) {
        return search(goal, Search.Aim.BEST, hint, parts, win -> {});
    }

    Solution shorten(Goal goal, Route win, int parts) {
        return search(goal, Search.Aim.SHORTEN, win, parts, shorter -> {});
    }

    boolean hasTime() {
        return deadline - System.nanoTime() > 0;
    }

    /** Returns whether anything crumbles on the route. */
    static boolean crumbles(Replay replay) {
        return replay.observations().stream().anyMatch(turn -> !turn.crumbled().isEmpty());
    }

    private Solution search(Goal goal, Search.Aim aim, @Nullable Route hint, int parts, Consumer<Route> onWin) {
        long began = System.nanoTime();
        SearchLimits limits = limits(parts, onWin);
        SearchResult result = Search.run(level, goal, aim, hint == null ? null : asHint(hint, goal), limits);
        Duration time = Duration.ofNanos(System.nanoTime() - began);
        if (result.route() != null) {
            confirmed(result.route(), goal);
        }
        return new Solution(result, aim != Search.Aim.ANY && result.end() == SearchResult.End.WIN, time);
    }

    private SearchLimits limits(int parts, Consumer<Route> onWin) {
        long now = System.nanoTime();
        return new SearchLimits(
                now + (deadline - now) / parts,
                maxStates,
                Long.MAX_VALUE,
                maxBytes,
                SearchLimits.SHARE_OF_FREE_HEAP,
                threads,
                watcher::progress,
                onWin);
    }

    /** Leaves out the moves that are rejected, as all after a win are. */
    private Search.Hint asHint(Route route, Goal goal) {
        List<Move> accepted = new ArrayList<>();
        Replay replay = Replay.of(level, route, turn -> {
            if (turn.accepted()) {
                accepted.add(turn.move());
            }
        });
        Route played = new Route(accepted);
        return new Search.Hint(played, counts(played, replay, goal));
    }

    private Route confirmed(Route route, Goal goal) {
        Replay replay = Replay.of(level, route);
        if (!counts(route, replay, goal) || replay.firstRejected().isPresent()) {
            throw new IllegalStateException(level.id() + ": the search found " + route + ", which play refutes");
        }
        return route;
    }

    private boolean counts(Route route, Replay replay, Goal goal) {
        Claim claim = goal.claim();
        if (claim != null && goal.endsAtEvent()) {
            return Replay.matches(level, route, claim).contains(route.length());
        }
        return replay.end().status() == Status.WON
                && (claim == null
                        || !claim.allows(Replay.matches(level, route, claim).size()));
    }
}
