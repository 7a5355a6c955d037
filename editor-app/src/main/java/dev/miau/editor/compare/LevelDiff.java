package dev.miau.editor.compare;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What differs between two versions of a level. Things are matched by id, and one that only gave way to a new row or column has
 * not changed.
 *
 * @param columns which became which
 * @param rows the same
 * @param added things that are new
 * @param removed things that are gone, as they were
 * @param changed things that differ, as they are now
 * @param changes all of it, and the other fields, as an author would list it
 */
public record LevelDiff(
        Fixture before,
        Fixture after,
        LineMap columns,
        LineMap rows,
        List<Thing> added,
        List<Thing> removed,
        List<Thing> changed,
        List<Change> changes) {

    public static LevelDiff of(Fixture before, Fixture after) {
        LineMap columns = LineMap.of(before.level(), after.level(), false, LineMap.Guess.LAST);
        LineMap rows = LineMap.of(before.level(), after.level(), true, LineMap.Guess.LAST);
        Map<Keyed.Key, Thing> old = Keyed.by(before.level().things(), Thing::id);
        List<Thing> added = new ArrayList<>();
        List<ThingChanges.Pair> pairs = new ArrayList<>();
        Keyed.by(after.level().things(), Thing::id).forEach((key, thing) -> {
            Thing was = old.remove(key);
            if (was == null) {
                added.add(thing);
                return;
            }
            boolean lost = columns.isDeleted(was.cell().x())
                    || rows.isDeleted(was.cell().y());
            Cell due = new Cell(
                    columns.place(was.cell().x()), rows.place(was.cell().y()));
            ThingChanges.Pair pair = new ThingChanges.Pair(was, thing, lost ? null : due);
            if (pair.isMoved() || pair.isAltered()) {
                pairs.add(pair);
            }
        });
        List<Thing> removed = List.copyOf(old.values());
        List<Change> changes = new ArrayList<>();
        Set<Thing> loose = new LinkedHashSet<>(removed);
        lines(columns, false, loose, changes);
        lines(rows, true, loose, changes);
        changes.addAll(ThingChanges.of(before.level(), after.level(), added, List.copyOf(loose), pairs));
        changes.addAll(FieldChanges.of(before, after));
        return new LevelDiff(
                before,
                after,
                columns,
                rows,
                added,
                removed,
                pairs.stream().map(ThingChanges.Pair::after).toList(),
                changes);
    }

    /** Returns whether two versions say the same. The order of things and of keys means nothing. */
    public static boolean isSame(Fixture one, Fixture other) {
        return one.equals(other)
                || (one.level().things().size() == other.level().things().size()
                        && of(one, other).changes.isEmpty());
    }

    /** Returns the rules that hold at the start now, and did not. */
    public List<Rule> rulesGained() {
        return rulesOnlyIn(after, before);
    }

    public List<Rule> rulesLost() {
        return rulesOnlyIn(before, after);
    }

    /** Returns where an old cell is now, or the nearest if its row or column is gone. */
    public Cell place(Cell old) {
        Cell cell = new Cell(columns.place(old.x()), rows.place(old.y()));
        return before.level().contains(old)
                ? new Cell(Math.min(cell.x(), columns.size() - 1), Math.min(cell.y(), rows.size() - 1))
                : cell;
    }

    /**
     * Returns the newer version without one of its changes.
     *
     * @throws UnmergeableException if that would be past a limit
     */
    public Fixture without(Change change) {
        Fixture reverted = Reverts.without(this, change);
        // The very same value, so that the file's text comes back too.
        return isSame(before, reverted) ? before : reverted;
    }

    private static List<Rule> rulesOnlyIn(Fixture one, Fixture other) {
        Ledger without = Ledger.of(other.level());
        return Ledger.of(one.level()).rules().stream()
                .filter(rule -> !without.holds(rule))
                .toList();
    }

    private static void lines(LineMap map, boolean isRow, Set<Thing> removed, List<Change> changes) {
        Map<Integer, List<Thing>> byLine = removed.stream()
                .collect(Collectors.groupingBy(
                        thing -> isRow ? thing.cell().y() : thing.cell().x()));
        map.inserted().forEach(index -> changes.add(new Change.Inserted(isRow, index)));
        for (int index : map.deleted()) {
            List<Thing> inside = byLine.getOrDefault(index, List.of());
            inside.forEach(removed::remove);
            changes.add(new Change.Deleted(isRow, index, inside));
        }
    }
}
