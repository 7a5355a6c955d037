package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.level.Fixture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Changes to several levels at once. Levels are named by their keys, and those that are gone are passed over. */
public final class LevelSetEdits {
    private LevelSetEdits() {}

    public static Snapshot delete(Snapshot snapshot, Set<Integer> levels) {
        List<Integer> kept = without(snapshot.keys(), levels);
        if (kept.isEmpty()) {
            throw new RefusedEditException("A world needs at least one level");
        }
        int before =
                without(snapshot.keys().subList(0, snapshot.index()), levels).size();
        return arranged(snapshot, kept, Map.of(), kept.get(Math.min(before, kept.size() - 1)));
    }

    /** Puts the copies together, after the last of the levels. */
    public static Snapshot duplicate(Snapshot snapshot, Set<Integer> levels) {
        List<Fixture> copies = fixtures(snapshot, levels).stream()
                .map(fixture -> (fixture.title() == null ? fixture : fixture.withTitle(fixture.title() + " (copy)"))
                        .withId(fixture.id() + "-copy"))
                .toList();
        return insert(
                snapshot,
                placeAfter(snapshot, levels),
                Arrival.in(snapshot.world(), copies).fixtures());
    }

    /** Adds levels at a place, and shows the first. Their ids are the caller's to make free. */
    public static Snapshot insert(Snapshot snapshot, int place, List<Fixture> fixtures) {
        if (fixtures.isEmpty()) {
            return snapshot;
        }
        Map<Integer, Fixture> added = new LinkedHashMap<>();
        fixtures.forEach(fixture -> added.put(Snapshot.newKey(), fixture));
        List<Integer> keys = new ArrayList<>(snapshot.keys());
        keys.addAll(place, added.keySet());
        return arranged(snapshot, keys, added, keys.get(place));
    }

    /** Moves levels together, so that the first stands at this place, or as near to it as the end allows. */
    public static Snapshot moveTo(Snapshot snapshot, Set<Integer> levels, int place) {
        List<Integer> keys = without(snapshot.keys(), levels);
        keys.addAll(
                Math.max(0, Math.min(place, keys.size())),
                snapshot.keys().stream().filter(levels::contains).toList());
        return arranged(snapshot, keys, Map.of(), snapshot.key());
    }

    /** Moves levels together, into the gap before the level that is now at this place. */
    public static Snapshot moveBefore(Snapshot snapshot, Set<Integer> levels, int place) {
        return moveTo(
                snapshot,
                levels,
                without(snapshot.keys().subList(0, place), levels).size());
    }

    /** Moves each of the levels past its neighbour among those listed. One at the end stays there. */
    public static Snapshot step(Snapshot snapshot, List<Integer> listed, Set<Integer> levels, boolean down) {
        List<Integer> order = new ArrayList<>(listed);
        for (int count = 1; count < order.size(); count++) {
            int from = down ? order.size() - 1 - count : count;
            int to = down ? from + 1 : from - 1;
            if (levels.contains(order.get(from)) && !levels.contains(order.get(to))) {
                Collections.swap(order, from, to);
            }
        }
        return reorder(snapshot, order);
    }

    /** Puts levels in this order, in the places that they hold between them. All others stay where they are. */
    public static Snapshot reorder(Snapshot snapshot, List<Integer> order) {
        Set<Integer> moved = new HashSet<>(order);
        Iterator<Integer> next =
                order.stream().filter(new HashSet<>(snapshot.keys())::contains).iterator();
        List<Integer> keys = new ArrayList<>(snapshot.keys());
        keys.replaceAll(key -> moved.contains(key) ? next.next() : key);
        return arranged(snapshot, keys, Map.of(), snapshot.key());
    }

    public static Snapshot replace(Snapshot snapshot, Map<Integer, Fixture> changed) {
        Snapshot next = arranged(snapshot, snapshot.keys(), changed, snapshot.key());
        return next.withFixture(next.fixture());
    }

    /** Returns the levels, in the file's order. */
    public static List<Fixture> fixtures(Snapshot snapshot, Set<Integer> levels) {
        return List.copyOf(byKey(snapshot, levels).values());
    }

    /** Returns the levels by key, in the file's order. */
    public static Map<Integer, Fixture> byKey(Snapshot snapshot, Set<Integer> levels) {
        Map<Integer, Fixture> found = new LinkedHashMap<>();
        for (int place = 0; place < snapshot.keys().size(); place++) {
            if (levels.contains(snapshot.keys().get(place))) {
                found.put(
                        snapshot.keys().get(place), snapshot.world().fixtures().get(place));
            }
        }
        return found;
    }

    /** Refuses an edit that was worked out for levels which have changed since. */
    public static void requireUnchanged(Snapshot snapshot, Map<Integer, Fixture> seen, String refusal) {
        if (!byKey(snapshot, seen.keySet()).equals(seen)) {
            throw new RefusedEditException(refusal);
        }
    }

    /** Returns the place after the last of the levels, or the end if there are none. */
    public static int placeAfter(Snapshot snapshot, Set<Integer> levels) {
        int place = snapshot.keys().size();
        while (place > 0 && !levels.contains(snapshot.keys().get(place - 1))) {
            place--;
        }
        return place == 0 ? snapshot.keys().size() : place;
    }

    private static List<Integer> without(List<Integer> keys, Set<Integer> levels) {
        return keys.stream().filter(key -> !levels.contains(key)).collect(Collectors.toCollection(ArrayList::new));
    }

    private static Snapshot arranged(Snapshot snapshot, List<Integer> keys, Map<Integer, Fixture> fresh, int shown) {
        Map<Integer, Fixture> all = byKey(snapshot, new HashSet<>(keys));
        all.putAll(fresh);
        return new Snapshot(
                snapshot.world()
                        .withFixtures(keys.stream()
                                .map(key -> Objects.requireNonNull(all.get(key)))
                                .toList()),
                keys,
                keys.indexOf(shown),
                shown == snapshot.key() ? snapshot.selection() : Selection.NONE);
    }
}
