package dev.miau.engine.rules;

import dev.miau.engine.level.Cell;

/** A run of cells along an axis, from {@code start} to {@code end}, both included. */
public record Span(Axis axis, Cell start, Cell end) {
    /** Returns the number of cells. */
    public int length() {
        return end.x() - start.x() + end.y() - start.y() + 1;
    }

    /** Returns the cell that lies {@code offset} cells from the start. */
    public Cell cell(int offset) {
        return axis == Axis.HORIZONTAL ? start.plus(offset, 0) : start.plus(0, offset);
    }

    /** Returns whether the cell is in the run. */
    public boolean contains(Cell cell) {
        return cell.x() >= start.x() && cell.x() <= end.x() && cell.y() >= start.y() && cell.y() <= end.y();
    }

    /** Returns the span as messages write it: {@code horizontal 0,0-2,0}. */
    @Override
    public String toString() {
        return axis + " " + start + "-" + end;
    }
}
