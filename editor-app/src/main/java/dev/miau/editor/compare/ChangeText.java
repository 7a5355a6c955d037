package dev.miau.editor.compare;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.engine.level.Thing;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts things and JSON values into words, for changes and conflicts. */
final class ChangeText {
    private static final int LONGEST = 60;

    private ChangeText() {}

    static String name(Thing thing) {
        return (thing.isWord() ? "the word " : "") + thing.name();
    }

    /** Returns a phrase such as "3 × WALL and the word IS". */
    static String tally(List<Thing> things) {
        return Phrases.list(things.stream()
                .collect(Collectors.groupingBy(ChangeText::name, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(it -> (it.getValue() == 1 ? "" : Phrases.number(it.getValue()) + " × ") + it.getKey())
                .toList());
    }

    static String key(String key) {
        return WordText.quote(key, LONGEST);
    }

    static String value(JsonNode value) {
        return value(value, 0);
    }

    static String change(List<String> path, JsonNode before, JsonNode after) {
        String name = key(String.join(".", path));
        if (before.isMissingNode() || after.isMissingNode()) {
            return name + (after.isMissingNode() ? " removed" : " added: " + value(after));
        }
        int from = firstShown(before, after);
        return name + ": " + value(before, from) + " → " + value(after, from);
    }

    /** Takes the path of the field, or of the list in which the clash is. */
    static String clash(List<String> path, ValueMerge.Clash clash) {
        List<String> whole = path.equals(clash.path())
                ? path
                : Stream.concat(path.stream(), clash.path().stream()).toList();
        int from = firstShown(clash.ours(), clash.theirs());
        Function<JsonNode, String> has = value -> value.isMissingNode() ? "removed it" : "has " + value(value, from);
        return key(String.join(".", whole)) + ": ours " + has.apply(clash.ours()) + ", and theirs "
                + has.apply(clash.theirs());
    }

    /** Long values are shown from just before they differ. */
    private static int firstShown(JsonNode one, JsonNode other) {
        int shared = Arrays.mismatch(text(one).toCharArray(), text(other).toCharArray());
        return shared < LONGEST - 10 ? 0 : text(one).offsetByCodePoints(shared, -15);
    }

    private static String value(JsonNode value, int from) {
        if (value.isMissingNode()) {
            return "nothing";
        }
        String shown = (from > 0 ? "…" : "")
                + WordText.quote(text(value).substring(from), LONGEST).replaceAll("\\s+", " ");
        return value.isTextual() ? "“" + shown + "”" : shown;
    }

    private static String text(JsonNode value) {
        return value.isTextual() ? value.asText() : value.toString();
    }
}
