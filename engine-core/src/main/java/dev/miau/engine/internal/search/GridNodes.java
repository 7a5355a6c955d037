package dev.miau.engine.internal.search;

import dev.miau.engine.internal.grid.GridPosition;
import java.util.Arrays;

/** Each {@link GridPosition} met, once. A node is the place of its record, of which the first ints are the search's own, and start as 0. */
final class GridNodes {
    static final int NONE = 0;

    /** How many ints are the search's. */
    static final int OWN = 5;

    static final int RECORD = OWN + 4;

    private static final int WORDS = OWN;
    private static final int OBJECTS = OWN + 1;
    private static final int WALKERS = OWN + 2;

    /** It is replaced as it grows. */
    int[] records = new int[RECORD * 256];

    private final GridPosition position;

    /** Open addressing. */
    private int[] slots = new int[records.length / RECORD * 2];

    private int end = RECORD;

    GridNodes(GridPosition position) {
        this.position = position;
    }

    int size() {
        return end / RECORD - 1;
    }

    long bytes() {
        return (long) Integer.BYTES * (end + slots.length);
    }

    /** Makes a node the position. */
    void load(int node) {
        position.words = records[node + WORDS];
        position.objects = records[node + OBJECTS];
        position.walkers = walkers(node);
    }

    /** Returns the position's node, which may be new. */
    int node() {
        int mask = slots.length - 1;
        int at = hash(position.words, position.objects, position.walkers) & mask;
        for (int node = slots[at]; node != NONE; node = slots[at]) {
            int grids = (records[node + WORDS] ^ position.words) | (records[node + OBJECTS] ^ position.objects);
            if ((grids | (walkers(node) ^ position.walkers)) == 0) {
                return node;
            }
            at = (at + 1) & mask;
        }
        int node = end;
        slots[at] = node;
        records[node + WORDS] = position.words;
        records[node + OBJECTS] = position.objects;
        records[node + WALKERS] = (int) position.walkers;
        records[node + WALKERS + 1] = (int) (position.walkers >>> Integer.SIZE);
        end += RECORD;
        if (end == records.length) {
            grow();
        }
        return node;
    }

    private long walkers(int node) {
        return ((long) records[node + WALKERS + 1] << Integer.SIZE) | (records[node + WALKERS] & 0xFFFF_FFFFL);
    }

    /** The steps of one walker stay near each other in the table, which spares the cache. */
    private static int hash(int words, int objects, long walkers) {
        long others =
                (walkers >>> GridPosition.CELL_BITS) + words * 0xD6E8FEB86659FD93L + objects * 0xC2B2AE3D27D4EB4FL;
        return (int) ((others * 0x9E3779B97F4A7C15L) >>> 36) + 3 * ((int) walkers & GridPosition.CELL_MASK);
    }

    private void grow() {
        records = Arrays.copyOf(records, end * 2);
        slots = new int[slots.length * 2];
        int mask = slots.length - 1;
        for (int node = RECORD; node < end; node += RECORD) {
            int at = hash(records[node + WORDS], records[node + OBJECTS], walkers(node)) & mask;
            while (slots[at] != NONE) {
                at = (at + 1) & mask;
            }
            slots[at] = node;
        }
    }
}
