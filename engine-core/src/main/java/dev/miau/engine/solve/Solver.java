package dev.miau.engine.solve;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Searches a level's games, with the same rule code as play. It is immutable, and any number of threads may use one.
 *
 * <pre>{@code
 * Solution solution = new Solver().withTimeout(Duration.ofSeconds(5)).solve(level);
 * solution.route().ifPresent(System.out::println);
 * }</pre>
 *
 * <p>Each search throws {@link IllegalArgumentException} for a level that {@link State#start} refuses, and {@link
 * CancellationException} soon after its thread is interrupted. The thread then stays interrupted.
 */
public final class Solver {
    /** Hears how far a search is, about ten times a second, on the thread that called it. */
    @FunctionalInterface
    public interface Watcher {
        /** The search has stored {@code states} positions, and no win that it looks for has {@code ruledOut} moves or fewer. */
        void progress(long states, int ruledOut);

        /** {@link #solveBest} has a win that is shorter than any that it told of before. It has been replayed. */
        default void found(Route win) {}
    }

    private final Duration timeout;
    private final long maxStates;
    private final long maxBytes;
    private final int threads;
    private final Watcher watcher;

    /** Makes a solver that takes up to 60 seconds, the memory at hand and every core. */
    public Solver() {
        this(
                Duration.ofSeconds(60),
                Long.MAX_VALUE,
                Long.MAX_VALUE,
                Runtime.getRuntime().availableProcessors(),
                (states, ruledOut) -> {});
    }

    private Solver(Duration timeout, long maxStates, long maxBytes, int threads, Watcher watcher) {
        if (timeout.isNegative() || timeout.isZero() || maxStates < 1 || maxBytes < 1 || threads < 1) {
            throw new IllegalArgumentException("the time, the states, the memory and the threads must all be above 0");
        }
        this.timeout = timeout;
        this.maxStates = maxStates;
        this.maxBytes = maxBytes;
        this.threads = threads;
        this.watcher = watcher;
    }

    /** Returns this solver with another limit on the time of one call. */
    public Solver withTimeout(Duration newTimeout) {
        return new Solver(newTimeout, maxStates, maxBytes, threads, watcher);
    }

    /** Returns this solver with a limit on the positions that one search stores. */
    public Solver withMaxStates(long newMaxStates) {
        return new Solver(timeout, newMaxStates, maxBytes, threads, watcher);
    }

    /** Returns this solver with a limit on the bytes that one search keeps, which holds besides that of the heap. */
    public Solver withMaxMemory(long newMaxBytes) {
        return new Solver(timeout, maxStates, newMaxBytes, threads, watcher);
    }

    /** Returns this solver with another limit on threads. Their number changes the time taken, and nothing else. */
    public Solver withThreads(int newThreads) {
        return new Solver(timeout, maxStates, maxBytes, newThreads, watcher);
    }

    /** Returns this solver with someone to tell of its progress. */
    public Solver withWatcher(Watcher newWatcher) {
        return new Solver(timeout, maxStates, maxBytes, threads, newWatcher);
    }

    /** Returns the limit on the time of one call. */
    public Duration timeout() {
        return timeout;
    }

    /** Returns the limit on the positions that one search stores. */
    public long maxStates() {
        return maxStates;
    }

    /** Returns the limit on the bytes that one search keeps. */
    public long maxMemory() {
        return maxBytes;
    }

    /** Returns the limit on threads. */
    public int threads() {
        return threads;
    }

    /** Finds a shortest win: of several, the first in the order U, D, L, R. */
    public Solution solve(Level level) {
        return run(level).shortest(Goal.ANY_WIN);
    }

    /** Finds some win, which may not be shortest. It copes with larger levels than {@link #solve}. */
    public Solution solveAny(Level level) {
        return run(level).any(Goal.ANY_WIN, null, 1);
    }

    /**
     * Finds a win early, and then ever shorter ones, until one is {@link Solution#isShortest proven} or a limit is met. The watcher is
     * told of each. The result is never longer than an expected route that wins. One that does not win, or is no route, is passed over.
     */
    public Solution solveBest(Fixture fixture) {
        return run(fixture.level()).best(routeOf(fixture));
    }

    /**
     * Looks for a win with fewer moves than this route, as {@link #solveBest} does. If it is proven that there is none, the limit is
     * {@code LENGTH}, or the level is unsolvable.
     */
    public Solution solveShorter(Level level, Route route) {
        return run(level).best(Goal.within(route.length() - 1), route, 1);
    }

    /** Finds the first shortest win if it has at most {@code moves}. If none has, the limit is {@code LENGTH}, or the level is unsolvable. */
    public Solution solveWithin(Level level, int moves) {
        return run(level).shortest(Goal.within(moves));
    }

    /**
     * Looks for a win that is shorter than the expected route, for one in which nothing crumbles, and for one that breaks each claim.
     *
     * @throws IllegalArgumentException also if the expected route has a letter that is no move
     */
    public Audit audit(Fixture fixture) {
        return Audit.of(fixture, run(fixture.level()), false);
    }

    /** Does as {@link #audit}, and searches out every way to win as well, which can take long. */
    public Audit auditWithWays(Fixture fixture) {
        return Audit.of(fixture, run(fixture.level()), true);
    }

    /**
     * Looks for a win that breaks each of the fixture's claims, and answers them in order. They share the time. Unlike {@link #audit}, it
     * takes the first such win that it finds.
     */
    public List<ClaimResult> checkClaims(Fixture fixture) {
        return ClaimSearch.check(run(fixture.level()), fixture.intent().claims(), routeOf(fixture), false);
    }

    /** Finds the rules that can form and break in any game, each with a route. Those of the expected route are never missed. */
    public PossibleRules possibleRules(Fixture fixture) {
        return new PossibleRulesSearch(fixture.level(), run(fixture.level())).find(routeOf(fixture));
    }

    private static @Nullable Route routeOf(Fixture fixture) {
        String letters =
                Route.tidy(Objects.requireNonNullElse(fixture.expected().route(), ""));
        return letters.matches("[UDLR]+") ? Route.parse(letters) : null;
    }

    private SearchRun run(Level level) {
        return new SearchRun(level, timeout, maxStates, maxBytes, threads, watcher);
    }
}
