package dev.miau.engine.internal.grid;

import java.util.Arrays;
import java.util.Random;

/** Numbers grids, which have one of the {@link Stacks} in each cell. Lookups compare whole grids. Grid 0 is empty. */
final class GridStore {
    /** A grid's hash is the sum of its cells, each times one of these, so that a draft's hash follows its changes. */
    private static final long[] FACTORS = new long[GridPosition.MOST_CELLS];

    private static final int BYTES_BESIDE_CELLS = 64;

    static {
        Random random = new Random(1);
        for (int cell = 0; cell < FACTORS.length; cell++) {
            FACTORS[cell] = random.nextLong();
        }
    }

    final Stacks stacks = new Stacks();

    private final byte[] draft;
    private long draftHash;
    private byte[][] grids = new byte[64][];
    private long[] hashes = new long[grids.length];

    /** Open addressing. A slot has a grid's number plus one. */
    private int[] slots = new int[grids.length * 2];

    private int count;

    GridStore(int cells) {
        draft = new byte[cells];
        number();
    }

    byte[] grid(int number) {
        return grids[number];
    }

    long bytes() {
        return (long) count * (draft.length + BYTES_BESIDE_CELLS);
    }

    /** Starts a draft as a copy of a grid. */
    void draft(int number) {
        System.arraycopy(grids[number], 0, draft, 0, draft.length);
        draftHash = hashes[number];
    }

    /** Changes the draft. */
    void set(int cell, int stack) {
        draftHash += (stack - draft[cell]) * FACTORS[cell];
        draft[cell] = (byte) stack;
    }

    /** Adds things to a cell of the draft. */
    void add(int cell, int stack) {
        set(cell, stacks.joined(draft[cell], stack));
    }

    /** Returns the draft's number, which is the next if it is new. */
    int number() {
        int mask = slots.length - 1;
        int at = (int) (draftHash >>> Integer.SIZE) & mask;
        while (slots[at] != 0 && (hashes[slots[at] - 1] != draftHash || !Arrays.equals(grids[slots[at] - 1], draft))) {
            at = (at + 1) & mask;
        }
        if (slots[at] != 0) {
            return slots[at] - 1;
        }
        grids[count] = draft.clone();
        hashes[count] = draftHash;
        slots[at] = ++count;
        if (count == grids.length) {
            grow();
        }
        return count - 1;
    }

    private void grow() {
        grids = Arrays.copyOf(grids, count * 2);
        hashes = Arrays.copyOf(hashes, grids.length);
        slots = new int[grids.length * 2];
        int mask = slots.length - 1;
        for (int number = 0; number < count; number++) {
            int at = (int) (hashes[number] >>> Integer.SIZE) & mask;
            while (slots[at] != 0) {
                at = (at + 1) & mask;
            }
            slots[at] = number + 1;
        }
    }
}
