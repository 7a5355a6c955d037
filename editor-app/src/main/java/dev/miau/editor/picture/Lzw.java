package dev.miau.editor.picture;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * GIF's compression. ImageIO has it too, but takes a step for every pixel. Nearly all of ours are clear, and this takes
 * a whole run of those in one step.
 */
final class Lzw {
    static final int INDEX_BITS = 8;

    private static final int RESET = 1 << INDEX_BITS;
    private static final int END = RESET + 1;
    private static final int FIRST_FREE = END + 1;
    private static final int MOST_CODES = 1 << 12;
    private static final byte[] ALL_CLEAR = new byte[MOST_CODES];

    /** By code and index, the code of the string that is longer by that index; or 0. */
    private final short[] longer = new short[MOST_CODES << INDEX_BITS];

    /** Where each code is in {@link #longer}, which is too large to wipe for every frame. */
    private final int[] places = new int[MOST_CODES];

    /** By length, the code of a run of clear pixels. */
    private final int[] runs = new int[MOST_CODES];

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int longestRun;
    private int free = FIRST_FREE;
    private int pending;
    private int pendingBits;

    byte[] compress(byte[] indexes, int count) {
        out.reset();
        forget();
        write(RESET);
        int at = 0;
        while (at < count) {
            int run = clearRun(indexes, at, Math.min(longestRun, count - at));
            int code = run > 0 ? runs[run] : indexes[at] & 0xff;
            at += Math.max(1, run);
            while (at < count && longer[place(code, indexes[at])] != 0) {
                code = longer[place(code, indexes[at++])];
            }
            write(code);
            if (at == count) {
                // The reader learns a string from this code too, and may widen its codes for that.
                write(END, Math.min(free, MOST_CODES - 1));
            } else if (free == MOST_CODES) {
                write(RESET);
                forget();
            } else {
                learn(code, indexes[at]);
            }
        }
        if (pendingBits > 0) {
            out.write(pending);
        }
        pending = 0;
        pendingBits = 0;
        return out.toByteArray();
    }

    private static int clearRun(byte[] indexes, int from, int most) {
        int run = Arrays.mismatch(indexes, from, from + most, ALL_CLEAR, 0, most);
        return run < 0 ? most : run;
    }

    private static int place(int code, byte index) {
        return (code << INDEX_BITS) | (index & 0xff);
    }

    private void learn(int code, byte index) {
        if (index == Palette.CLEAR && code == runs[longestRun]) {
            runs[++longestRun] = free;
        }
        places[free] = place(code, index);
        longer[places[free]] = (short) free;
        free++;
    }

    private void forget() {
        while (free > FIRST_FREE) {
            longer[places[--free]] = 0;
        }
        longestRun = 1;
        runs[1] = Palette.CLEAR;
    }

    private void write(int code) {
        write(code, free - 1);
    }

    /** Writes a code in as many bits as the highest one needs. */
    private void write(int code, int highest) {
        pending |= code << pendingBits;
        pendingBits += Integer.SIZE - Integer.numberOfLeadingZeros(highest);
        for (; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
            out.write(pending);
            pending >>>= Byte.SIZE;
        }
    }
}
