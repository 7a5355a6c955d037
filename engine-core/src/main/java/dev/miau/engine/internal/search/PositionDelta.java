package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.Arrays;

/**
 * A position, as its difference from the start: a sorted list of codes, each of which says that a cell has one thing
 * of a type more, or one less. What never changes takes no room, and things that are alike can trade places unseen.
 *
 * <p>A code is twice its slot, plus one for a thing more. {@link SearchBoard} numbers the slots.
 */
final class PositionDelta {
    /** Beside its things, a position has a few numbers for {@link ClaimTracker}. They are 0 at the start, and then take no room. */
    static final int REGISTERS = 3;

    private static final int REGISTER_BITS = 17;

    /** Every code is below this, and the registers are packed as codes above it, so that each takes at most four bytes. */
    static final int CODES = (1 << 28) - ((REGISTERS + 1) << REGISTER_BITS);

    final int[] registers = new int[REGISTERS];

    private final int[] codes;
    private int size;

    /** Each thing can be missing from one cell and new in another, and a sum briefly holds two such lists. */
    PositionDelta(int things) {
        codes = new int[things * 4 + REGISTERS];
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
        Arrays.fill(registers, 0);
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
        System.arraycopy(left.registers, 0, registers, 0, REGISTERS);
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
     * @param key with room for one int more than this list and the registers
     * @return how many ints it took
     */
    int pack(int[] key, int from) {
        int length = from;
        long pending = 0;
        int bits = 0;
        int previous = 0;
        int end = size;
        for (int i = 0; i < REGISTERS; i++) {
            if (registers[i] != 0) {
                codes[end++] = CODES + (i << REGISTER_BITS) + registers[i];
            }
        }
        for (int i = 0; i < end; i++) {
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
        clear();
        unpackCodes(words, from);
        while (size > 0 && codes[size - 1] >= CODES) {
            int register = codes[--size] - CODES;
            registers[register >> REGISTER_BITS] = register & ((1 << REGISTER_BITS) - 1);
        }
    }

    private void unpackCodes(int[] words, int from) {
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
