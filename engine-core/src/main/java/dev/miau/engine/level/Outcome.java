package dev.miau.engine.level;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a route does, as {@code expectedOutcome} pins it. A part that the file leaves out is null, and is not checked.
 *
 * @param status how the game stands at the end
 * @param rules the final rule table in reading order, each like {@code ROCK IS PUSH}
 * @param nouns by id, the final noun of each object whose noun changed, and null for each thing removed
 * @param events everything but movement, in order, for the turns that have any
 * @param extras what else its file said
 */
public record Outcome(
        @Nullable Status status,
        @Nullable List<String> rules,
        @Nullable Map<String, @Nullable String> nouns,
        @Nullable List<TurnEvents> events,
        Extras extras) {
    /** Copies the lists and the map. */
    public Outcome {
        rules = rules == null ? null : List.copyOf(rules);
        nouns = nouns == null ? null : Collections.unmodifiableMap(new LinkedHashMap<>(nouns));
        events = events == null ? null : List.copyOf(events);
    }

    /** Returns how the last board reads, if that is pinned. It is part of the {@link #extras}. */
    public @Nullable Parse parse() {
        return extras instanceof ParseExtras held ? held.parse() : null;
    }

    /**
     * Returns this outcome with another parse, or with none.
     *
     * @throws IllegalArgumentException if that would overwrite a field of the same name that the file uses in a shape of its own
     */
    public Outcome withParse(@Nullable Parse newParse) {
        Extras rest = extras instanceof ParseExtras held ? held.rest() : extras;
        if (newParse != null && rest.unknownFields().containsKey("parse")) {
            throw new IllegalArgumentException(
                    "expectedOutcome already has a field \"parse\" in another shape. Rename that field in the file first");
        }
        return new Outcome(status, rules, nouns, events, newParse == null ? rest : new ParseExtras(newParse, rest));
    }

    /** The pinned events of one turn. */
    public record TurnEvents(int afterTurn, List<Entry> events, Extras extras) {
        /** Copies the list. */
        public TurnEvents {
            events = List.copyOf(events);
        }

        /** Returns these events with no extras at any depth, to compare them by what they say. */
        public TurnEvents withoutExtras() {
            return new TurnEvents(
                    afterTurn, events.stream().map(Entry::withoutExtras).toList(), Extras.NONE);
        }
    }

    /**
     * An event as a file holds it, without its cause.
     *
     * @param type such as {@code ruleAdded} or {@code crumbled}
     * @param subject the rule's text for {@code ruleAdded} and {@code ruleRemoved}, otherwise the thing's id
     * @param from the old noun, for {@code transformed} and {@code crumbled}; otherwise null
     * @param to the new noun, or null
     * @param departed for a {@code handover}, the ids of what left; otherwise empty
     * @param stayedOrEntered for a {@code handover}, the ids of what holds it up; otherwise empty
     * @param extras what else its file said
     */
    public record Entry(
            String type,
            String subject,
            @Nullable String from,
            @Nullable String to,
            List<String> departed,
            List<String> stayedOrEntered,
            Extras extras) {
        /** Sorts the lists. */
        public Entry {
            departed = Observation.idSet(departed);
            stayedOrEntered = Observation.idSet(stayedOrEntered);
        }

        private Entry withoutExtras() {
            return new Entry(type, subject, from, to, departed, stayedOrEntered, Extras.NONE);
        }
    }
}
