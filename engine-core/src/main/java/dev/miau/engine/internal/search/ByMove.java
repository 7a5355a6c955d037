package dev.miau.engine.internal.search;

/**
 * Four counts in a long, one for each move, so that the bounds work on all four at once and with no branch. Such longs are added as
 * they are. Each count must stay below four times {@link #NEVER}.
 */
final class ByMove {
    /** Stands for {@link Distances#FAR}, as does any count above it. */
    static final int NEVER = 0x2000;

    private static final int BITS = 16;
    private static final int FIELD = (1 << BITS) - 1;
    private static final long ONES = 0x0001_0001_0001_0001L;
    private static final long HIGHEST_BITS = ONES << (BITS - 1);

    /** Copies four bits to the foot of each field, less the place of the bit that belongs there. */
    private static final long SPREAD = 1L + (1L << (BITS - 1)) + (1L << (2 * BITS - 2)) + (1L << (3 * BITS - 3));

    private ByMove() {}

    static long of(long up, long down, long left, long right) {
        return up | (down << BITS) | (left << (2 * BITS)) | (right << (3 * BITS));
    }

    static long all(int count) {
        return ONES * Math.min(count, 2 * NEVER);
    }

    /** Returns the count for one move, and 0 for the others. */
    static long only(int move, int count) {
        return (long) Math.min(count, NEVER) << (move * BITS);
    }

    /** Returns 0 for these moves, given as bits, and 1 for the others. */
    static long oneBut(int moves) {
        return ((~moves & SearchBoard.ALL_MOVES) * SPREAD) & ONES;
    }

    static int get(long counts, int move) {
        return widen((int) (counts >>> (move * BITS)) & FIELD);
    }

    static int least(long counts) {
        long pairs = min(counts, counts >>> (2 * BITS));
        return widen(Math.min((int) pairs & FIELD, (int) pairs >>> BITS));
    }

    static long min(long one, long other) {
        return one ^ ((one ^ other) & whereLarger(one, other));
    }

    static long max(long one, long other) {
        return other ^ ((one ^ other) & whereLarger(one, other));
    }

    private static int widen(int count) {
        return Math.max(count, ((NEVER - 1 - count) >> (Integer.SIZE - 1)) & Distances.FAR);
    }

    /** Returns a mask of the fields in which the one is at least the other. */
    private static long whereLarger(long one, long other) {
        long highest = ((one | HIGHEST_BITS) - other) & HIGHEST_BITS;
        return highest - (highest >>> (BITS - 1));
    }
}
