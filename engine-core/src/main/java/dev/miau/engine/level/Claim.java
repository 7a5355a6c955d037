package dev.miau.engine.level;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a fixture's {@code intent}: it counts the events of a win that match all its fields, and says that every win keeps that
 * count within bounds. It holds what its file said, right or wrong: see {@link #fault}.
 *
 * @param event the type of event, one of {@link #EVENTS}
 * @param fields what else an event must match; rules, words and nouns are in capitals
 * @param atLeast the fewest such events
 * @param atMost the most
 * @param note the author's words
 * @param extras what else its file said
 */
public record Claim(
        String event,
        Map<Field, String> fields,
        @Nullable Integer atLeast,
        @Nullable Integer atMost,
        @Nullable String note,
        Extras extras) {
    /** The types of event, as {@code miau play} names them. */
    public static final List<String> EVENTS = List.of(
            "ruleAdded", "ruleRemoved", "transformed", "crumbled", "handover", "sunk", "defeated", "moved", "won");

    /** The value of {@link Field#TO} for a crumble that removes. No noun has small letters. */
    public static final String NOTHING = "nothing";

    /** What an event can be matched by. Later releases may know more. */
    public enum Field {
        /** The rule added or removed, such as {@code ROCK IS PUSH}. */
        RULE,
        /** The id of the thing that the event is about. */
        ID,
        /** That thing's text. */
        WORD,
        /** That thing's noun just before the event. */
        NOUN,
        /** The noun after a transform or a crumble. */
        TO,
        /** The noun of a WIN object that the thing wins by. */
        BY;

        /** Returns whether events of this type have the field. */
        public boolean fits(String event) {
            return switch (this) {
                case RULE -> event.startsWith("rule");
                case ID, NOUN -> !event.startsWith("rule");
                case WORD -> event.equals("moved") || event.equals("sunk");
                case TO -> event.equals("transformed") || event.equals("crumbled");
                case BY -> event.equals("won");
            };
        }

        /** Returns its key in a file. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Copies the map, in the order of the fields. */
    public Claim {
        fields = Collections.unmodifiableMap(new TreeMap<>(fields));
    }

    /** Returns the claim that every win has an event of this type. */
    public static Claim of(String event) {
        return new Claim(event, Map.of(), 1, null, null, Extras.NONE);
    }

    /** Returns this claim with a value for one field. */
    public Claim with(Field field, String value) {
        Map<Field, String> changed = new TreeMap<>(fields);
        changed.put(field, value);
        return new Claim(event, changed, atLeast, atMost, note, extras);
    }

    /** Returns this claim with other bounds. */
    public Claim withBounds(@Nullable Integer newAtLeast, @Nullable Integer newAtMost) {
        return new Claim(event, fields, newAtLeast, newAtMost, note, extras);
    }

    /** Returns whether a win with so many matching events keeps the claim. */
    public boolean allows(int count) {
        return (atLeast == null || count >= atLeast) && (atMost == null || count <= atMost);
    }

    /** Returns what is wrong with its values, if anything is. Such a claim cannot be checked. */
    public Optional<String> fault() {
        return Optional.ofNullable(ClaimFaults.first(this));
    }

    /** Returns why it says less than it seems to, if it has no fault and still does: it names what the level lacks, or has a misspelt field. */
    public Optional<String> doubt(Level level) {
        return fault().isPresent() ? Optional.empty() : Optional.ofNullable(ClaimFaults.doubt(this, level));
    }
}
