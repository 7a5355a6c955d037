package dev.miau.editor.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Matches the entries of lists by a key, such as an id. */
final class Keyed {
    /** Where a list has a key several times, its entries are matched in their order. */
    record Key(Object name, int repeat) {}

    private Keyed() {}

    static <T> Map<Key, T> by(Iterable<T> entries, Function<T, Object> name) {
        Map<Key, T> keyed = new LinkedHashMap<>();
        Map<Object, Integer> repeats = new HashMap<>();
        for (T entry : entries) {
            Object own = name.apply(entry);
            Key first = new Key(own, 0);
            keyed.put(keyed.containsKey(first) ? new Key(own, repeats.merge(own, 1, Integer::sum)) : first, entry);
        }
        return keyed;
    }

    /** Returns the keys of both sides: in our order, unless only they changed it. What only one side has stays after what it followed. */
    static <K> List<K> order(Set<K> base, Set<K> ours, Set<K> theirs) {
        return isReordered(base, ours) || !isReordered(base, theirs)
                ? weave(base, ours, theirs)
                : weave(base, theirs, ours);
    }

    static <K> boolean isReordered(Set<K> before, Set<K> after) {
        return !before.stream()
                .filter(after::contains)
                .toList()
                .equals(after.stream().filter(before::contains).toList());
    }

    /** Returns the fewest keys that must have moved for the order to be as it is. */
    static <K> Set<K> moved(Set<K> before, Set<K> after) {
        Map<K, Integer> places = new HashMap<>();
        before.forEach(key -> places.put(key, places.size()));
        List<K> kept = after.stream().filter(before::contains).toList();
        // The rest is the longest increasing subsequence.
        TreeMap<Integer, K> ends = new TreeMap<>();
        Map<K, K> previous = new HashMap<>();
        for (K key : kept) {
            int place = Objects.requireNonNull(places.get(key));
            Optional.ofNullable(ends.lowerEntry(place)).ifPresent(lower -> previous.put(key, lower.getValue()));
            Optional.ofNullable(ends.higherKey(place)).ifPresent(ends::remove);
            ends.put(place, key);
        }
        Set<K> moved = new HashSet<>(kept);
        for (K key = ends.isEmpty() ? null : ends.lastEntry().getValue(); key != null; key = previous.get(key)) {
            moved.remove(key);
        }
        return moved;
    }

    private static <K> List<K> weave(Set<K> base, Set<K> leading, Set<K> other) {
        Map<Optional<K>, List<K>> after = new HashMap<>();
        Optional<K> anchor = Optional.empty();
        for (K key : other) {
            if (leading.contains(key)) {
                anchor = Optional.of(key);
            } else {
                after.computeIfAbsent(anchor, any -> new ArrayList<>()).add(key);
            }
        }
        List<K> order = new ArrayList<>();
        List<K> waiting = after.getOrDefault(Optional.empty(), List.of());
        for (K key : leading) {
            // Where both added at one place, the leading side's come first.
            if (other.contains(key) || base.contains(key)) {
                order.addAll(waiting);
                waiting = after.getOrDefault(Optional.of(key), List.of());
            }
            order.add(key);
        }
        order.addAll(waiting);
        return order;
    }
}
