package dev.miau.engine.internal.grid;

import java.util.Arrays;

/** Keeps where a crowd of YOU objects stands in each grid of objects. Looking through the grid takes longer than the move does. */
public final class CrowdCells {
    private static final int BYTES_BESIDE_CELLS = 32;

    private final GridBoard grids;
    private final int[] listed = new int[GridPosition.MOST_CELLS];

    // By grid of objects: the cells, and the nouns that they were listed for.
    private int[][] cells = new int[1][];
    private long[] nouns = new long[1];

    private long bytes;

    CrowdCells(GridBoard grids) {
        this.grids = grids;
    }

    /** Returns the position's cells with a YOU object. One may be there twice. */
    public int[] get() {
        if (!isKnown()) {
            put(listed, grids.listCells(grids.rules().you, listed));
        }
        return cells[grids.position.objects];
    }

    /** Takes the same. */
    void offer(int[] yous, int count) {
        if (!isKnown()) {
            put(yous, count);
        }
    }

    long bytes() {
        return bytes;
    }

    private boolean isKnown() {
        int grid = grids.position.objects;
        return grid < nouns.length && nouns[grid] == grids.rules().you;
    }

    private void put(int[] yous, int count) {
        int grid = grids.position.objects;
        if (grid >= nouns.length) {
            cells = Arrays.copyOf(cells, grid * 2);
            nouns = Arrays.copyOf(nouns, grid * 2);
        }
        cells[grid] = Arrays.copyOf(yous, count);
        nouns[grid] = grids.rules().you;
        bytes += BYTES_BESIDE_CELLS + Integer.BYTES * count;
    }
}
