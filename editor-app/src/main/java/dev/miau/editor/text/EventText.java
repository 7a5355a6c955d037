package dev.miau.editor.text;

import dev.miau.engine.level.Property;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.State;
import dev.miau.engine.rules.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Says what happened in a turn, and why. */
public final class EventText {
    private EventText() {}

    /** Returns a sentence such as "drift-1 crumbled to WATER: miau-1 left, and DRIFT IS FRAIL". */
    public static String of(Event event) {
        String rules = Phrases.list(event.cause().rules());
        String things = Phrases.list(event.cause().things());
        if (event instanceof Event.Moved it) {
            String why = things.isEmpty() ? rules : things + " pushed it" + (rules.isEmpty() ? "" : ", and " + rules);
            return it.id() + " moved from " + it.from() + " to " + it.to() + ": " + why;
        }
        if (event instanceof Event.RuleAdded it) {
            return it.rule() + " was formed: " + things + " moved into the sentence";
        }
        if (event instanceof Event.RuleRemoved it) {
            return it.rule() + " was broken: " + things + (it.phase() == Phase.SETTLE ? " sank" : " moved away");
        }
        if (event instanceof Event.Transformed it) {
            return it.id() + " turned from " + it.from() + " into " + it.to() + ": " + rules;
        }
        if (event instanceof Event.Handover it) {
            return it.id() + " held, although " + rules + ": " + things + " left, but "
                    + Phrases.list(it.stayedOrEntered()) + (it.stayedOrEntered().size() == 1 ? " is" : " are")
                    + " there";
        }
        if (event instanceof Event.Crumbled it) {
            return it.id() + " crumbled to " + Objects.requireNonNullElse(it.to(), "nothing") + ": " + things
                    + " left, and " + rules;
        }
        return contact(event, things, rules);
    }

    /** Returns the id of the thing that the event happened to, unless it happened to a rule. */
    public static Optional<String> subject(Event event) {
        if (event instanceof Event.Moved it) {
            return Optional.of(it.id());
        }
        if (event instanceof Event.Transformed it) {
            return Optional.of(it.id());
        }
        if (event instanceof Event.Handover it) {
            return Optional.of(it.id());
        }
        if (event instanceof Event.Crumbled it) {
            return Optional.of(it.id());
        }
        if (event instanceof Event.Sunk it) {
            return Optional.of(it.id());
        }
        if (event instanceof Event.Defeated it) {
            return Optional.of(it.id());
        }
        return event instanceof Event.Won it ? Optional.of(it.id()) : Optional.empty();
    }

    /** Returns the rules that an event is about, or that caused it. */
    public static List<Rule> rules(Event event) {
        if (event instanceof Event.RuleAdded it) {
            return List.of(it.rule());
        }
        return event instanceof Event.RuleRemoved it
                ? List.of(it.rule())
                : event.cause().rules();
    }

    /** Returns the ids of the thing that the event happened to, and of those that set it off. */
    public static Set<String> things(Event event) {
        Set<String> ids = new HashSet<>(event.cause().things());
        subject(event).ifPresent(ids::add);
        if (event instanceof Event.Handover it) {
            ids.addAll(it.stayedOrEntered());
        }
        return ids;
    }

    /** Says why a game that is lost is lost. */
    public static String whyLost(State state) {
        List<String> nouns = state.ledger().rules().stream()
                .filter(rule -> rule.predicate().equals(Property.YOU.name()))
                .map(Rule::subject)
                .toList();
        return nouns.isEmpty()
                ? "no rule makes anything YOU"
                : "no " + Phrases.list(nouns, "or") + " is on the board to be YOU";
    }

    private static String contact(Event event, String other, String rules) {
        String id = subject(event).orElseThrow();
        if (event instanceof Event.Sunk) {
            return id + " sank: " + (id.equals(other) ? "it shared its cell" : "it met " + other) + ", and " + rules;
        }
        String outcome = event instanceof Event.Won ? " won: " : " was defeated: ";
        return id + outcome + (id.equals(other) ? rules : "it met " + other + ", while " + rules);
    }
}
