package dev.miau.engine.internal.search;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A pattern database: the fewest moves in which a lone walker lines up a subject, an IS and a predicate to read across, on a floor
 * with no walls. It goes by the <i>arrangement</i>, which is where the words stand from each other, and by the first push. So one
 * table serves every level.
 */
final class ThreeWordTable {
    /** The IS, the subject and the predicate, in that order. */
    static final int WORDS = 3;

    /** A push is four times the hindmost of the words that it moves, plus the move. */
    static final int PUSHES = WORDS * Distances.DIRECTIONS;

    /** How far out of line the words of a table may be. It grows with the fourth power of that. */
    enum Size {
        /** Takes half a megabyte, and a few hundredths of a second to make. */
        SMALL(12),
        /** Takes 7 MB, and about a quarter of a second. */
        LARGE(24);

        private final int widest;

        Size(int widest) {
            this.widest = widest;
        }
    }

    private static final Map<Size, ThreeWordTable> SHARED = new ConcurrentHashMap<>();

    /** The most {@link WordAlignment#moves} of a listed arrangement. */
    final int widest;

    private final int side;

    /** Numbers the ways in which two words can be out of line with the IS on one axis, the narrowest first. */
    private final short[] ranks;

    /** By the rank across, the first of its arrangements. They are in the order of their ranks down. */
    private final int[] firsts;

    private final byte[] moves;

    /** Starts with the ways that leave the table, which must push the words that far apart and together again. */
    private ThreeWordTable(int widest) {
        this.widest = widest;
        side = 2 * widest + 1;
        ranks = new short[side * side];
        firsts = new int[ranksUpTo(widest) + 1];
        int rank = 0;
        for (int across = 0; across <= widest; across++) {
            for (int at = 0; at < ranks.length; at++) {
                if (spread(at / side - widest, at % side - widest) == across) {
                    ranks[at] = (short) rank;
                    firsts[rank + 1] = firsts[rank] + ranksUpTo(widest - across) * PUSHES;
                    rank++;
                }
            }
        }
        moves = new byte[firsts[rank]];
        for (int across = 0, row = 0; across <= widest; across++) {
            for (; row < ranksUpTo(across); row++) {
                for (int down = 0, from = firsts[row]; across + down <= widest; down++) {
                    int to = firsts[row] + ranksUpTo(down) * PUSHES;
                    Arrays.fill(moves, from, to, (byte) (2 * (widest + 1) - across - down));
                    from = to;
                }
            }
        }
    }

    static ThreeWordTable shared(Size size) {
        return SHARED.computeIfAbsent(size, missing -> {
            ThreeWordTable table = new ThreeWordTable(size.widest);
            new ThreeWordSearch(table).fill();
            return table;
        });
    }

    boolean lists(RulePlacement placement) {
        return placement.size() == WORDS && placement.moves() <= widest;
    }

    /** Takes where the subject and the predicate stand from the IS. */
    boolean lists(int subjectX, int subjectY, int predicateX, int predicateY) {
        return spread(subjectX + 1, predicateX - 1) + spread(subjectY, predicateY) <= widest;
    }

    /** Takes the cells of a listed placement's words. */
    int arrangement(WordReach reach, int is, int subject, int predicate, boolean readsDown) {
        int[] x = readsDown ? reach.y : reach.x;
        int[] y = readsDown ? reach.x : reach.y;
        return arrangement(x[subject] - x[is], y[subject] - y[is], x[predicate] - x[is], y[predicate] - y[is]);
    }

    /** Takes the same, and returns a number to which a push can be added for a place below {@link #size}. */
    int arrangement(int subjectX, int subjectY, int predicateX, int predicateY) {
        return firsts[rank(subjectX + 1, predicateX - 1)] + rank(subjectY, predicateY) * PUSHES;
    }

    int size() {
        return moves.length;
    }

    /** Returns the moves from the first push on. */
    int moves(int arrangement, int push) {
        return moves[arrangement + push];
    }

    /** Does the same {@link ByMove} for one of the words. A sentence that reads down is looked up with the board transposed. */
    long movesOf(int arrangement, int word, boolean readsDown) {
        int at = arrangement + word * Distances.DIRECTIONS;
        long across = ByMove.of(moves[at], moves[at + 1], moves[at + 2], moves[at + 3]);
        // That turns up into left, and down into right.
        return readsDown ? (across << Integer.SIZE) | (across >>> Integer.SIZE) : across;
    }

    void set(int arrangement, int push, int fewest) {
        moves[arrangement + push] = (byte) fewest;
    }

    private int rank(int subject, int predicate) {
        return ranks[(subject + widest) * side + predicate + widest];
    }

    private static int ranksUpTo(int spread) {
        return 3 * spread * (spread + 1) + 1;
    }

    private static int spread(int subject, int predicate) {
        return Math.max(0, Math.max(subject, predicate)) - Math.min(0, Math.min(subject, predicate));
    }
}
