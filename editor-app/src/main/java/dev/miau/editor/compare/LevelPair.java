package dev.miau.editor.compare;

import dev.miau.editor.text.Phrases;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A level that differs between two versions of a world.
 *
 * @param before null if it is new
 * @param after null if it is gone
 * @param place its index in the newer world, or for one that is gone, where it would go back in
 * @param moved whether it stands elsewhere among the others
 */
public record LevelPair(@Nullable Fixture before, @Nullable Fixture after, int place, boolean moved) {
    /** Matches levels by id, and returns those that differ, in the newer order. */
    public static List<LevelPair> differing(
            List<Fixture> before, List<Fixture> after, BiPredicate<Fixture, Fixture> isSame) {
        Map<Keyed.Key, Fixture> old = Keyed.by(before, Fixture::id);
        Map<Keyed.Key, Fixture> now = Keyed.by(after, Fixture::id);
        Set<Keyed.Key> moved = Keyed.moved(old.keySet(), now.keySet());
        List<LevelPair> pairs = new ArrayList<>();
        int place = 0;
        for (Keyed.Key key : Keyed.order(now.keySet(), now.keySet(), withoutMoves(old.keySet(), moved))) {
            Fixture was = old.get(key);
            Fixture is = now.get(key);
            if (was == null || is == null || moved.contains(key) || !isSame.test(was, is)) {
                pairs.add(new LevelPair(was, is, place, moved.contains(key)));
            }
            place += is == null ? 0 : 1;
        }
        return pairs;
    }

    /** Does the same with two files, whose things may have no ids of their own. */
    public static List<LevelPair> differing(WorldFile before, WorldFile after) {
        return differing(before.world().fixtures(), after.world().fixtures(), LevelDiff::isSame).stream()
                .map(pair -> pair.before == null || pair.after == null || after.namesEveryThing(pair.place)
                        ? pair
                        : new LevelPair(
                                pair.before, UnnamedThings.matched(pair.after, pair.before), pair.place, pair.moved))
                .filter(pair -> pair.before == null
                        || pair.after == null
                        || pair.moved
                        || !LevelDiff.isSame(pair.before, pair.after))
                .toList();
    }

    /** Returns a phrase such as "1 level added and 2 levels changed". */
    public static String summary(List<LevelPair> pairs) {
        Map<String, Long> counts =
                pairs.stream().collect(Collectors.groupingBy(LevelPair::change, TreeMap::new, Collectors.counting()));
        return pairs.isEmpty()
                ? "No level differs"
                : Phrases.list(counts.entrySet().stream()
                        .map(it -> Phrases.count(it.getValue(), "level") + " " + it.getKey())
                        .toList());
    }

    /** Returns the newer version, or else the older. */
    public Fixture fixture() {
        return Objects.requireNonNull(after != null ? after : before);
    }

    /** Returns "added", "removed" or "changed". */
    public String change() {
        return before == null ? "added" : after == null ? "removed" : "changed";
    }

    /** Returns what differs, if the level is in both. */
    public Optional<LevelDiff> diff() {
        return before == null || after == null ? Optional.empty() : Optional.of(LevelDiff.of(before, after));
    }

    private static Set<Keyed.Key> withoutMoves(Set<Keyed.Key> keys, Set<Keyed.Key> moved) {
        Set<Keyed.Key> still = new LinkedHashSet<>(keys);
        still.removeAll(moved);
        return still;
    }
}
