package dev.miau.engine.repair;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.internal.search.Search;
import dev.miau.engine.internal.search.SearchResult;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is known of the wins of a level with one edit. */
final class Variant {
    private final Edit edit;
    private final Map<Goal, Route> refuted = new HashMap<>();
    private final Set<Goal> ruledOut = new HashSet<>();
    private @Nullable Route best;
    private boolean bestIsProven;
    private boolean exhausted;
    private int winsPlayed;

    Variant(Edit edit) {
        this.edit = edit;
    }

    /** Plays those of the wins that it has not played yet. The list only grows. */
    void replay(List<Route> wins, List<Goal> claims, RoutePlayer player) {
        player.on(edit);
        for (; winsPlayed < wins.size(); winsPlayed++) {
            replay(wins.get(winsPlayed), claims, player);
        }
    }

    /** Takes a plan's route, which wins but may be no other cell's. */
    void walk(Plan plan, List<Goal> claims, RoutePlayer player) {
        Route route = plan.walk(edit, player);
        if (route != null) {
            replay(route, claims, player);
        }
    }

    /** Gives each open question so much work, and adds the wins found to the list. */
    void search(Fixture fixture, List<Goal> claims, TrialRun run, long work, Consumer<Route> wins) {
        Level level = edit.levelOf(fixture);
        if (!bestIsProven) {
            SearchResult result = run.search(
                    level, best == null ? Goal.ANY_WIN : Goal.within(best.length() - 1), Search.Aim.BEST, best, work);
            bestIsProven = TrialRun.provesNone(result) || result.end() == SearchResult.End.WIN;
            note(result, wins);
            best = result.route() != null ? result.route() : best;
        }
        for (Goal claim : claims) {
            if (isOpen(claim) && run.goesOn()) {
                SearchResult result = run.search(level, claim, Search.Aim.CHECK, best, work);
                if (TrialRun.provesNone(result)) {
                    ruledOut.add(claim);
                }
                note(result, wins);
            }
        }
    }

    /** Returns the plan of the shortest win known, if any is. */
    @Nullable
    Plan plan(RoutePlayer player) {
        return best == null ? null : Plan.of(best, player.on(edit));
    }

    boolean isRefuted(Goal claim) {
        return refuted.containsKey(claim);
    }

    /** Returns whether more work could settle any of this. */
    boolean canGoOn(List<Goal> claims) {
        return !exhausted && !isSettled(claims);
    }

    /** Takes the level as it is, and the claims that it is not known to break. */
    Effect comparedWith(Variant base, List<Goal> claims, boolean breaksRoute) {
        for (Goal claim : claims) {
            Route win = refuted.get(claim);
            if (win != null) {
                return new Effect(
                        Effect.Kind.BREAKS_CLAIM,
                        0,
                        !base.isOpen(claim),
                        breaksRoute,
                        new Shortcut(win, claim.claim()));
            }
        }
        boolean proven = base.bestIsProven && isSettled(claims);
        if (best != null && base.best != null) {
            int more = best.length() - base.best.length();
            return new Effect(
                    more == 0 ? Effect.Kind.SAME : more > 0 ? Effect.Kind.LONGER : Effect.Kind.SHORTER,
                    Math.abs(more),
                    proven,
                    breaksRoute,
                    null);
        }
        if (isUnwinnable()) {
            return new Effect(base.isUnwinnable() ? Effect.Kind.SAME : Effect.Kind.NO_WIN, 0, true, breaksRoute, null);
        }
        return best != null && base.isUnwinnable()
                ? new Effect(Effect.Kind.NEW_WIN, best.length(), proven, breaksRoute, null)
                : new Effect(Effect.Kind.UNKNOWN, 0, false, breaksRoute, null);
    }

    private void replay(Route route, List<Goal> claims, RoutePlayer player) {
        int won = player.win(route);
        if (won != RoutePlayer.NO_WIN) {
            best = best == null || won < best.length() ? player.accepted(route) : best;
            claims.stream()
                    .filter(claim -> !refuted.containsKey(claim) && player.meets(route, claim))
                    .forEach(claim -> refuted.put(claim, player.accepted(route)));
        }
    }

    private boolean isSettled(List<Goal> claims) {
        return bestIsProven && claims.stream().noneMatch(this::isOpen);
    }

    private boolean isOpen(Goal claim) {
        return !isUnwinnable() && !refuted.containsKey(claim) && !ruledOut.contains(claim);
    }

    private boolean isUnwinnable() {
        return bestIsProven && best == null;
    }

    private void note(SearchResult result, Consumer<Route> wins) {
        exhausted |= TrialRun.isExhausted(result);
        if (result.route() != null) {
            wins.accept(result.route());
        }
    }
}
