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

    private static final long ONES = 0x0001_0001_0001_0001L;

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

    /** Returns a number that is below 0 unless the box is empty. */
    static int negativeIfAny(long box) {
        return ~(width(box) | height(box));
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

    /** Returns the width plus the height. */
    static int spread(long box) {
        return (int) ((box * ONES) >>> (3 * BITS)) - 4 * BIAS;
    }

    /** Returns the larger width plus the larger height. */
    static int widerOf(long one, long other) {
        return Math.max(width(one), width(other)) + Math.max(height(one), height(other));
    }

    /** Returns, {@link ByMove}, 1 for each move by which a cell of the box cannot make it smaller. It must be the hindmost that way. */
    static long unhelpful(long box, long cell) {
        long inside = ((box - cell + HIGHEST_BITS - ONES) >>> (BITS - 1)) & ONES;
        long byEdge = inside | (~((inside << (2 * BITS)) | (inside >>> (2 * BITS))) & ONES);
        return (byEdge & 0x0000_FFFF_FFFF_0000L) | (byEdge >>> (3 * BITS)) | (byEdge << (3 * BITS));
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
