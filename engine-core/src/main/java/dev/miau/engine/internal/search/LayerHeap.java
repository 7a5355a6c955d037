package dev.miau.engine.internal.search;

import java.util.Arrays;

/** The nodes of the layer that A* is at, served by their {@link RoutePrefix}, and the newest first among equals. */
final class LayerHeap {
    private long[] entries = new long[64];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(int prefix, int node) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, size * 2);
        }
        raise(size++, ((long) prefix << Integer.SIZE) | (Integer.MAX_VALUE - node));
    }

    /** Returns the prefix that is served next, of a heap that is not empty. */
    int firstPrefix() {
        return (int) (entries[0] >> Integer.SIZE);
    }

    int remove() {
        int node = Integer.MAX_VALUE - (int) entries[0];
        // The last entry mostly belongs at the bottom, so the gap goes all the way down first.
        int gap = 0;
        size--;
        for (int child = 1; child < size; child = 2 * gap + 1) {
            child += (int) ((entries[child + 1] - entries[child]) >>> (Long.SIZE - 1));
            entries[gap] = entries[child];
            gap = child;
        }
        raise(gap, entries[size]);
        return node;
    }

    long bytes() {
        return (long) Long.BYTES * entries.length;
    }

    private void raise(int gap, long entry) {
        for (; gap > 0 && entries[(gap - 1) / 2] > entry; gap = (gap - 1) / 2) {
            entries[gap] = entries[(gap - 1) / 2];
        }
        entries[gap] = entry;
    }
}
