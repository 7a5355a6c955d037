package dev.miau.engine.internal.board;

/** The reading order of sources, packed so that the earlier source has the smaller number. */
public final class ReadingOrder {
    private static final int OFFSET_BITS = 8;
    private static final int SYMBOL_BITS = 14;

    /** How many symbols a key can tell apart, well above the limit on nouns. */
    static final int MOST_SYMBOLS = 1 << SYMBOL_BITS;

    private ReadingOrder() {}

    /**
     * Returns a source's key. Cells are numbered row by row, offsets count cells from the sentence's first, and
     * symbols are numbered alphabetically.
     */
    public static long key(
            int firstCell, int subjectOffset, int predicateOffset, boolean vertical, int subject, int predicate) {
        long key = firstCell;
        key = key << OFFSET_BITS | subjectOffset;
        key = key << OFFSET_BITS | predicateOffset;
        key = key << 1 | (vertical ? 1 : 0);
        key = key << SYMBOL_BITS | subject;
        return key << SYMBOL_BITS | predicate;
    }

    /** Returns the parts of a key, from the one that counts most: those of {@link #key}, with the cell as row and column. */
    public static int[] parts(long key, int rowLength) {
        long place = key >> (2 * SYMBOL_BITS);
        int offsets = (1 << OFFSET_BITS) - 1;
        int cell = (int) (place >> (1 + 2 * OFFSET_BITS));
        return new int[] {
            cell / rowLength,
            cell % rowLength,
            (int) (place >> (1 + OFFSET_BITS)) & offsets,
            (int) (place >> 1) & offsets,
            (int) place & 1,
            subject(key),
            predicate(key)
        };
    }

    public static int subject(long key) {
        return predicate(key >> SYMBOL_BITS);
    }

    public static int predicate(long key) {
        return (int) key & (MOST_SYMBOLS - 1);
    }
}
