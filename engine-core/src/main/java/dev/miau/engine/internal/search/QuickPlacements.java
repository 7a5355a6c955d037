package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.Symbols;
import java.util.Arrays;

/**
 * What {@link PlacementFinder} lists, in a fraction of its time and code: a placement is always three words, and all are in one
 * array. An AND lets words stand further apart, and is itself taken to be in place.
 */
final class QuickPlacements {
    // A placement has the boxes of a WordAlignment, its symbols, and then the cell and offset of the IS, the subject
    // and the predicate.
    static final int SPOTS = 0;
    static final int SUBJECT = 2;
    static final int PREDICATE = 3;
    static final int FIRST_WORD = 5;
    static final int WORD = 2;
    static final int SIZE = FIRST_WORD + 3 * WORD;
    private static final int ROOM = 1;

    /** A bit for each of its cells. Cells can have the same bit. */
    private static final int CELL_BITS = 4;

    // An arm is a word to one side of an IS. It has the same two boxes, and then these.
    private static final int SYMBOL = 2;
    private static final int CELL = 3;
    private static final int OFFSET = 4;
    private static final int ARM = 5;

    /** A listed word is its cell, its symbol, and how far from the IS it is to stand. */
    private static final int LISTED = 3;

    private static final long ACROSS = Box.offset(1, 0);
    private static final long DOWN = Box.offset(0, 1);

    /** The placements that were found last, up to {@link #end}. */
    long[] found = new long[SIZE];

    int end;

    private final Board board;
    private final WordReach reach;
    private final int farthest;
    private final int[] listed;
    private final long[] arms;
    private final JitBoundary.OfInt findOnLine = new JitBoundary.OfInt(this::findOnLine);
    private int predicatesEnd;
    private int subjectsEnd;
    private int cutoff;

    /** Takes the board at the start. */
    QuickPlacements(Board board, WordReach reach) {
        this.board = board;
        this.reach = reach;
        int words = 0;
        int ands = 0;
        for (int thing = 0; thing < board.thingCount(); thing++) {
            words += board.isWord(thing) ? 1 : 0;
            ands += board.role(thing) == Symbols.AND ? 1 : 0;
        }
        farthest = 1 + 2 * ands;
        listed = new int[2 * words * (1 + ands) * LISTED];
        arms = new long[2 * words * (1 + ands) * ARM];
    }

    /** Finds the placements of these sets of symbols that take fewer pushes than {@code tooMany}. */
    void find(long subjects, long predicates, int tooMany) {
        cutoff = tooMany;
        end = 0;
        predicatesEnd = list(predicates, 0);
        subjectsEnd = list(subjects, predicatesEnd);
        for (int is = board.firstIsWord(); is != Board.NONE; is = board.nextAlike(is)) {
            findOnLine.run(board.cell(is) * 2);
            findOnLine.run(board.cell(is) * 2 + 1);
        }
    }

    int cell(int placement, int word) {
        return (int) found[placement + FIRST_WORD + word * WORD];
    }

    boolean hasNoAnd(int placement) {
        long length = found[placement + FIRST_WORD + 2 * WORD + 1] - found[placement + FIRST_WORD + WORD + 1];
        return length == 2 * ACROSS || length == 2 * DOWN;
    }

    /** Takes one that has no AND. */
    boolean readsDown(int placement) {
        return found[placement + FIRST_WORD + 2 * WORD + 1] == DOWN;
    }

    /** Returns the fewest pushes before two placements hold at once, or any number from {@code tooMany} on. */
    int pushesOfBoth(int one, int other, int tooMany) {
        int apart = Box.widerOf(found[one + SPOTS], found[other + SPOTS]);
        return apart >= tooMany || (found[one + CELL_BITS] & found[other + CELL_BITS]) == 0
                ? apart
                : pushesIfJoined(one, other, apart);
    }

    private int pushesIfJoined(int one, int other, int apart) {
        long[] all = found;
        long shift = 0;
        long shared = 0;
        for (int i = one + FIRST_WORD; i < one + SIZE; i += WORD) {
            for (int j = other + FIRST_WORD; j < other + SIZE; j += WORD) {
                long ifSame = ifZero(all[i] - all[j]);
                shift ^= (shift ^ (all[i + 1] - all[j + 1])) & ifSame;
                shared |= ifSame;
            }
        }
        // Pushing never splits a stack and never makes one, so words share a cell in the end just if they do now.
        long clash = 0;
        for (int i = one + FIRST_WORD; i < one + SIZE; i += WORD) {
            for (int j = other + FIRST_WORD; j < other + SIZE; j += WORD) {
                clash |= ifZero(all[i] - all[j]) ^ ifZero(all[i + 1] - all[j + 1] - shift);
            }
        }
        if (shared == 0) {
            return apart;
        }
        return clash != 0 || Box.isEmpty(Box.overlap(all[one + ROOM], all[other + ROOM] - shift))
                ? Distances.FAR
                : Box.spread(Box.around(all[one + SPOTS], all[other + SPOTS] - shift));
    }

    /** Returns all bits for 0, and none for any other number. */
    private static long ifZero(long number) {
        return ~(number | -number) >> (Long.SIZE - 1);
    }

    private int list(long symbols, int from) {
        int at = from;
        for (long rest = symbols; rest != 0; rest &= rest - 1) {
            int symbol = Long.numberOfTrailingZeros(rest);
            for (int word = board.firstWord(symbol); word != Board.NONE; word = board.nextAlike(word)) {
                for (int far = 1; far <= farthest; far += 2, at += LISTED) {
                    listed[at] = board.cell(word);
                    listed[at + 1] = symbol;
                    listed[at + 2] = far;
                }
            }
        }
        return at;
    }

    /** A line is twice the cell of an IS, plus one if it reads across. */
    private int findOnLine(int line) {
        int is = line >> 1;
        long step = (line & 1) != 0 ? ACROSS : DOWN;
        int tails = addArms(0, predicatesEnd, is, step, 0);
        int armsEnd = tails == 0 ? 0 : addArms(predicatesEnd, subjectsEnd, is, -step, tails);
        for (int head = tails; head < armsEnd; head += ARM) {
            for (int tail = 0; tail < tails; tail += ARM) {
                long spots = Box.around(arms[head + SPOTS], arms[tail + SPOTS]);
                if (Box.spread(spots) < cutoff) {
                    add(is, head, tail, spots);
                }
            }
        }
        return 0;
    }

    /** Each arm is written, and stays only if it is in time. A branch here could not be foreseen. */
    private int addArms(int from, int to, int is, long step, int first) {
        int at = first;
        for (int i = from; i < to; i += LISTED) {
            int cell = listed[i];
            long offset = step * listed[i + 2];
            long spots = Box.around(reach.place[is], reach.place[cell] - offset);
            long room = Box.overlap(reach.room[is], reach.room[cell] - offset);
            arms[at + SPOTS] = spots;
            arms[at + ROOM] = room;
            arms[at + SYMBOL] = listed[i + 1];
            arms[at + CELL] = cell;
            arms[at + OFFSET] = offset;
            at += ARM & (((Box.spread(spots) - cutoff) & Box.negativeIfAny(room) & -(cell ^ is)) >> (Integer.SIZE - 1));
        }
        return at;
    }

    private void add(int is, int head, int tail, long spots) {
        if (end == found.length) {
            found = Arrays.copyOf(found, end * 2);
        }
        long room = Box.overlap(arms[head + ROOM], arms[tail + ROOM]);
        long[] all = found;
        all[end + SPOTS] = spots;
        all[end + ROOM] = room;
        all[end + SUBJECT] = arms[head + SYMBOL];
        all[end + PREDICATE] = arms[tail + SYMBOL];
        all[end + CELL_BITS] = (1L << is) | (1L << arms[head + CELL]) | (1L << arms[tail + CELL]);
        all[end + FIRST_WORD] = is;
        all[end + FIRST_WORD + WORD] = arms[head + CELL];
        all[end + FIRST_WORD + WORD + 1] = arms[head + OFFSET];
        all[end + FIRST_WORD + 2 * WORD] = arms[tail + CELL];
        all[end + FIRST_WORD + 2 * WORD + 1] = arms[tail + OFFSET];
        int apart = -(int) (arms[head + CELL] ^ arms[tail + CELL]);
        end += SIZE & ((Box.negativeIfAny(room) & apart) >> (Integer.SIZE - 1));
    }
}
