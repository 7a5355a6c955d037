package dev.miau.engine.solve;

import dev.miau.engine.internal.search.Goal;
import dev.miau.engine.internal.search.RuleSurvey;
import dev.miau.engine.internal.search.StaticFacts;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rules that can form and break. One survey of all positions settles a small level. On a large one it settles only what is
 * near, so it takes turns with a directed search for each rule that is still open, and both get more room each round.
 */
final class PossibleRulesSearch {
    private static final long FIRST_STATES = 1_000;
    private static final int GROWTH = 6;

    private final Level level;
    private final SearchRun run;
    private final Ledger start;
    private final StaticFacts facts;

    /** The events that the static analysis leaves possible, and that are neither ruled out nor found by a proven shortest route. */
    private final Set<Claim> open = new LinkedHashSet<>();

    private final Map<Claim, Route> routes = new HashMap<>();
    private final Set<Claim> shortest = new HashSet<>();
    private boolean surveyedAll;
    private Solution.Limit limit = Solution.Limit.TIME;

    PossibleRulesSearch(Level level, SearchRun run) {
        this.level = level;
        this.run = run;
        start = Ledger.of(level);
        facts = new StaticFacts(level, false);
        facts.changeable().forEach(rule -> open.add(RuleEvents.added(rule)));
        facts.changeable().forEach(rule -> open.add(RuleEvents.removed(rule)));
    }

    /** Takes a route that may already form and break rules far beyond what a search can reach. */
    PossibleRules find(@Nullable Route known) {
        if (known != null) {
            follow(known);
        }
        boolean mayGrow = true;
        for (long states = FIRST_STATES; mayGrow && !isComplete(); states *= GROWTH) {
            mayGrow = survey(states * Math.max(1, open.size()));
            mayGrow |= searchEach(states);
            mayGrow &= run.hasTime();
        }
        Set<Rule> pinned = start.rules().stream()
                .filter(rule -> isRuledOut(RuleEvents.removed(rule.toString())))
                .collect(Collectors.toSet());
        return new PossibleRules(
                routes, shortest, pinned, isComplete() ? null : run.hasTime() ? limit : Solution.Limit.TIME);
    }

    private void follow(Route route) {
        List<Move> played = new ArrayList<>();
        Replay.of(level, route, turn -> {
            if (turn.accepted()) {
                played.add(turn.move());
            }
            for (Event event : turn.events()) {
                if (event instanceof Event.RuleAdded added) {
                    routes.computeIfAbsent(RuleEvents.added(added.rule().toString()), any -> new Route(played));
                } else if (event instanceof Event.RuleRemoved removed) {
                    routes.computeIfAbsent(RuleEvents.removed(removed.rule().toString()), any -> new Route(played));
                }
            }
        });
    }

    private boolean isComplete() {
        return surveyedAll || (facts.isKnown() && open.isEmpty());
    }

    private boolean isRuledOut(Claim event) {
        return !routes.containsKey(event) && (surveyedAll || (facts.isKnown() && !open.contains(event)));
    }

    /** Returns whether more room could do more. */
    private boolean survey(long states) {
        RuleSurvey.Result result =
                run.within(states).survey(seen -> facts.isKnown() && seen.containsAll(open), facts.isKnown() ? 2 : 1);
        result.routes().forEach(this::offer);
        List.copyOf(routes.keySet()).stream()
                .filter(event -> isAsShortAsCanBe(event, result.settled()))
                .forEach(this::settle);
        Solution end = new Solution(result.search(), false, Duration.ZERO);
        surveyedAll = end.limit().isEmpty();
        return noteLimit(end, states < run.maxStates());
    }

    private boolean isAsShortAsCanBe(Claim event, int settled) {
        return Objects.requireNonNull(routes.get(event)).length() <= settled + 1;
    }

    private boolean searchEach(long states) {
        // The searches of one round share the limit on positions, or a level with many words would take that many times
        // as long.
        long share = Math.max(1, run.maxStates() / Math.max(1, open.size()));
        boolean mayGrow = false;
        for (Claim event : surveyedAll ? List.<Claim>of() : List.copyOf(open)) {
            if (open.contains(event) && run.hasTime() && !waitsForForming(event)) {
                mayGrow |= noteLimit(search(event, Math.min(states, share)), states < share);
            }
        }
        return mayGrow;
    }

    /** A rule that does not hold at the start can break only if it can form. */
    private boolean waitsForForming(Claim event) {
        Rule rule = RuleEvents.ruleOf(event);
        return event.event().equals("ruleRemoved")
                && !start.holds(rule)
                && !routes.containsKey(RuleEvents.added(rule.toString()));
    }

    private Solution search(Claim event, long states) {
        Rule rule = RuleEvents.ruleOf(event);
        Claim opposite = event.event().equals("ruleAdded")
                ? RuleEvents.removed(rule.toString())
                : RuleEvents.added(rule.toString());
        Solution solution =
                run.within(states).best(Goal.reaching(event), routes.getOrDefault(event, routes.get(opposite)), 2);
        solution.route().ifPresent(route -> offer(event, route));
        if (solution.isShortest()) {
            settle(event);
        } else if (solution.result() == Solution.Result.UNSOLVABLE) {
            open.remove(event);
            // Forming and breaking alternate, so what cannot come first cannot come second.
            if (start.holds(rule) == event.event().equals("ruleRemoved")) {
                open.remove(opposite);
            }
        }
        return solution;
    }

    private boolean noteLimit(Solution solution, boolean hasMoreStates) {
        solution.limit().ifPresent(met -> limit = met);
        return solution.limit()
                .filter(met -> met == Solution.Limit.TIME || (met == Solution.Limit.STATES && hasMoreStates))
                .isPresent();
    }

    private void offer(Claim event, Route route) {
        routes.merge(event, route, (known, found) -> found.length() < known.length() ? found : known);
    }

    private void settle(Claim event) {
        shortest.add(event);
        open.remove(event);
    }
}
