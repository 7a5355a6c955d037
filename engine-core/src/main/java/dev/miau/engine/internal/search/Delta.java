package dev.miau.engine.internal.search;

import java.util.Arrays;

/**
 * A position, as its difference from the start: a sorted list of codes, each of which says that a cell has one thing
 * of a type more, or one less. What never changes takes no room, and things that are alike can trade places unseen.
 *
 * <p>A code is twice its slot, plus one for a thing more. {@link Cursor} numbers the slots.
 */
final class Delta {
    private static final int SHORT_LIST = 12;

    private int[] codes = new int[32];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return codes[index];
    }

    boolean startsWith(int[] prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (codes[i] != prefix[i]) {
                return false;
            }
        }
        return true;
    }

    int[] first(int count) {
        return Arrays.copyOf(codes, count);
    }

    void clear() {
        size = 0;
    }

    /** Adds a code out of order; {@link #sort} must follow. */
    void add(int code) {
        makeRoom(size + 1);
        codes[size++] = code;
    }

    void sort() {
        if (size > SHORT_LIST) {
            Arrays.sort(codes, 0, size);
            return;
        }
        for (int i = 1; i < size; i++) {
            int code = codes[i];
            int at = i;
            for (; at > 0 && codes[at - 1] > code; at--) {
                codes[at] = codes[at - 1];
            }
            codes[at] = code;
        }
    }

    void setToSum(Delta left, Delta right) {
        merge(left, right, 0);
    }

    void setToDifference(Delta left, Delta right) {
        merge(left, right, 1);
    }

    /**
     * Packs the gaps between codes, seven bits to a byte. Only the last byte is 0, so no key begins with another.
     *
     * @param key at least one int longer than this list
     * @return how many ints it took
     */
    int pack(int[] key) {
        int length = 0;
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
        return length;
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

    private void merge(Delta left, Delta right, int flip) {
        makeRoom(left.size + right.size);
        int[] out = codes;
        int count = 0;
        for (int l = 0, r = 0; l < left.size || r < right.size; ) {
            boolean fromLeft = r == right.size || (l < left.size && left.codes[l] < right.codes[r]);
            int code = fromLeft ? left.codes[l++] : right.codes[r++] ^ flip;
            if (count > 0 && out[count - 1] == (code ^ 1)) {
                count--;
            } else {
                out[count++] = code;
            }
        }
        size = count;
    }

    private void makeRoom(int wanted) {
        if (wanted > codes.length) {
            codes = Arrays.copyOf(codes, wanted * 2);
        }
    }
}
