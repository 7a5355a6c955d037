package dev.miau.engine.internal.board;

import java.util.Arrays;

/** A growing list of ints that is cleared and used again, so that a turn allocates nothing. */
public final class IntList {
    private static final int SHORT_LIST = 100;
    private static final int LONGEST = Integer.MAX_VALUE - 8;

    private int[] values = new int[16];
    private int size;

    public void add(int value) {
        if (size == values.length) {
            grow();
        }
        values[size++] = value;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public int size() {
        return size;
    }

    public int removeLast() {
        return values[--size];
    }

    public void sort() {
        sort(values, size);
    }

    /** Sorts by insertion while the list is short, which spares a cold JVM the library's sort. */
    public static void sort(int[] values, int size) {
        if (size > SHORT_LIST) {
            Arrays.sort(values, 0, size);
            return;
        }
        for (int i = 1; i < size; i++) {
            int value = values[i];
            int at = i;
            for (; at > 0 && values[at - 1] > value; at--) {
                values[at] = values[at - 1];
            }
            values[at] = value;
        }
    }

    public void clear() {
        size = 0;
    }

    public boolean equalsArray(int[] array) {
        return Arrays.equals(values, 0, size, array, 0, array.length);
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }

    /** Kept apart so that the JIT does not copy an allocation into every caller of {@link #add}. */
    private void grow() {
        int[] larger = new int[(int) Math.min(LONGEST, size * 2L)];
        System.arraycopy(values, 0, larger, 0, size);
        values = larger;
    }
}
