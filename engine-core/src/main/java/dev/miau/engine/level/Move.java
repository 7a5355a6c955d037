package dev.miau.engine.level;

/** One press of an arrow key. */
public enum Move {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    private final int dx;
    private final int dy;

    Move(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the step along x: -1, 0 or 1. */
    public int dx() {
        return dx;
    }

    /** Returns the step along y: -1, 0 or 1. */
    public int dy() {
        return dy;
    }

    /** Returns the move's letter in a route: U, D, L or R. */
    public char letter() {
        return name().charAt(0);
    }
}
