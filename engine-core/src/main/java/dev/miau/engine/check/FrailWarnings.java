package dev.miau.engine.check;

import dev.miau.engine.check.Problem.Kind;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds FRAIL words, rules and {@code leaves} entries that do nothing. It judges by the rules at the start. */
final class FrailWarnings {
    private final Ledger ledger;
    private final Map<String, String> leaves;
    private final boolean severalYou;
    private final Set<String> words = new HashSet<>();

    /** Nouns that have objects at the start, or get some by a transform or a crumble. */
    private final Set<String> present = new HashSet<>();

    /** Nouns of which an object may have company without anything stepping onto it. */
    private final Set<String> accompanied = new HashSet<>();

    private FrailWarnings(Level level, Ledger ledger) {
        this.ledger = ledger;
        leaves = level.frail().map(frail -> frail.leaves()).orElse(Map.of());
        long yous = level.things().stream()
                .filter(thing -> !thing.isWord() && ledger.holds(thing.name(), Property.YOU))
                .count();
        severalYou = yous > 1;
        Map<Cell, Integer> crowds = new HashMap<>();
        level.things().forEach(thing -> crowds.merge(thing.cell(), 1, Integer::sum));
        for (Thing thing : level.things()) {
            if (thing.isWord()) {
                if (level.contains(thing.cell())) {
                    words.add(thing.name());
                }
            } else {
                present.add(thing.name());
                if (crowds.getOrDefault(thing.cell(), 0) > 1) {
                    accompanied.add(thing.name());
                }
            }
        }
        followTransformsAndLeaves();
    }

    static List<Problem> of(Level level, Ledger ledger) {
        if (level.frail().isPresent()) {
            return new FrailWarnings(level, ledger).find();
        }
        return level.things().stream()
                .filter(thing -> thing.isWord() && thing.name().equals(Property.FRAIL.name()))
                .limit(1)
                .map(word -> Problem.about(
                        word,
                        Kind.FRAIL_NOT_DECLARED,
                        "FRAIL is written at " + word.cell()
                                + ", but the level does not declare the frail mechanic, so nothing crumbles"))
                .toList();
    }

    private void followTransformsAndLeaves() {
        Deque<String> waiting = new ArrayDeque<>(present);
        while (!waiting.isEmpty()) {
            String noun = waiting.remove();
            Optional<String> transformed = ledger.transformOf(noun).map(Rule::predicate);
            transformed.ifPresent(accompanied::add);
            transformed.filter(present::add).ifPresent(waiting::add);
            Optional.ofNullable(leaves.get(noun)).filter(present::add).ifPresent(waiting::add);
        }
    }

    private List<Problem> find() {
        List<Problem> found = new ArrayList<>();
        for (Rule rule : ledger.rules()) {
            if (rule.predicate().equals(Property.FRAIL.name())) {
                whyNoCrumble(rule.subject())
                        .ifPresent(reason -> found.add(Problem.at(
                                        ledger.sentences(rule).get(0).span().start(),
                                        Kind.NEVER_CRUMBLES,
                                        rule + ", but " + rule.subject() + " can never crumble: " + reason)
                                .ofNoun(rule.subject())));
            }
        }
        leaves.forEach((noun, leftover) -> whyUnused(noun)
                .ifPresent(reason -> found.add(Problem.of(
                                Kind.UNUSED_LEAVES, "leaves " + noun + " → " + leftover + " can never apply: " + reason)
                        .ofNoun(noun))));
        return found;
    }

    private Optional<String> whyNoCrumble(String noun) {
        if (!present.contains(noun)) {
            return Optional.of(absent(noun));
        }
        if (accompanied.contains(noun)) {
            return Optional.empty();
        }
        // One YOU can push it onto another, which then steps off. PUSH wins over STOP.
        List<Property> barriers = severalYou && ledger.holds(noun, Property.PUSH)
                ? List.of(Property.SINK)
                : List.of(Property.PUSH, Property.STOP, Property.SINK);
        for (Property property : barriers) {
            if (ledger.holds(noun, property)) {
                return Optional.of("nothing can stand on it and step off while " + Rule.of(noun, property));
            }
        }
        return Optional.empty();
    }

    private Optional<String> whyUnused(String noun) {
        for (String needed : List.of(Property.FRAIL.name(), noun)) {
            if (!words.contains(needed)) {
                return Optional.of("there is no " + needed + " word, so " + noun + " cannot become FRAIL");
            }
        }
        return present.contains(noun) ? Optional.empty() : Optional.of(absent(noun));
    }

    private static String absent(String noun) {
        return "there is no " + noun + " object, and no written rule or leaves entry makes one";
    }
}
