package dev.miau.editor.compare;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Sentence;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers changed things as an author made the changes: a sentence at a time, or a stroke of one noun. */
final class ThingChanges {
    /** A thing in both versions, and where it would be had it stayed. That is null if its row or column is gone. */
    record Pair(Thing before, Thing after, @Nullable Cell due) {
        boolean isMoved() {
            return !after.cell().equals(due);
        }

        boolean isAltered() {
            return before.kind() != after.kind()
                    || !before.name().equals(after.name())
                    || !fields(before).equals(fields(after));
        }

        Cell shift() {
            Cell from = Objects.requireNonNullElse(due, before.cell());
            return after.cell().plus(-from.x(), -from.y());
        }
    }

    /** Things that belong together, and their sentence if they are one. */
    private record Group(List<Thing> things, @Nullable String sentence) {
        String name() {
            return sentence != null ? sentence : ChangeText.tally(things);
        }

        String cells() {
            return sentence != null
                    ? things.get(0).cell().toString()
                    : Phrases.list(
                            things.stream().map(Thing::cell).sorted().distinct().toList());
        }
    }

    private ThingChanges() {}

    static List<Change> of(Level before, Level after, List<Thing> added, List<Thing> removed, List<Pair> pairs) {
        List<Change> changes = new ArrayList<>();
        Map<Cell, Map<Thing, Pair>> byShift = new LinkedHashMap<>();
        Map<String, List<Pair>> altered = new LinkedHashMap<>();
        for (Pair pair : pairs) {
            if (pair.isAltered()) {
                altered.computeIfAbsent(alteration(pair), any -> new ArrayList<>())
                        .add(pair);
            } else {
                byShift.computeIfAbsent(pair.shift(), any -> new LinkedHashMap<>())
                        .put(pair.after, pair);
            }
        }
        Map<Cell, List<Sentence>> sentences = added.isEmpty() && pairs.isEmpty() ? Map.of() : sentences(after);
        for (Map<Thing, Pair> together : byShift.values()) {
            for (Group group : groups(together.keySet(), sentences)) {
                List<Thing> old = group.things.stream()
                        .map(thing -> Objects.requireNonNull(together.get(thing)).before)
                        .toList();
                changes.add(new Change.Things(
                        group.name() + " moved from " + new Group(old, group.sentence).cells() + " to " + group.cells(),
                        old,
                        group.things));
            }
        }
        altered.forEach((how, alike) -> {
            List<Thing> old = alike.stream().map(Pair::before).toList();
            changes.add(new Change.Things(
                    ChangeText.tally(old) + " at " + new Group(old, null).cells() + " " + how,
                    old,
                    alike.stream().map(Pair::after).toList()));
        });
        groups(added, sentences)
                .forEach(group -> changes.add(
                        new Change.Things(group.name() + " added at " + group.cells(), List.of(), group.things)));
        groups(removed, removed.isEmpty() ? Map.of() : sentences(before))
                .forEach(group -> changes.add(
                        new Change.Things(group.name() + " removed from " + group.cells(), group.things, List.of())));
        return changes;
    }

    private static String alteration(Pair pair) {
        List<String> parts = new ArrayList<>();
        if (pair.before.kind() != pair.after.kind() || !pair.before.name().equals(pair.after.name())) {
            parts.add("became " + ChangeText.name(pair.after));
        }
        if (pair.isMoved()) {
            parts.add("moved to " + pair.after.cell());
        }
        Map<String, JsonNode> old = fields(pair.before);
        Map<String, JsonNode> now = fields(pair.after);
        for (String key : Keyed.order(Set.of(), old.keySet(), now.keySet())) {
            if (!Objects.equals(old.get(key), now.get(key))) {
                parts.add("had " + ChangeText.key(key) + " set to "
                        + ChangeText.value(now.getOrDefault(key, FixtureJson.ABSENT)));
            }
        }
        return Phrases.list(parts);
    }

    private static Map<String, JsonNode> fields(Thing thing) {
        Map<String, JsonNode> fields = new LinkedHashMap<>();
        thing.extras()
                .unknownFields()
                .forEach((key, json) -> fields.put(key, FixtureJson.parse(json.getBytes(StandardCharsets.UTF_8))));
        return fields;
    }

    private static Map<Cell, List<Sentence>> sentences(Level level) {
        return Ledger.of(level).sentences().stream()
                .collect(Collectors.groupingBy(sentence -> sentence.span().start()));
    }

    private static List<Group> groups(Collection<Thing> things, Map<Cell, List<Sentence>> sentences) {
        Set<Thing> left = new LinkedHashSet<>(things);
        List<Group> groups = new ArrayList<>();
        for (Cell start : things.stream().map(Thing::cell).distinct().toList()) {
            for (Sentence sentence : sentences.getOrDefault(start, List.of())) {
                if (IntStream.range(0, sentence.span().length())
                        .allMatch(offset -> left.containsAll(sentence.choices(offset)))) {
                    List<Thing> words = IntStream.range(0, sentence.span().length())
                            .mapToObj(sentence::choices)
                            .flatMap(List::stream)
                            .toList();
                    words.forEach(left::remove);
                    groups.add(new Group(words, WordText.quote(sentence)));
                }
            }
        }
        left.stream()
                .collect(Collectors.groupingBy(ChangeText::name, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(alike -> groups.add(new Group(alike, null)));
        return groups;
    }
}
