package dev.miau.engine.level;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the wrong values of a claim. */
final class ClaimFaults {
    private ClaimFaults() {}

    static @Nullable String first(Claim claim) {
        // The reader leaves a value of the wrong type among the unknown fields, so that it is saved as it came.
        Map<String, String> unread = claim.extras().unknownFields();
        for (String key : List.of("event", "rule", "id", "word", "noun", "to", "by", "atLeast", "atMost")) {
            if (unread.containsKey(key)) {
                return key + " must be " + (key.startsWith("at") ? "a whole number" : "a string") + ", not "
                        + quote(unread.get(key));
            }
        }
        if (!Claim.EVENTS.contains(claim.event())) {
            return "\"" + quote(claim.event()) + "\" is no event: use " + String.join(", ", Claim.EVENTS);
        }
        for (Map.Entry<Claim.Field, String> entry : claim.fields().entrySet()) {
            String fault = ofField(claim.event(), entry.getKey(), entry.getValue());
            if (fault != null) {
                return fault;
            }
        }
        if (claim.fields().containsKey(Claim.Field.WORD) && claim.fields().containsKey(Claim.Field.NOUN)) {
            return "a thing has a word or a noun, never both";
        }
        return ofBounds(claim.atLeast(), claim.atMost());
    }

    private static @Nullable String ofField(String event, Claim.Field field, String value) {
        if (!field.fits(event)) {
            return "the event " + event + " has no " + field;
        }
        String wanted = switch (field) {
            case RULE -> isRule(value) ? null : "one rule, such as ROCK IS PUSH";
            case ID -> null;
            case WORD -> Words.isWellSpelled(value) ? null : "one word";
            case NOUN, BY -> isNoun(value) ? null : "a noun";
            case TO -> (value.equals(Claim.NOTHING) ? event.equals("crumbled") : isNoun(value)) ? null : "a noun";
        };
        return wanted == null
                ? null
                : field + " must be " + wanted + ", not "
                        + (value.equals(Claim.NOTHING) ? "null" : "\"" + quote(value) + "\"");
    }

    private static @Nullable String ofBounds(@Nullable Integer atLeast, @Nullable Integer atMost) {
        if (atLeast == null && atMost == null) {
            return "it needs atLeast, atMost or both";
        }
        if (isOutOfRange(atLeast) || isOutOfRange(atMost)) {
            return (isOutOfRange(atLeast) ? "atLeast" : "atMost") + " must be from 0 to " + Limits.CLAIM_COUNT
                    + ", not " + (isOutOfRange(atLeast) ? atLeast : atMost);
        }
        return atLeast != null && atMost != null && atLeast > atMost
                ? "atLeast is " + atLeast + ", which is more than atMost"
                : null;
    }

    private static boolean isOutOfRange(@Nullable Integer bound) {
        return bound != null && (bound < 0 || bound > Limits.CLAIM_COUNT);
    }

    private static boolean isRule(String text) {
        String[] words = text.split(" ", -1);
        return words.length == 3
                && isNoun(words[0])
                && words[1].equals(Words.IS)
                && Words.isWellSpelled(words[2])
                && !Words.isOperator(words[2]);
    }

    private static boolean isNoun(String name) {
        return Words.isWellSpelled(name) && Words.isNoun(name);
    }

    private static String quote(String text) {
        return text.length() <= Limits.WORD_LENGTH ? text : text.substring(0, Limits.WORD_LENGTH) + "…";
    }
}
