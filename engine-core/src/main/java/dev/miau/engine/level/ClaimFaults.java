package dev.miau.engine.level;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the wrong values of a claim, and those that are probably not meant. */
final class ClaimFaults {
    private static final List<String> KEYS = Stream.concat(
                    Stream.of("event", "atLeast", "atMost"),
                    Stream.of(Claim.Field.values()).map(Claim.Field::toString))
            .toList();

    /** Any short key is a slip away from another. */
    private static final int SHORTEST_MISSPELT = 4;

    private ClaimFaults() {}

    static @Nullable String first(Claim claim) {
        // The reader leaves a value of the wrong type among the unknown fields, so that it is saved as it came.
        Map<String, String> unread = claim.extras().unknownFields();
        for (String key : KEYS) {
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

    static @Nullable String doubt(Claim claim, Level level) {
        for (String key : claim.extras().unknownFields().keySet()) {
            String meant = KEYS.stream()
                    .filter(known -> isSlipFor(key, known))
                    .findFirst()
                    .orElse(null);
            if (meant != null) {
                return "\"" + quote(key) + "\" is not read: the field is spelt " + meant;
            }
        }
        for (Map.Entry<Claim.Field, String> field : claim.fields().entrySet()) {
            String value = field.getValue();
            String missing = switch (field.getKey()) {
                case ID ->
                    level.things().stream().anyMatch(thing -> thing.id().equals(value))
                            ? null
                            : "thing with the id " + quote(value);
                case RULE, WORD ->
                    Stream.of(value.split(" "))
                            .filter(word -> level.things().stream()
                                    .noneMatch(thing ->
                                            thing.isWord() && thing.name().equals(word)))
                            .findFirst()
                            .map(word -> "word " + word)
                            .orElse(null);
                case NOUN, TO, BY -> value.equals(Claim.NOTHING) || hasNoun(level, value) ? null : value;
            };
            if (missing != null) {
                return "the level has no " + missing + ", so no event can match";
            }
        }
        return null;
    }

    private static boolean hasNoun(Level level, String noun) {
        return level.things().stream().anyMatch(thing -> thing.name().equals(noun))
                || level.frail()
                        .filter(frail -> frail.leaves().containsValue(noun))
                        .isPresent();
    }

    /** Allows for capitals and separators, and for one letter that is added, missing, wrong or out of place. */
    private static boolean isSlipFor(String key, String known) {
        String typed = key.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
        String meant = known.toLowerCase(Locale.ROOT);
        if (meant.length() < SHORTEST_MISSPELT || Math.abs(typed.length() - meant.length()) > 1) {
            return typed.equals(meant);
        }
        return !Collections.disjoint(withOneLetterLess(typed), withOneLetterLess(meant));
    }

    private static List<String> withOneLetterLess(String text) {
        return Stream.concat(
                        Stream.of(text),
                        IntStream.range(0, text.length())
                                .mapToObj(at -> text.substring(0, at) + text.substring(at + 1)))
                .toList();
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
