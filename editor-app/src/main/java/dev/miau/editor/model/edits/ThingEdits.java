package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Placing, erasing, moving and changing things. Those that stay keep their order, so that a diff stays small. */
public final class ThingEdits {
    private record Spot(Stamp stamp, Cell cell) {
        static Spot of(Thing thing) {
            return new Spot(Stamp.of(thing), thing.cell());
        }
    }

    private ThingEdits() {}

    /**
     * Adds things under new ids, but not to a cell that already has their like.
     *
     * @param replace whether everything else in their cells is removed
     */
    public static Snapshot place(Snapshot snapshot, List<Thing> placed, boolean replace) {
        Level level = snapshot.level();
        Set<Cell> cells = new HashSet<>();
        Set<Spot> wanted = new HashSet<>();
        for (Thing thing : onGrid(placed, level)) {
            cells.add(thing.cell());
            wanted.add(Spot.of(thing));
        }
        List<Thing> things = new ArrayList<>(level.things().size() + placed.size());
        Set<Spot> present = new HashSet<>();
        for (Thing thing : level.things()) {
            if (!cells.contains(thing.cell())) {
                things.add(thing);
            } else if (!replace || wanted.contains(Spot.of(thing))) {
                things.add(thing);
                present.add(Spot.of(thing));
            }
        }
        Ids ids = freshIds(snapshot);
        for (Thing thing : placed) {
            if (level.contains(thing.cell()) && !present.contains(Spot.of(thing))) {
                things.add(thing.withId(ids.next(thing.kind(), thing.name())));
            }
        }
        return snapshot.withThings(things);
    }

    /** Writes MIAU IS YOU at the top left, and puts a cat in the middle. A level that is too small grows. */
    public static Snapshot startWithCat(Snapshot snapshot) {
        Level level = snapshot.level()
                .withSize(
                        Math.max(3, snapshot.level().width()),
                        Math.max(2, snapshot.level().height()));
        return place(
                snapshot.withLevel(level),
                List.of(
                        Stamp.word("MIAU").at(new Cell(0, 0)),
                        Stamp.word(Words.IS).at(new Cell(1, 0)),
                        Stamp.word(Property.YOU.name()).at(new Cell(2, 0)),
                        Stamp.object("MIAU").at(new Cell(level.width() / 2, level.height() / 2))),
                false);
    }

    /** Adds a thing even if its cell has its like, which an author may want. */
    public static Snapshot add(Snapshot snapshot, Thing thing) {
        List<Thing> things = new ArrayList<>(snapshot.level().things());
        things.add(thing.withId(freshIds(snapshot).next(thing.kind(), thing.name())));
        return snapshot.withThings(things);
    }

    public static Snapshot erase(Snapshot snapshot, Predicate<Thing> removed) {
        return snapshot.withThings(
                snapshot.level().things().stream().filter(removed.negate()).toList());
    }

    /** Swaps one thing for another, or with null removes it. Of two that are equal in all, it takes the later. */
    public static Snapshot change(Snapshot snapshot, Thing old, @Nullable Thing changed) {
        List<Thing> things = new ArrayList<>(snapshot.level().things());
        int place = things.lastIndexOf(old);
        if (place < 0) {
            return snapshot;
        }
        if (changed == null) {
            things.remove(place);
        } else {
            things.set(place, changed);
        }
        return snapshot.withThings(things);
    }

    public static Snapshot changeId(Snapshot snapshot, Thing thing, String typed) {
        String id = typed.strip();
        if (id.isEmpty()) {
            throw new RefusedEditException("A thing needs an id");
        }
        for (Thing other : snapshot.level().things()) {
            if (other.id().equals(id) && !id.equals(thing.id())) {
                throw new RefusedEditException("The id " + id + " is taken by the thing at " + other.cell());
            }
        }
        Snapshot changed = change(snapshot, thing, thing.withId(id));
        boolean hasNamesake =
                changed.level().things().stream().anyMatch(other -> other.id().equals(thing.id()));
        return hasNamesake
                ? changed
                : changed.withFixture(IntentEdits.renameId(changed.fixture(), thing.id(), id)
                        .withExpected(ExpectedRenames.ofId(changed.fixture().expected(), thing.id(), id)));
    }

    /** Moves the selected things, keeping their ids, as far in that direction as the grid allows. */
    public static Snapshot moveSelection(Snapshot snapshot, int dx, int dy) {
        Selection selection = selectionOnGrid(snapshot);
        Level level = snapshot.level();
        Area bounds = Area.around(selection.things()).orElse(null);
        if (bounds == null) {
            return snapshot;
        }
        int x = Math.max(-bounds.left(), Math.min(dx, level.width() - 1 - bounds.right()));
        int y = Math.max(-bounds.top(), Math.min(dy, level.height() - 1 - bounds.bottom()));
        Set<Thing> moved = new HashSet<>();
        List<Thing> things = new ArrayList<>(level.things());
        things.replaceAll(thing -> {
            if (!selection.things().contains(thing)) {
                return thing;
            }
            Thing there = thing.withCell(thing.cell().plus(x, y));
            moved.add(there);
            return there;
        });
        Area box = selection.box();
        return snapshot.withSelection(
                        new Selection(moved, selection.cursor().plus(x, y), box == null ? null : box.plus(x, y)))
                .withThings(things);
    }

    /** Returns the selection as a small board of its own, or null if nothing is selected. */
    public static @Nullable Level cutOut(Snapshot snapshot) {
        Selection selection = selectionOnGrid(snapshot);
        if (selection.things().isEmpty()) {
            return null;
        }
        Area bounds = selection.bounds().orElseThrow();
        return Level.empty("clipboard", bounds.width(), bounds.height())
                .withThings(snapshot.level().things().stream()
                        .filter(selection.things()::contains)
                        .map(thing -> thing.withCell(thing.cell().plus(-bounds.left(), -bounds.top())))
                        .toList());
    }

    /**
     * Places a board with its corner as near to a cell as it fits, and selects what is new. A level that is too small
     * for it grows.
     */
    public static Snapshot paste(Snapshot snapshot, Level board, Cell near, boolean replace) {
        Level old = snapshot.level();
        Level grown = old.withSize(Math.max(old.width(), board.width()), Math.max(old.height(), board.height()));
        Cell corner = new Area(0, 0, grown.width() - board.width(), grown.height() - board.height()).clamp(near);
        List<Thing> placed = board.things().stream()
                .map(thing -> thing.withCell(thing.cell().plus(corner.x(), corner.y())))
                .toList();
        Snapshot pasted = place(snapshot.withLevel(grown), placed, replace);
        Set<Thing> added = new HashSet<>(pasted.level().things());
        old.things().forEach(added::remove);
        return pasted.withSelection(new Selection(added, corner, Area.of(board).plus(corner.x(), corner.y())));
    }

    /** Puts a copy of the selection on the first side of it that has room. */
    public static Snapshot duplicate(Snapshot snapshot) {
        Level copy = cutOut(snapshot);
        if (copy == null) {
            return snapshot;
        }
        Area bounds = selectionOnGrid(snapshot).bounds().orElseThrow();
        Area grid = Area.of(snapshot.level());
        Area place = Stream.of(Move.RIGHT, Move.DOWN, Move.LEFT, Move.UP)
                .map(side -> bounds.plus(side.dx() * bounds.width(), side.dy() * bounds.height()))
                .filter(area -> grid.union(area).equals(grid))
                .findFirst()
                .orElseThrow(() -> new RefusedEditException(
                        "There is no room for a copy beside the selection. Resize the level, or copy and paste"));
        return paste(snapshot, copy, place.corner(), false);
    }

    /** An id that a claim still names is not given again, or the claim would pass to an unrelated thing unseen. */
    private static Ids freshIds(Snapshot snapshot) {
        List<Thing> claimed = snapshot.fixture().intent().claims().stream()
                .flatMap(claim -> Stream.ofNullable(claim.fields().get(Claim.Field.ID)))
                .map(id -> new Thing(id, Thing.Kind.OBJECT, "", new Cell(0, 0)))
                .toList();
        List<Thing> things = snapshot.level().things();
        return new Ids(
                claimed.isEmpty()
                        ? things
                        : Stream.concat(things.stream(), claimed.stream()).toList());
    }

    /** A selected thing that is off the grid would stretch the selection past any size that a level can have. */
    static Selection selectionOnGrid(Snapshot snapshot) {
        Selection all = snapshot.selection();
        List<Thing> things = onGrid(all.things(), snapshot.level());
        return things.size() == all.things().size() ? all : new Selection(Set.copyOf(things), all.cursor(), all.box());
    }

    private static List<Thing> onGrid(Collection<Thing> things, Level level) {
        return things.stream().filter(thing -> level.contains(thing.cell())).toList();
    }
}
