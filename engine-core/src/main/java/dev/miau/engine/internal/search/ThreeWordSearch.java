package dev.miau.engine.internal.search;

import static dev.miau.engine.internal.search.Distances.DIRECTIONS;
import static dev.miau.engine.internal.search.Distances.DX;
import static dev.miau.engine.internal.search.Distances.DY;
import static dev.miau.engine.internal.search.ThreeWordTable.PUSHES;
import static dev.miau.engine.internal.search.ThreeWordTable.WORDS;

import dev.miau.engine.internal.board.IntList;
import java.util.Arrays;

/**
 * Fills {@link ThreeWordTable} by Dijkstra's algorithm, back from the finished sentence. Other things may pass a push on. So the
 * walker may be anywhere in the line behind the word that it pushes, and a word further on in that line may or may not go along.
 */
final class ThreeWordSearch {
    /** Out of a line, past a word, and into the line again. */
    private static final int ROUND_A_WORD = 4;

    // A packed entry is the four coordinates, and below them the push.
    private static final int BITS = 6;
    private static final int ZERO = 1 << (BITS - 1);
    private static final int PUSH_BITS = 4;

    private final ThreeWordTable table;

    // By word, the arrangement that is being worked back from. The IS is at 0, 0.
    private final int[] x = {0, -1, 1};
    private final int[] y = new int[WORDS];

    /** By arrangement and the push that led to it, the fewest moves that are left. */
    private final byte[] afterPush;

    /** By their moves, the packed entries to work back from. */
    private final IntList[] pending;

    ThreeWordSearch(ThreeWordTable table) {
        this.table = table;
        pending = new IntList[2 * (table.widest + 1)];
        afterPush = new byte[table.size()];
        Arrays.fill(afterPush, Byte.MAX_VALUE);
        Arrays.setAll(pending, moves -> new IntList());
    }

    void fill() {
        for (int push = 0; push < PUSHES; push++) {
            undo(push, 1);
        }
        for (int moves = 1; moves < pending.length; moves++) {
            for (int i = 0; i < pending[moves].size(); i++) {
                workBack(pending[moves].get(i), moves);
            }
        }
    }

    private void workBack(int packed, int moves) {
        int next = packed & ((1 << PUSH_BITS) - 1);
        x[1] = unpack(packed, 3);
        y[1] = unpack(packed, 2);
        x[2] = unpack(packed, 1);
        y[2] = unpack(packed, 0);
        int arrangement = table.arrangement(x[1], y[1], x[2], y[2]);
        if (table.moves(arrangement, next) < moves) {
            return;
        }
        for (int last = 0; last < PUSHES; last++) {
            int known = afterPush[arrangement + last];
            int left = known > moves ? moves + walk(last, next) : known;
            if (left < known) {
                afterPush[arrangement + last] = (byte) left;
                undo(last, left + 1);
            }
        }
    }

    /** Returns the steps from the line behind one push to the line behind the next. */
    private int walk(int last, int next) {
        int lastMove = last % DIRECTIONS;
        int nextMove = next % DIRECTIONS;
        int right = x[next / DIRECTIONS] - x[last / DIRECTIONS];
        int down = y[next / DIRECTIONS] - y[last / DIRECTIONS];
        int ahead = right * DX[lastMove] + down * DY[lastMove];
        int aside = Math.abs(right * DY[lastMove] + down * DX[lastMove]);
        if (nextMove == lastMove) {
            return aside == 0 && ahead != 0 ? ROUND_A_WORD : aside;
        }
        if (nextMove == (lastMove ^ 1)) {
            return aside == 0 && ahead >= 0 ? ahead + ROUND_A_WORD : aside + Math.max(0, ahead + 2);
        }
        return Math.max(0, ahead + 1) + Math.max(0, 1 - right * DX[nextMove] - down * DY[nextMove]);
    }

    /** Offers each arrangement that this push could have turned into the present one. */
    private void undo(int push, int moves) {
        int word = push / DIRECTIONS;
        int one = (word + 1) % WORDS;
        int other = (word + 2) % WORDS;
        int toOne = aheadInLine(word, one, push % DIRECTIONS);
        int toOther = aheadInLine(word, other, push % DIRECTIONS);
        if (toOne == -1 || toOther == -1) {
            return;
        }
        // Only a walker that starts under a word can push the next one away from it.
        boolean onlyFirst = toOne == -2 || toOther == -2;
        int nearer = toOther <= 0 || (toOne > 0 && toOne < toOther) ? one : other;
        int most = 1 + (toOne > 0 ? 1 : 0) + (toOther > 0 ? 1 : 0);
        for (int count = 1; count <= most; count++) {
            int pushed = count == WORDS ? (1 << WORDS) - 1 : (1 << word) | ((count - 1) << nearer);
            offer(pushed, push, moves, onlyFirst);
        }
    }

    /** Returns how far one word is ahead of another, or 0 if they are not in one line that way. */
    private int aheadInLine(int from, int to, int move) {
        int right = x[to] - x[from];
        int down = y[to] - y[from];
        return right * DY[move] + down * DX[move] == 0 ? right * DX[move] + down * DY[move] : 0;
    }

    /** Takes the words that the push has moved, as bits. */
    private void offer(int pushed, int push, int moves, boolean onlyFirst) {
        int move = push % DIRECTIONS;
        int subjectGain = ((pushed >> 1) & 1) - (pushed & 1);
        int predicateGain = (pushed >> 2) - (pushed & 1);
        int subjectX = x[1] - subjectGain * DX[move];
        int subjectY = y[1] - subjectGain * DY[move];
        int predicateX = x[2] - predicateGain * DX[move];
        int predicateY = y[2] - predicateGain * DY[move];
        if (!table.lists(subjectX, subjectY, predicateX, predicateY)
                || table.moves(table.arrangement(subjectX, subjectY, predicateX, predicateY), push) <= moves) {
            return;
        }
        // Its mirror images take as long, and need no working back of their own.
        setWithFlipped(subjectX, subjectY, predicateX, predicateY, push, moves);
        // From right to left, the subject and the predicate trade places.
        int traded = (WORDS - push / DIRECTIONS) % WORDS * DIRECTIONS + (DX[move] == 0 ? move : move ^ 1);
        setWithFlipped(-predicateX, predicateY, -subjectX, subjectY, traded, moves);
        if (!onlyFirst) {
            pending[moves].add(
                    pack(subjectX, 3) | pack(subjectY, 2) | pack(predicateX, 1) | pack(predicateY, 0) | push);
        }
    }

    /** Sets an entry, and the one that is upside down. */
    private void setWithFlipped(int subjectX, int subjectY, int predicateX, int predicateY, int push, int moves) {
        int flipped = DY[push % DIRECTIONS] == 0 ? push : push ^ 1;
        table.set(table.arrangement(subjectX, subjectY, predicateX, predicateY), push, moves);
        table.set(table.arrangement(subjectX, -subjectY, predicateX, -predicateY), flipped, moves);
    }

    private static int pack(int value, int place) {
        return (value + ZERO) << (PUSH_BITS + place * BITS);
    }

    private static int unpack(int packed, int place) {
        return ((packed >> (PUSH_BITS + place * BITS)) & (2 * ZERO - 1)) - ZERO;
    }
}
