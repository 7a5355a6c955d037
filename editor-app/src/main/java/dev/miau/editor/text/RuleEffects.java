package dev.miau.editor.text;

import dev.miau.editor.model.position.CellIndex;
import dev.miau.editor.model.position.Position;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says what each rule of a position does now. */
public final class RuleEffects {
    /**
     * What a rule does.
     *
     * @param text in a few words
     * @param idle whether it holds and still has no effect
     */
    public record Effect(String text, boolean idle) {}

    private final Level level;
    private final Ledger ledger;
    private final CellIndex cells;

    private final Predicate<Rule> mayHold;
    private @Nullable Map<String, String> origins;

    public RuleEffects(Position position) {
        this(position, position.ledger()::holds);
    }

    /** Takes a test for the rules that hold or may come to. */
    public RuleEffects(Position position, Predicate<Rule> mayHold) {
        this.mayHold = mayHold;
        level = position.level();
        ledger = position.ledger();
        cells = position.cells();
    }

    public Effect of(Rule rule) {
        Optional<String> overruled = rule.isTransform() ? overruledTransform(rule) : overruledProperty(rule);
        if (overruled.isPresent()) {
            return new Effect(overruled.get(), true);
        }
        String noun = rule.subject();
        int count = cells.objectCount(noun);
        if (count == 0) {
            String origin = origins().get(noun);
            return origin == null
                    ? new Effect("no " + noun + " on the board", true)
                    : new Effect("no " + noun + " yet: " + origin, false);
        }
        return new Effect(Phrases.count(count, "object") + consequence(rule), false);
    }

    /** Returns, for each noun with no object that a leftover or a transform can make, how. */
    private Map<String, String> origins() {
        if (origins == null) {
            Map<String, String> found = new HashMap<>();
            Map<String, String> leaves =
                    level.frail().map(Mechanic.Frail::leaves).orElse(Map.of());
            List<String> absent = cells.words().stream()
                    .map(Thing::name)
                    .distinct()
                    .filter(name -> Words.isNoun(name) && cells.objectCount(name) == 0)
                    .toList();
            Deque<String> waiting = new ArrayDeque<>(new TreeSet<>(cells.nouns()));
            while (!waiting.isEmpty()) {
                String from = waiting.remove();
                String leftover = leaves.get(from);
                if (leftover != null
                        && mayHold.test(Rule.of(from, Property.FRAIL))
                        && found.putIfAbsent(leftover, from + " crumbles to it") == null) {
                    waiting.add(leftover);
                }
                for (String to : absent) {
                    if (!to.equals(from)
                            && mayHold.test(new Rule(from, to))
                            && found.putIfAbsent(to, new Rule(from, to) + " could make one") == null) {
                        waiting.add(to);
                    }
                }
            }
            origins = found;
        }
        return origins;
    }

    private String consequence(Rule rule) {
        String noun = rule.subject();
        if (rule.isTransform()) {
            return noun.equals(rule.predicate())
                    ? ", kept from transforming"
                    : ", turning into " + rule.predicate() + " next turn";
        }
        return switch (Property.valueOf(rule.predicate())) {
            case FRAIL ->
                ", crumbling to " + level.frail().orElseThrow().leaves().getOrDefault(noun, "nothing");
            case YOU ->
                ledger.holds(noun, Property.DEFEAT) ? ", defeated next turn by " + Rule.of(noun, Property.DEFEAT) : "";
            default -> "";
        };
    }

    private Optional<String> overruledTransform(Rule rule) {
        Rule stays = new Rule(rule.subject(), rule.subject());
        if (ledger.holds(stays)) {
            return rule.equals(stays) ? Optional.empty() : Optional.of("suppressed by " + stays);
        }
        return ledger.transformOf(rule.subject())
                .filter(winner -> !winner.equals(rule))
                .map(winner -> "outranked by rule " + (ledger.indexOf(winner) + 1) + ": " + whyFirst(winner, rule));
    }

    private String whyFirst(Rule winner, Rule loser) {
        return switch (ledger.decidingKey(winner, loser)) {
            case ROW -> "higher row";
            case COLUMN -> "same row, further left";
            case SUBJECT_PLACE -> "same start, earlier subject";
            case PREDICATE_PLACE -> "same start, earlier predicate";
            case AXIS -> "same start, across before down";
            case SUBJECT_TEXT -> "same cell, " + winner.subject() + " sorts first";
            case PREDICATE_TEXT -> "same cell, " + winner.predicate() + " sorts first";
        };
    }

    private Optional<String> overruledProperty(Rule rule) {
        String noun = rule.subject();
        return Optional.ofNullable(
                switch (Property.valueOf(rule.predicate())) {
                    case FRAIL -> level.frail().isEmpty() ? "FRAIL is not declared" : null;
                    case STOP -> ledger.holds(noun, Property.PUSH) ? "PUSH wins over STOP" : null;
                    case WIN -> ledger.holds(noun, Property.DEFEAT) ? "DEFEAT comes before WIN" : null;
                    default -> null;
                });
    }
}
