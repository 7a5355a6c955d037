package dev.miau.editor.model.position;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A rectangle of cells, with all four sides included. */
public record Area(int left, int top, int right, int bottom) {
    public static Area between(Cell one, Cell other) {
        return new Area(
                Math.min(one.x(), other.x()),
                Math.min(one.y(), other.y()),
                Math.max(one.x(), other.x()),
                Math.max(one.y(), other.y()));
    }

    public static Area of(Cell cell) {
        return between(cell, cell);
    }

    public static Area of(Level level) {
        return new Area(0, 0, level.width() - 1, level.height() - 1);
    }

    /** Returns the smallest area that holds the things, if there are any. */
    public static Optional<Area> around(Collection<Thing> things) {
        return things.stream().map(thing -> of(thing.cell())).reduce(Area::union);
    }

    public int width() {
        return right - left + 1;
    }

    public int height() {
        return bottom - top + 1;
    }

    public Cell corner() {
        return new Cell(left, top);
    }

    public boolean contains(Cell cell) {
        return cell.x() >= left && cell.x() <= right && cell.y() >= top && cell.y() <= bottom;
    }

    /** Returns the cell of this area that is nearest to the given one. */
    public Cell clamp(Cell cell) {
        return new Cell(Math.max(left, Math.min(right, cell.x())), Math.max(top, Math.min(bottom, cell.y())));
    }

    public Area union(Area other) {
        return new Area(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public Area plus(int dx, int dy) {
        return new Area(left + dx, top + dy, right + dx, bottom + dy);
    }

    /** Returns the cells, row by row. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                cells.add(new Cell(x, y));
            }
        }
        return cells;
    }
}
