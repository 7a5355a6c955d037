package dev.miau.engine.solve;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Replay;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The shortcuts of a fixture, and how its claims fare. Immutable. */
public final class Audit {
    /**
     * The shortest win for one pair of nouns.
     *
     * @param you the noun of the YOU object that wins
     * @param win the noun of the WIN object in its cell, which may be that same object
     * @param route the first of the shortest such wins
     */
    public record Way(String you, String win, Route route) {}

    private static final int PARTS_OF_TIME = 3;

    private @Nullable Route shorter;

    private @Nullable Route withoutCrumbling;
    private boolean expectsCrumble;
    private @Nullable List<Way> ways;
    private Solution.@Nullable Limit limit;

    private List<ClaimResult> claims = List.of();
    private boolean unwinnable;
    private boolean noShorterWin;
    private boolean alwaysCrumbles;

    private Audit() {}

    /**
     * Returns the length that a win must be under to be a shortcut: that of the expected route. There is none for a draft,
     * or for a pinned route that does not win, which is not the way that the level is meant to be won.
     *
     * @throws IllegalArgumentException if the route has a letter that is no move, or is pinned on a level that cannot be played
     */
    public static OptionalInt movesToBeat(Fixture fixture) {
        String letters = fixture.expected().route();
        if (letters == null) {
            return OptionalInt.empty();
        }
        Route route = Route.parse(letters);
        return fixture.expected().outcome() == null
                        || Replay.of(fixture.level(), route).end().status() == Status.WON
                ? OptionalInt.of(route.length())
                : OptionalInt.empty();
    }

    static Audit of(Fixture fixture, SearchRun run, boolean withWays) {
        Audit audit = new Audit();
        Route expected = movesToBeat(fixture).isPresent()
                ? Route.parse(Objects.requireNonNull(fixture.expected().route()))
                : null;
        // One question must not take all the time from the others. This one goes first, since it is mostly settled at
        // once.
        int others = fixture.intent().claims().isEmpty() ? 0 : 1;
        Solution gentle = fixture.level().frail().isPresent()
                ? run.best(Goal.NO_CRUMBLE, null, others + (expected == null ? 1 : PARTS_OF_TIME))
                : null;
        boolean expectedWins = false;
        if (expected != null) {
            Replay replay = Replay.of(fixture.level(), expected);
            audit.expectsCrumble = SearchRun.crumbles(replay);
            expectedWins = replay.end().status() == Status.WON;
            Solution shorter = run.best(Goal.within(expected.length() - 1), expected, 1 + others);
            audit.shorter = audit.note(shorter);
            audit.noShorterWin = isNone(shorter);
        }
        if (gentle != null) {
            if (gentle.limit().equals(Optional.of(Solution.Limit.TIME)) && run.hasTime()) {
                gentle = run.best(Goal.NO_CRUMBLE, gentle.route().orElse(null), 1 + others);
            }
            audit.withoutCrumbling = audit.note(gentle);
            audit.alwaysCrumbles = isNone(gentle);
        }
        audit.claims = ClaimSearch.check(run, fixture.intent().claims(), expected, true);
        audit.claims.forEach(result -> audit.noteLimit(result.limit()));
        if (others > 0 && !expectedWins && !audit.refutesClaim()) {
            Solution any = run.any(Goal.ANY_WIN, null, 1);
            audit.unwinnable = any.result() == Solution.Result.UNSOLVABLE;
            audit.noteLimit(any.limit());
        }
        if (withWays) {
            audit.ways = audit.findWays(fixture.level(), run);
        }
        return audit;
    }

    /**
     * Returns a win that beats the expected route: the first shortest, unless there is a {@link #limit}. A pinned route that does not
     * win is never beaten.
     */
    public Optional<Route> shorter() {
        return Optional.ofNullable(shorter);
    }

    /** Returns a win in which nothing crumbles, if the level declares FRAIL. It is the first shortest, unless there is a {@link #limit}. */
    public Optional<Route> withoutCrumbling() {
        return Optional.ofNullable(withoutCrumbling);
    }

    /** Returns whether there is a win with no crumble although the expected route has one. */
    public boolean skipsCrumbling() {
        return expectsCrumble && withoutCrumbling != null;
    }

    /** Returns whether the audit found a shorter route, or one that {@link #skipsCrumbling skips crumbling}. */
    public boolean hasShortcut() {
        return shorter != null || skipsCrumbling();
    }

    /** Returns whether it is proven that no win beats the expected route, even if a limit left another question open. */
    public boolean provesNoShorterWin() {
        return noShorterWin;
    }

    /** Returns whether the level declares FRAIL, and it is proven that something crumbles in every win. */
    public boolean provesCrumbling() {
        return alwaysCrumbles;
    }

    /** Returns an answer for each of the fixture's claims, in order. */
    public List<ClaimResult> claims() {
        return claims;
    }

    /** Returns whether a win breaks one of them. */
    public boolean refutesClaim() {
        return claims.stream().anyMatch(result -> result.route().isPresent());
    }

    /** Returns whether the level has claims, and they hold only because it is proven that it cannot be won. */
    public boolean claimsHoldVacuously() {
        return unwinnable;
    }

    /** Returns the ways to win that were found, the shortest first, if they were asked for. */
    public Optional<List<Way>> ways() {
        return Optional.ofNullable(ways);
    }

    /** Returns the first limit that left a question open. The audit is complete if there is none. */
    public Optional<Solution.Limit> limit() {
        return Optional.ofNullable(limit);
    }

    private @Nullable Route note(Solution solution) {
        noteLimit(solution.limit());
        return solution.route().orElse(null);
    }

    private void noteLimit(Optional<Solution.Limit> ended) {
        if (limit == null) {
            limit = ended.filter(met -> met != Solution.Limit.LENGTH).orElse(null);
        }
    }

    private static boolean isNone(Solution solution) {
        return solution.route().isEmpty()
                && solution.limit().filter(met -> met != Solution.Limit.LENGTH).isEmpty();
    }

    /** Each search finds the shortest win by a pair that is not known yet. */
    private List<Way> findWays(Level level, SearchRun run) {
        List<Way> found = new ArrayList<>();
        Set<Goal.Pair> known = new HashSet<>();
        for (Route route = note(run.shortest(Goal.ANY_WIN));
                route != null;
                route = note(run.shortest(Goal.besides(known)))) {
            for (Goal.Pair pair : Goal.Pair.of(level, route)) {
                if (known.add(pair)) {
                    found.add(new Way(pair.you(), pair.win(), route));
                }
            }
        }
        return List.copyOf(found);
    }
}
