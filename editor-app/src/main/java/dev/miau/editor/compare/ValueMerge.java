package dev.miau.editor.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The three-way merge of JSON values. Objects are merged key by key, and where a value was changed in two ways, one side wins. */
final class ValueMerge {
    /** A value that the sides changed in two ways, or that one changed and the other removed. */
    record Clash(List<String> path, JsonNode ours, JsonNode theirs) {}

    private final Side winner;
    private final List<Clash> clashes = new ArrayList<>();

    ValueMerge(Side winner) {
        this.winner = winner;
    }

    List<Clash> clashes() {
        return clashes;
    }

    JsonNode merge(JsonNode base, JsonNode ours, JsonNode theirs) {
        return merge(List.of(), base, ours, theirs);
    }

    /**
     * Merges lists whose entries can be told apart by a key. Where both sides replaced the same entry by others, they meant
     * the one entry, and that is a clash.
     */
    JsonNode mergeList(JsonNode base, JsonNode ours, JsonNode theirs, Function<JsonNode, Object> key) {
        Map<Keyed.Key, JsonNode> old = Keyed.by(base, key);
        Map<Keyed.Key, JsonNode> mine = Keyed.by(ours, key);
        Map<Keyed.Key, JsonNode> other = Keyed.by(theirs, key);
        Set<Keyed.Key> losing = new HashSet<>();
        if (old.keySet().stream().anyMatch(it -> !mine.containsKey(it) && !other.containsKey(it))
                && !onlyIn(mine, old, other).isEmpty()
                && !onlyIn(other, old, mine).isEmpty()) {
            clashes.add(new Clash(List.of(), ours, theirs));
            losing = winner == Side.OURS ? onlyIn(other, old, mine) : onlyIn(mine, old, other);
        }
        ArrayNode merged = FixtureJson.NODES.arrayNode();
        for (Keyed.Key each : Keyed.order(old.keySet(), mine.keySet(), other.keySet())) {
            JsonNode entry = merge(
                    old.getOrDefault(each, FixtureJson.ABSENT),
                    mine.getOrDefault(each, FixtureJson.ABSENT),
                    other.getOrDefault(each, FixtureJson.ABSENT));
            if (!entry.isMissingNode() && !losing.contains(each)) {
                merged.add(entry);
            }
        }
        return merged.isEmpty() ? FixtureJson.ABSENT : merged;
    }

    private static Set<Keyed.Key> onlyIn(Map<Keyed.Key, ?> side, Map<Keyed.Key, ?> base, Map<Keyed.Key, ?> other) {
        return side.keySet().stream()
                .filter(key -> !base.containsKey(key) && !other.containsKey(key))
                .collect(Collectors.toSet());
    }

    private JsonNode merge(List<String> path, JsonNode base, JsonNode ours, JsonNode theirs) {
        if (ours.equals(theirs) || base.equals(theirs)) {
            return ours;
        }
        if (base.equals(ours)) {
            return theirs;
        }
        if (!ours.isObject() || !theirs.isObject()) {
            clashes.add(new Clash(path, ours, theirs));
            return winner == Side.OURS ? ours : theirs;
        }
        ObjectNode merged = FixtureJson.NODES.objectNode();
        for (String key : Keyed.order(keys(base), keys(ours), keys(theirs))) {
            FixtureJson.set(
                    merged,
                    List.of(key),
                    merge(
                            Stream.concat(path.stream(), Stream.of(key)).toList(),
                            base.path(key),
                            ours.path(key),
                            theirs.path(key)));
        }
        return merged;
    }

    static Set<String> keys(JsonNode object) {
        Set<String> keys = new LinkedHashSet<>();
        object.fieldNames().forEachRemaining(keys::add);
        return keys;
    }
}
