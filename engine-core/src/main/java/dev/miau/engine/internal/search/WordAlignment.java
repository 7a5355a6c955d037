package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;

/**
 * Words that are to stand at fixed offsets from one spot. For each word there is one spot that needs no move of it. A move shifts
 * some of the words by one cell, all the same way, so the spread of those spots shrinks by one at most.
 */
final class WordAlignment {
    private final WordReach reach;

    /** The {@link Box} around those spots. */
    private long spots;

    /** The {@link Box} of the spots to which every word can be pushed. */
    private long room;

    WordAlignment(WordReach reach) {
        this.reach = reach;
    }

    /** Becomes the word in this cell, at the spot itself. */
    void start(int cell) {
        spots = reach.place[cell];
        room = reach.room[cell];
    }

    /** Becomes {@code base} and a word that is to stand at a {@link Box#offset}. Returns false, and is useless, if they never can. */
    boolean extend(WordAlignment base, int cell, long offset) {
        spots = Box.around(base.spots, reach.place[cell] - offset);
        room = Box.overlap(base.room, reach.room[cell] - offset);
        return !Box.isEmpty(room);
    }

    /** Becomes two alignments about one spot. Returns false, and is useless, if they have no spot in common. */
    boolean join(WordAlignment one, WordAlignment other) {
        spots = Box.around(one.spots, other.spots);
        room = Box.overlap(one.room, other.room);
        return !Box.isEmpty(room);
    }

    /** Returns the one spot that is left, or {@link Board#NONE} if there are more. */
    int onlySpot() {
        return Box.width(room) + Box.height(room) == 0 ? Box.top(room) * reach.stride + Box.left(room) : Board.NONE;
    }

    long spots() {
        return spots;
    }

    int moves() {
        return Box.width(spots) + Box.height(spots);
    }

    /** Returns the moves that this and another alignment about the same spot need together. */
    int movesWith(WordAlignment other) {
        long both = Box.around(spots, other.spots);
        return Box.width(both) + Box.height(both);
    }
}
