package dev.miau.engine.solve;

import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Rule;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules that some game of a level forms or breaks, whether or not it is won. Immutable. */
public final class PossibleRules {
    private final Map<Rule, Route> forms;
    private final Map<Rule, Route> breaks;
    private final Set<Claim> shortest;
    private final Set<Rule> pinned;
    private final Solution.@Nullable Limit limit;

    PossibleRules(Map<Claim, Route> routes, Set<Claim> shortest, Set<Rule> pinned, Solution.@Nullable Limit limit) {
        forms = nearestFirst(routes, "ruleAdded");
        breaks = nearestFirst(routes, "ruleRemoved");
        this.shortest = Set.copyOf(shortest);
        this.pinned = Set.copyOf(pinned);
        this.limit = limit;
    }

    /** Returns for each rule the shortest route found whose last move forms it, the nearest first. Each has been replayed. */
    public Map<Rule, Route> forms() {
        return forms;
    }

    /** Does the same for breaking. A rule that does not hold at the start is formed on the way. */
    public Map<Rule, Route> breaks() {
        return breaks;
    }

    /** Returns whether a rule has a route in {@link #forms}, and it is proven that none is shorter. */
    public boolean isShortestToForm(Rule rule) {
        return shortest.contains(RuleEvents.added(rule.toString()));
    }

    /** Does the same for {@link #breaks}. */
    public boolean isShortestToBreak(Rule rule) {
        return shortest.contains(RuleEvents.removed(rule.toString()));
    }

    /** Returns whether a rule holds at the start, and it is proven that no game breaks it. */
    public boolean isPinned(Rule rule) {
        return pinned.contains(rule);
    }

    /** Returns the limit that left a question open. If there is none, no rule is missing and every route is a shortest. */
    public Optional<Solution.Limit> limit() {
        return Optional.ofNullable(limit);
    }

    private static Map<Rule, Route> nearestFirst(Map<Claim, Route> routes, String event) {
        Map<Rule, Route> ordered = new LinkedHashMap<>();
        routes.entrySet().stream()
                .filter(entry -> entry.getKey().event().equals(event))
                .map(entry -> Map.entry(RuleEvents.ruleOf(entry.getKey()), entry.getValue()))
                .sorted(Comparator.comparingInt((Map.Entry<Rule, Route> entry) ->
                                entry.getValue().length())
                        .thenComparing(entry -> entry.getKey().toString(), Words.ORDER))
                .forEach(entry -> ordered.put(entry.getKey(), entry.getValue()));
        return Collections.unmodifiableMap(ordered);
    }
}
