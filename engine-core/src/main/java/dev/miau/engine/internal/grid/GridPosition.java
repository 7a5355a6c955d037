package dev.miau.engine.internal.grid;

/** A position in three numbers, which is changed in place. Its <i>walkers</i> are the YOU objects, if they are few enough. */
public final class GridPosition {
    public static final int CELL_BITS = 9;
    public static final int CELL_MASK = (1 << CELL_BITS) - 1;

    /** The edge counts too. */
    static final int MOST_CELLS = 1 << CELL_BITS;

    static final int MOST_WALKERS = Long.SIZE / CELL_BITS;

    /** A corner of the edge, in which the grid of objects has the walkers' nouns. */
    static final int WALKERS_CELL = 0;

    /** The number of its grid of words. */
    public int words;

    /** The number of its grid of objects, less the walkers. */
    public int objects;

    /** The walkers' cells, by noun and then by cell, from the lowest bits on. With too many YOU objects it is 0. */
    public long walkers;
}
