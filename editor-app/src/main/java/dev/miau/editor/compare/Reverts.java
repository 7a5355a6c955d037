package dev.miau.editor.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes one change back, and leaves the others. */
final class Reverts {
    private Reverts() {}

    static Fixture without(LevelDiff diff, Change change) {
        Level level = diff.after().level();
        if (change instanceof Change.Fields fields) {
            ObjectNode old = FixtureJson.withoutThings(diff.before());
            ObjectNode now = FixtureJson.withoutThings(diff.after());
            fields.paths().forEach(path -> FixtureJson.set(now, path, FixtureJson.at(old, path)));
            Fixture reverted = FixtureJson.toFixture(inOrderOf(old, now));
            return reverted.withLevel(reverted.level().withThings(level.things()));
        }
        if (change instanceof Change.Things things) {
            return with(diff, level, restored(diff, things.after(), things.before()));
        }
        return change instanceof Change.Inserted line
                ? withoutLine(diff, line)
                : withLine(diff, (Change.Deleted) change);
    }

    /** What was added in the line goes with it, and what was moved there goes back. */
    private static Fixture withoutLine(LevelDiff diff, Change.Inserted line) {
        Level level = diff.after().level();
        List<Thing> inside = level.things().stream()
                .filter(thing -> lineOf(thing, line.isRow()) == line.index())
                .toList();
        Set<String> ids = inside.stream().map(Thing::id).collect(Collectors.toSet());
        List<Thing> things = restored(
                diff,
                inside,
                diff.before().level().things().stream()
                        .filter(thing -> ids.contains(thing.id()))
                        .toList());
        Level smaller = resized(level, line.isRow(), -1);
        return with(diff, smaller, shifted(things, line.isRow(), Math.max(1, line.index()), -1));
    }

    private static Fixture withLine(LevelDiff diff, Change.Deleted line) {
        int index = (line.isRow() ? diff.rows() : diff.columns()).place(line.index());
        List<Thing> things = new ArrayList<>(shifted(diff.after().level().things(), line.isRow(), index, 1));
        for (Thing thing : line.things()) {
            Cell near = diff.place(thing.cell());
            things.add(thing.withCell(line.isRow() ? new Cell(near.x(), index) : new Cell(index, near.y())));
        }
        return with(diff, resized(diff.after().level(), line.isRow(), 1), things);
    }

    private static List<Thing> restored(LevelDiff diff, List<Thing> leaving, List<Thing> returning) {
        Set<Thing> gone = Set.copyOf(leaving);
        return Stream.concat(
                        diff.after().level().things().stream().filter(thing -> !gone.contains(thing)),
                        returning.stream().map(thing -> thing.withCell(diff.place(thing.cell()))))
                .toList();
    }

    /** Things take the places in the file that they had. */
    private static Fixture with(LevelDiff diff, Level level, List<Thing> things) {
        Map<Keyed.Key, Thing> all = Keyed.by(things, Thing::id);
        Set<Keyed.Key> old = Keyed.by(diff.before().level().things(), Thing::id).keySet();
        List<Keyed.Key> order = Keyed.order(
                Set.of(), Keyed.by(diff.after().level().things(), Thing::id).keySet(), old);
        return diff.after()
                .withLevel(level.withThings(Stream.concat(order.stream(), all.keySet().stream())
                        .distinct()
                        .map(all::get)
                        .filter(Objects::nonNull)
                        .toList()));
    }

    private static ObjectNode inOrderOf(ObjectNode old, ObjectNode now) {
        ObjectNode ordered = FixtureJson.NODES.objectNode();
        Keyed.order(Set.of(), ValueMerge.keys(old), ValueMerge.keys(now))
                .forEach(key -> FixtureJson.set(ordered, List.of(key), now.path(key)));
        return ordered;
    }

    private static Level resized(Level level, boolean isRow, int more) {
        int size = (isRow ? level.height() : level.width()) + more;
        if (size < 1 || size > Limits.SIDE) {
            throw new UnmergeableException("a level has 1 to " + Limits.SIDE + " rows and columns");
        }
        return isRow ? level.withSize(level.width(), size) : level.withSize(size, level.height());
    }

    private static List<Thing> shifted(List<Thing> things, boolean isRow, int from, int by) {
        return things.stream()
                .map(thing -> lineOf(thing, isRow) < from
                        ? thing
                        : thing.withCell(thing.cell().plus(isRow ? 0 : by, isRow ? by : 0)))
                .toList();
    }

    private static int lineOf(Thing thing, boolean isRow) {
        return isRow ? thing.cell().y() : thing.cell().x();
    }
}
