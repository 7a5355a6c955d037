package dev.miau.engine.internal.search;

/**
 * A rectangle of cells in a long, since the bounds join millions of them a second. Its four fields are the left and top edges, negated,
 * and the right and bottom ones, so that the box around two others has the larger of each field.
 */
final class Box {
    private static final int BITS = 16;
    private static final int FIELD = (1 << BITS) - 1;

    /** Keeps each field above 0, and below its highest bit. */
    private static final int BIAS = 1 << 13;

    private static final long HIGHEST_BITS = 0x8000_8000_8000_8000L;

    private Box() {}

    static long of(int left, int top, int right, int bottom) {
        return fields(BIAS - left, BIAS - top, BIAS + right, BIAS + bottom);
    }

    /** Returns what moves a box so far when it is added. */
    static long offset(int dx, int dy) {
        return fields(-dx, -dy, dx, dy);
    }

    static long around(long one, long other) {
        return other ^ ((one ^ other) & whereLarger(one, other));
    }

    static long overlap(long one, long other) {
        return one ^ ((one ^ other) & whereLarger(one, other));
    }

    static boolean isEmpty(long box) {
        return (width(box) | height(box)) < 0;
    }

    static int left(long box) {
        return BIAS - ((int) box & FIELD);
    }

    static int top(long box) {
        return BIAS - ((int) box >>> BITS);
    }

    /** Returns the steps from the left edge to the right. */
    static int width(long box) {
        return ((int) (box + (box >>> (2 * BITS))) & FIELD) - 2 * BIAS;
    }

    static int height(long box) {
        return ((int) (box + (box >>> (2 * BITS))) >>> BITS) - 2 * BIAS;
    }

    private static long fields(long first, long second, long third, long fourth) {
        return first + (second << BITS) + (third << (2 * BITS)) + (fourth << (3 * BITS));
    }

    /** Returns a mask of the fields in which the one is at least the other. */
    private static long whereLarger(long one, long other) {
        long highest = ((one | HIGHEST_BITS) - other) & HIGHEST_BITS;
        return highest - (highest >>> (BITS - 1));
    }
}
