package dev.miau.engine.internal.board;

import java.util.Arrays;

/** A set of small ints that is emptied in constant time. */
public final class IntSet {
    private final int[] stamps;
    private int stamp = 1;

    public IntSet(int size) {
        stamps = new int[size];
    }

    /** Adds the value, and returns whether it is new. */
    public boolean add(int value) {
        if (stamps[value] == stamp) {
            return false;
        }
        stamps[value] = stamp;
        return true;
    }

    public boolean has(int value) {
        return stamps[value] == stamp;
    }

    public void clear() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
    }
}
