package dev.miau.editor.text;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.solve.PossibleRules;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A rule that does not hold at the start, and can be formed.
 *
 * @param rule the rule
 * @param route a route whose last move forms it
 * @param shortest whether it is proven that none is shorter
 * @param unplanned whether it would change who is YOU or what is WIN, and the expected route never forms it
 * @param why that, or that the expected route forms it, in words; otherwise empty
 */
public record FormableRule(Rule rule, Route route, boolean shortest, boolean unplanned, String why) {
    /** Lists them with the unplanned ones first, and otherwise the nearest first. */
    public static List<FormableRule> list(Ledger start, PossibleRules possible, Set<Rule> onRoute) {
        Set<Rule> ever = new HashSet<>(start.rules());
        ever.addAll(onRoute);
        return possible.forms().entrySet().stream()
                .filter(entry -> !start.holds(entry.getKey()))
                .map(entry -> {
                    Rule rule = entry.getKey();
                    String change = onRoute.contains(rule) ? "" : change(rule, ever);
                    return new FormableRule(
                            rule,
                            entry.getValue(),
                            possible.isShortestToForm(rule),
                            !change.isEmpty(),
                            onRoute.contains(rule) ? "expectedRoute forms it" : change);
                })
                .sorted(Comparator.comparing(it -> !it.unplanned()))
                .toList();
    }

    /** Plays the expected route, and returns the rules that it forms. The level must be playable. */
    public static Set<Rule> formedByRoute(Fixture fixture) {
        Set<Rule> formed = new HashSet<>();
        Replay.of(
                fixture.level(),
                Route.parse(Objects.requireNonNullElse(fixture.expected().route(), "")),
                turn -> {
                    for (Event event : turn.events()) {
                        if (event instanceof Event.RuleAdded added) {
                            formed.add(added.rule());
                        }
                    }
                });
        return formed;
    }

    /** A transform does so too if it makes or unmakes objects of a noun that is YOU or WIN in the intended game. */
    private static String change(Rule rule, Set<Rule> intended) {
        for (Property property : List.of(Property.YOU, Property.WIN)) {
            boolean transforms = rule.isTransform()
                    && !rule.subject().equals(rule.predicate())
                    && (intended.contains(Rule.of(rule.subject(), property))
                            || intended.contains(Rule.of(rule.predicate(), property)));
            if (transforms || rule.predicate().equals(property.name())) {
                return property == Property.YOU ? "changes who is YOU" : "changes what is WIN";
            }
        }
        return "";
    }
}
