package dev.miau.engine.internal.search;

/**
 * The fewest moves to a win with the words in certain places, by where a YOU object stands. Some word must be pushed first, unless
 * the object can walk to a goal, and the walk to that push goes by rows and columns alone. Of several such
 * objects the nearest counts.
 */
final class QuickBound {
    /** The longest side that a board may have, with its edge. */
    static final int LONGEST_SIDE = 32;

    // A word is its place, and then these ByMove. All but the floor count from its first push on.
    static final int WORD = 5;

    /** The moves until a need is met, by the YOU objects that there are or only after another has become one. */
    static final int TO_NEED = 1;

    /** The moves that such a need takes in all, however short the walk. */
    static final int FLOOR = 2;

    // Where another object becomes YOU between the first push and the last, these two are all that is known.
    static final int PUSHES_TO_NEED = 3;
    static final int TO_NEW_YOU = 4;

    private static final int ROW = 2 * LONGEST_SIDE;
    private static final int CENTRE = place(LONGEST_SIDE, LONGEST_SIDE);
    private static final int BYTES_BESIDE_ARRAYS = 96;

    /** By where a word is from an object, and {@link ByMove}, the steps into the line behind the word. */
    private static final long[] INTO_LINE = new long[ROW * ROW];

    static {
        for (int at = 0; at < INTO_LINE.length; at++) {
            INTO_LINE[at] = FirstPushBound.intoLine(at % ROW - LONGEST_SIDE, at / ROW - LONGEST_SIDE);
        }
    }

    /** The nouns that are WIN, and whose objects a YOU object need only reach. */
    final long goals;

    /** Wins of so many moves were not looked for. */
    final int cutoff;

    private final int anywhere;
    private final long[] words;

    /** Takes the moves that do wherever the object stands. */
    QuickBound(long goals, int cutoff, int anywhere, long[] words) {
        this.goals = goals;
        this.cutoff = cutoff;
        this.anywhere = anywhere;
        this.words = words;
    }

    static int place(int x, int y) {
        return y * ROW + x;
    }

    /** Returns the moves, up to the cutoff, of any win but a walk to one of the goals. */
    int moves(int x, int y) {
        int origin = CENTRE - place(x, y);
        long best = ByMove.all(anywhere);
        long byPushes = ByMove.all(ByMove.NEVER);
        long newYou = byPushes;
        for (int at = 0; at < words.length; at += WORD) {
            long before = INTO_LINE[origin + (int) words[at]];
            best = ByMove.min(best, ByMove.max(before + words[at + TO_NEED], words[at + FLOOR]));
            byPushes = ByMove.min(byPushes, ByMove.max(before + words[at + PUSHES_TO_NEED], words[at + FLOOR]));
            newYou = ByMove.min(newYou, before + words[at + TO_NEW_YOU]);
        }
        return Math.min(ByMove.least(best), Math.max(ByMove.least(byPushes), ByMove.least(newYou) + 1));
    }

    int bytes() {
        return BYTES_BESIDE_ARRAYS + Long.BYTES * words.length;
    }
}
