package dev.miau.editor.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges the grids and the things of two versions of a level. */
final class ThingMerge {
    /** Keys that together are one value: to take x from one side and y from the other would give a cell that neither chose. */
    private static final List<List<String>> WHOLES = List.of(List.of("x", "y"), List.of("kind", "text", "noun"));

    private final MergedLines columns;
    private final MergedLines rows;
    private final ArrayNode things = FixtureJson.NODES.arrayNode();
    private final List<Conflict> conflicts = new ArrayList<>();
    private final Map<String, String> newIds = new LinkedHashMap<>();
    private final Map<Cell, Set<Side>> placers = new TreeMap<>();

    ThingMerge(Level base, Level ours, Level theirs, LineMap.Guess guess) {
        columns = new MergedLines(LineMap.of(base, ours, false, guess), LineMap.of(base, theirs, false, guess));
        rows = new MergedLines(LineMap.of(base, ours, true, guess), LineMap.of(base, theirs, true, guess));
        Map<Keyed.Key, JsonNode> old = inSlots(base, null);
        Map<Keyed.Key, JsonNode> mine = inSlots(ours, Side.OURS);
        Ids ids = new Ids(Stream.of(base, ours, theirs)
                .flatMap(level -> level.things().stream())
                .toList());
        Map<Keyed.Key, JsonNode> other = withOwnIds(inSlots(theirs, Side.THEIRS), old, mine, ids);
        for (Keyed.Key key : Keyed.order(old.keySet(), mine.keySet(), other.keySet())) {
            merge(
                    old.getOrDefault(key, FixtureJson.ABSENT),
                    mine.getOrDefault(key, FixtureJson.ABSENT),
                    other.getOrDefault(key, FixtureJson.ABSENT));
        }
    }

    int width() {
        return columns.size();
    }

    int height() {
        return rows.size();
    }

    ArrayNode things() {
        return things;
    }

    List<Conflict> conflicts() {
        return conflicts;
    }

    /** Returns the cells in which each side put something that the other did not, so that neither has seen the stack. */
    List<Cell> newStacks() {
        return placers.entrySet().stream()
                .filter(cell -> cell.getValue().size() > 1)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns the ids that things of theirs have in the merge, by those that they had. */
    Map<String, String> newIds() {
        return newIds;
    }

    private Map<Keyed.Key, JsonNode> inSlots(Level level, @Nullable Side side) {
        JsonNode all = FixtureJson.of(Fixture.of(level)).path("level").path("objects");
        all.forEach(thing -> ((ObjectNode) thing)
                .put("x", columns.slot(side, thing.path("x").asInt()))
                .put("y", rows.slot(side, thing.path("y").asInt())));
        return Keyed.by(all, thing -> thing.path("id").asText());
    }

    /** What both added in one cell is one thing, whatever its ids. Different things that both added under one id are two. */
    private Map<Keyed.Key, JsonNode> withOwnIds(
            Map<Keyed.Key, JsonNode> theirs, Map<Keyed.Key, JsonNode> base, Map<Keyed.Key, JsonNode> ours, Ids ids) {
        Map<List<?>, Deque<Keyed.Key>> added = new HashMap<>();
        Predicate<Keyed.Key> isShared = key -> ours.containsKey(key)
                && theirs.containsKey(key)
                && look(ours.getOrDefault(key, FixtureJson.ABSENT))
                        .equals(look(theirs.getOrDefault(key, FixtureJson.ABSENT)));
        ours.forEach((key, thing) -> {
            if (!base.containsKey(key) && !isShared.test(key)) {
                added.computeIfAbsent(look(thing), any -> new ArrayDeque<>(1)).add(key);
            }
        });
        Map<Keyed.Key, JsonNode> renamed = new LinkedHashMap<>();
        theirs.forEach((key, thing) -> {
            Keyed.Key own = key;
            if (!base.containsKey(key) && !isShared.test(key)) {
                Keyed.Key twin =
                        added.getOrDefault(look(thing), new ArrayDeque<>(0)).poll();
                Thing parsed = ours.containsKey(key) ? Conflict.thing(thing).orElseThrow() : null;
                own = twin != null
                        ? twin
                        : parsed != null ? new Keyed.Key(ids.next(parsed.kind(), parsed.name()), 0) : key;
            }
            if (!own.equals(key)) {
                newIds.put(key.name().toString(), own.name().toString());
            }
            renamed.put(
                    own,
                    own.equals(key)
                            ? thing
                            : ((ObjectNode) thing)
                                    .deepCopy()
                                    .put("id", own.name().toString()));
        });
        return renamed;
    }

    private static List<?> look(JsonNode thing) {
        return List.of(Conflict.thing(thing).orElseThrow().withId(""));
    }

    private void merge(JsonNode base, JsonNode ours, JsonNode theirs) {
        JsonNode common = withoutClashingWholes(base, ours, theirs);
        ValueMerge forUs = new ValueMerge(Side.OURS);
        JsonNode merged = forUs.merge(common, ours, theirs);
        if (!forUs.clashes().isEmpty()) {
            conflict(base, merged, new ValueMerge(Side.THEIRS).merge(common, ours, theirs));
        } else if (lostLine(merged) != null) {
            conflict(base, ours, theirs);
        } else if (!merged.isMissingNode()) {
            things.add(onGrid(merged));
            if (!isInSameSlot(ours, theirs)) {
                placers.computeIfAbsent(
                                Conflict.thing(onGrid(merged)).orElseThrow().cell(), cell -> EnumSet.noneOf(Side.class))
                        .add(isInSameSlot(merged, ours) ? Side.OURS : Side.THEIRS);
            }
        }
    }

    private static boolean isInSameSlot(JsonNode one, JsonNode other) {
        return one.path("x").equals(other.path("x")) && one.path("y").equals(other.path("y"));
    }

    /** Where both changed a whole, the base is made to agree with neither in any part of it. */
    private static JsonNode withoutClashingWholes(JsonNode base, JsonNode ours, JsonNode theirs) {
        JsonNode common = base;
        for (List<String> whole : WHOLES) {
            if (base.isObject()
                    && Stream.of(ours, theirs)
                            .allMatch(side -> whole.stream()
                                    .anyMatch(key -> !side.path(key).equals(base.path(key))))) {
                ObjectNode copy = common.deepCopy();
                whole.forEach(copy::putArray);
                common = copy;
            }
        }
        return common;
    }

    private void conflict(JsonNode base, JsonNode ours, JsonNode theirs) {
        JsonNode held = ours.isMissingNode() ? theirs : ours;
        things.add(onGrid(held));
        Thing thing = Conflict.thing(held).orElseThrow();
        String about = ChangeText.name(thing) + " (" + thing.id() + "): ours " + fate(base, ours, theirs)
                + ", and theirs " + fate(base, theirs, ours);
        conflicts.add(Conflict.ofThing(about, thing.id(), onGrid(ours), onGrid(theirs)));
    }

    private String fate(JsonNode base, JsonNode own, JsonNode other) {
        String deleted = lostLine(other);
        if (own.isMissingNode()) {
            return deleted != null ? "deleted its " + deleted : "removed it";
        }
        Thing now = Conflict.thing(onGrid(own)).orElseThrow();
        Thing was = Conflict.thing(base).orElse(null);
        String place = (lostLine(own) == null ? "" : "next to ") + now.cell();
        if (was == null) {
            return "added it " + (lostLine(own) == null ? "at " : "") + place;
        }
        List<String> changes = new ArrayList<>();
        if (!was.cell().equals(Conflict.thing(own).orElseThrow().cell())) {
            changes.add("moved it " + (lostLine(own) == null ? "to " : "") + place);
        }
        if (was.kind() != now.kind() || !was.name().equals(now.name())) {
            changes.add("made it " + ChangeText.name(now));
        }
        for (String key : Keyed.order(Set.of(), ValueMerge.keys(base), ValueMerge.keys(own))) {
            if (WHOLES.stream().noneMatch(whole -> whole.contains(key))
                    && !own.path(key).equals(base.path(key))) {
                changes.add("set " + ChangeText.key(key) + " to " + ChangeText.value(own.path(key)));
            }
        }
        return changes.isEmpty() ? "deleted that " + deleted : Phrases.list(changes);
    }

    /** Says whether a thing stands in a row or a column that one side deleted. */
    private @Nullable String lostLine(JsonNode thing) {
        return thing.isMissingNode()
                ? null
                : columns.isDeleted(thing.path("x").asInt())
                        ? "column"
                        : rows.isDeleted(thing.path("y").asInt()) ? "row" : null;
    }

    private JsonNode onGrid(JsonNode thing) {
        return thing instanceof ObjectNode object
                ? object.deepCopy()
                        .put("x", columns.line(thing.path("x").asInt()))
                        .put("y", rows.line(thing.path("y").asInt()))
                : thing;
    }
}
