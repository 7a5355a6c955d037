package dev.miau.engine.level;

/** A place on the grid: {@code x} counts rightward and {@code y} downward, from 0. Cells sort row by row. */
public record Cell(int x, int y) implements Comparable<Cell> {
    /** Returns the cell {@code dx} to the right and {@code dy} down. */
    public Cell plus(int dx, int dy) {
        return new Cell(x + dx, y + dy);
    }

    @Override
    public int compareTo(Cell other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && x == cell.x && y == cell.y;
    }

    @Override
    public int hashCode() {
        // A record's own 31 * x + y gives a full grid only 8,000 different values.
        return y * 1021 + x;
    }

    /** Returns the cell as messages write it: {@code 3,4}. */
    @Override
    public String toString() {
        return x + "," + y;
    }
}
