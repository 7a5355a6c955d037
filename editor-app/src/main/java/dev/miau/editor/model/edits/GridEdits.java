package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Resizing a level, and inserting and deleting its rows and columns. Things already off the grid are kept. */
public final class GridEdits {
    /** Columns and rows to add at each side. A negative number cuts that many off. */
    public record Margins(int left, int top, int right, int bottom) {
        public int width(Level level) {
            return level.width() + left + right;
        }

        public int height(Level level) {
            return level.height() + top + bottom;
        }

        /** Returns why the level cannot have this size, if it cannot. */
        public Optional<String> fault(Level level) {
            if (Math.min(width(level), height(level)) < 1) {
                return Optional.of("A level needs at least one row and one column");
            }
            return Math.max(width(level), height(level)) > Limits.SIDE
                    ? Optional.of("The limit is " + Limits.SIDE + " × " + Limits.SIDE + " cells")
                    : Optional.empty();
        }
    }

    private GridEdits() {}

    /** Returns the things that a resize would remove. */
    public static List<Thing> cutOff(Level level, Margins margins) {
        return level.things().stream()
                .filter(thing -> isCutOff(thing, level, margins))
                .toList();
    }

    public static Snapshot resize(Snapshot snapshot, Margins margins) {
        Level level = snapshot.level();
        return reshape(
                snapshot,
                margins,
                thing -> isCutOff(thing, level, margins),
                cell -> cell.plus(margins.left(), margins.top()));
    }

    /** Cuts off the empty rows and columns at the edges. */
    public static Snapshot crop(Snapshot snapshot) {
        Level level = snapshot.level();
        Area used = Area.around(level.things().stream()
                        .filter(thing -> level.contains(thing.cell()))
                        .toList())
                .orElseThrow(() -> new RefusedEditException("The level is empty, so there is nothing to crop to"));
        if (used.equals(Area.of(level))) {
            throw new RefusedEditException("There is nothing to crop: every edge has something on it");
        }
        return resize(
                snapshot,
                new Margins(
                        -used.left(),
                        -used.top(),
                        used.right() + 1 - level.width(),
                        used.bottom() + 1 - level.height()));
    }

    public static Snapshot insertRow(Snapshot snapshot, int y) {
        return reshape(snapshot, new Margins(0, 0, 0, 1), thing -> false, cell -> cell.plus(0, cell.y() >= y ? 1 : 0));
    }

    public static Snapshot insertColumn(Snapshot snapshot, int x) {
        return reshape(snapshot, new Margins(0, 0, 1, 0), thing -> false, cell -> cell.plus(cell.x() >= x ? 1 : 0, 0));
    }

    public static Snapshot deleteRow(Snapshot snapshot, int y) {
        return reshape(
                snapshot,
                new Margins(0, 0, 0, -1),
                thing -> thing.cell().y() == y,
                cell -> cell.plus(0, cell.y() > y ? -1 : 0));
    }

    public static Snapshot deleteColumn(Snapshot snapshot, int x) {
        return reshape(
                snapshot,
                new Margins(0, 0, -1, 0),
                thing -> thing.cell().x() == x,
                cell -> cell.plus(cell.x() > x ? -1 : 0, 0));
    }

    private static boolean isCutOff(Thing thing, Level level, Margins margins) {
        Area kept = new Area(
                -margins.left(),
                -margins.top(),
                level.width() - 1 + margins.right(),
                level.height() - 1 + margins.bottom());
        return level.contains(thing.cell()) && !kept.contains(thing.cell());
    }

    private static Snapshot reshape(
            Snapshot snapshot, Margins margins, Predicate<Thing> removed, UnaryOperator<Cell> shift) {
        Level level = snapshot.level();
        margins.fault(level).ifPresent(fault -> {
            throw new RefusedEditException(fault);
        });
        List<Thing> things = new ArrayList<>();
        for (Thing thing : level.things()) {
            if (!level.contains(thing.cell()) || !removed.test(thing)) {
                Cell cell = shift.apply(thing.cell());
                things.add(cell.equals(thing.cell()) ? thing : thing.withCell(cell));
            }
        }
        return snapshot.withSelection(
                        Selection.at(shift.apply(snapshot.selection().cursor())))
                .withFixture(snapshot.fixture()
                        .withLevel(level.withSize(margins.width(level), margins.height(level))
                                .withThings(things))
                        .withExpected(ExpectedRenames.ofCells(snapshot.fixture().expected(), shift)));
    }
}
