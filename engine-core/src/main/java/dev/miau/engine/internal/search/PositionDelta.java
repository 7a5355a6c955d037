package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;

/**
 * A position, as its difference from the start: a sorted list of codes, each of which says that a cell has one thing
 * of a type more, or one less. What never changes takes no room, and things that are alike can trade places unseen.
 *
 * <p>A code is twice its slot, plus one for a thing more. {@link SearchBoard} numbers the slots.
 */
final class PositionDelta {
    /** Every code is below this, so that it packs into four bytes. */
    static final int CODES = (1 << 28) - 1;

    private final int[] codes;
    private int size;

    /** Each thing can be missing from one cell and new in another, and a sum briefly holds two such lists. */
    PositionDelta(int things) {
        codes = new int[things * 4];
    }

    /** Returns whether a code is about a thing more, not a thing less. */
    static boolean adds(int code) {
        return (code & 1) != 0;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return codes[index];
    }

    void clear() {
        size = 0;
    }

    /** Adds a code out of order; {@link #sort} must follow. */
    void add(int code) {

        codes[size++] = code;
    }

    void sort() {
        IntList.sort(codes, size);
    }

    void setToSum(PositionDelta left, PositionDelta right) {
        merge(left, right, 0, 0, 0);
    }

    void setToDifference(PositionDelta left, PositionDelta right) {
        // Positions that follow each other have most in common.
        int shorter = Math.min(left.size, right.size);
        int before = 0;
        while (before < shorter && left.codes[before] == right.codes[before]) {
            before++;
        }
        int after = 0;
        while (before + after < shorter && left.codes[left.size - 1 - after] == right.codes[right.size - 1 - after]) {
            after++;
        }
        merge(left, right, 1, before, after);
    }

    /**
     * Packs the gaps between codes, seven bits to a byte. Only the last byte is 0, so no key begins with another.
     *
     * @param key with room for one int more than this list has
     * @return how many ints it took
     */
    int pack(int[] key, int from) {
        int length = from;
        long pending = 0;
        int bits = 0;
        int previous = 0;
        for (int i = 0; i < size; i++) {
            int gap = codes[i] - previous + 1;
            previous = codes[i];
            for (; gap > 0x7F; gap >>>= 7) {
                pending |= (long) ((gap & 0x7F) | 0x80) << bits;
                bits += 8;
            }
            pending |= (long) gap << bits;
            bits += 8;
            if (bits >= Integer.SIZE) {
                key[length++] = (int) pending;
                pending >>>= Integer.SIZE;
                bits -= Integer.SIZE;
            }
        }
        key[length++] = (int) pending;
        return length - from;
    }

    void unpack(int[] words, int from) {
        size = 0;
        int code = 0;
        int shift = 0;
        for (int at = from; ; at++) {
            for (int word = words[at], left = Integer.BYTES; left > 0; left--, word >>>= 8) {
                if ((word & 0xFF) == 0) {
                    return;
                }
                code += (word & 0x7F) << shift;
                shift += 7;
                if ((word & 0x80) == 0) {
                    add(--code);
                    shift = 0;
                }
            }
        }
    }

    static boolean endsKey(int word) {
        return word >>> 24 == 0;
    }

    /** Copies the left list in runs between the codes of the right one, which is mostly the shorter. */
    private void merge(PositionDelta left, PositionDelta right, int flip, int skippedBefore, int skippedAfter) {

        int[] out = codes;
        int[] from = left.codes;
        int end = left.size - skippedAfter;
        int count = 0;
        int next = skippedBefore;
        for (int i = skippedBefore; i < right.size - skippedAfter; i++) {
            int code = right.codes[i] ^ flip;
            // Up to and with the code's opposite, which then is last.
            for (int last = code | 1; next < end && from[next] <= last; ) {
                out[count++] = from[next++];
            }
            if (count > 0 && out[count - 1] == (code ^ 1)) {
                count--;
            } else {
                out[count++] = code;
            }
        }
        while (next < end) {
            out[count++] = from[next++];
        }
        size = count;
    }
}
