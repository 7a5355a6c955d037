package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.JitBoundary;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How far things have to go round the walls that stand in every game. Threads share the tables, which are made when first
 * asked for. On a board too large for tables, the walls are ignored.
 */
final class Distances {
    /** Further than any distance, and small enough to be added up. */
    static final int FAR = Short.MAX_VALUE;

    static final int DIRECTIONS = 4;

    // By move: up, down, left, right.
    static final int[] DX = {0, 0, -1, 1};
    static final int[] DY = {-1, 1, 0, 0};

    /** The tables take up to ten bytes for each pair of cells. */
    private static final int MOST_CELLS = 1200;

    /** To push a word another way, the YOU object must get from its row to its column, or round it. */
    static final int TURN = 2;

    private static final long[] NO_BARRIERS = {};

    /** By move. */
    final int[] steps;

    private final WordReach reach;

    private final boolean hasTables;
    private final @Nullable Row[] walks;
    private final @Nullable Row[] pushes;

    private final JitBoundary<short[]> newWalks = new JitBoundary<>(this::newWalks);
    private final JitBoundary<short[]> newPushes = new JitBoundary<>(this::newPushes);
    private @Nullable ThreeWordTable threeWords;

    /** Its field is final, so a thread that sees a row with no lock sees all of it. At worst two threads make the same one. */
    private static final class Row {
        private final short[] moves;

        Row(short[] moves) {
            this.moves = moves;
        }
    }

    Distances(Board board, WordReach reach) {
        this.reach = reach;
        steps = SearchBoard.MOVES.stream().mapToInt(board::step).toArray();

        hasTables = reach.open.length <= MOST_CELLS;
        walks = new Row[hasTables ? reach.open.length : 0];
        pushes = new Row[walks.length];
    }

    /** Returns the fewest steps between two cells. */
    int between(int from, int to) {
        if (!hasTables) {
            return straight(from, to);
        }
        Row row = walks[from];
        return (row != null ? row.moves : newWalks.run(from))[to];
    }

    /** Returns, {@link ByMove}, the fewest steps from one cell to another that begin with that move. */
    long afterStep(int from, int to) {
        if (!hasTables) {
            return ByMove.all(straight(from, to))
                    + 2 * ByMove.oneBut(movesToward(reach.x[to] - reach.x[from], reach.y[to] - reach.y[from]));
        }
        Row row = walks[to];
        short[] moves = row != null ? row.moves : newWalks.run(to);
        long after =
                ByMove.of(moves[from - reach.stride], moves[from + reach.stride], moves[from - 1], moves[from + 1]);
        return ByMove.min(after, ByMove.all(ByMove.NEVER + ByMove.NEVER / 2)) + ByMove.all(1);
    }

    /** Returns the moves, as bits, that lead nearer to a place so far to the right and down. */
    static int movesToward(int right, int down) {
        int sign = Integer.SIZE - 1;
        return (down >>> sign) | (-down >>> sign << 1) | (right >>> sign << 2) | (-right >>> sign << 3);
    }

    /** Returns the steps between two cells if there were no walls. */
    int straight(int from, int to) {
        return Math.abs(reach.x[from] - reach.x[to]) + Math.abs(reach.y[from] - reach.y[to]);
    }

    /** Returns the fewest moves in which one YOU object gets a word to another cell, from its first push on. */
    int toPush(int word, int firstMove, int target) {
        if (!hasTables) {
            return 1 + straight(word + steps[firstMove], target);
        }
        Row row = pushes[target];
        return (row != null ? row.moves : newPushes.run(target))[word * DIRECTIONS + firstMove];
    }

    boolean hasWallBetween(int from, int to) {
        return between(from, to) > straight(from, to);
    }

    /** Takes a {@link ThreeWordTable} into use. No thread may be estimating. */
    void useThreeWords(ThreeWordTable.Size size) {
        threeWords = ThreeWordTable.shared(size);
    }

    /** Returns that table, if it is in use. */
    @Nullable
    ThreeWordTable threeWords() {
        return threeWords;
    }

    boolean hasTables() {
        return hasTables;
    }

    /** Returns the fewest steps between each cell and any of these. */
    short[] from(IntList sources) {
        return from(sources, NO_BARRIERS, 0);
    }

    /** Does the same, by ways that may start in a cell with one of these barriers, but never enter one. */
    short[] from(IntList sources, long[] barredBy, long barriers) {
        short[] row = new short[reach.open.length];
        Arrays.fill(row, (short) FAR);
        IntList queue = new IntList();
        for (int i = 0; i < sources.size(); i++) {
            row[sources.get(i)] = 0;
            queue.add(sources.get(i));
        }
        for (int head = 0; head < queue.size(); head++) {
            int cell = queue.get(head);
            if (barriers != 0 && (barredBy[cell] & barriers) != 0) {
                continue;
            }
            for (int step : steps) {
                if (reach.open[cell + step] && row[cell + step] == FAR) {
                    row[cell + step] = (short) Math.min(FAR / 2, row[cell] + 1);
                    queue.add(cell + step);
                }
            }
        }
        return row;
    }

    private short[] newWalks(int from) {
        IntList source = new IntList();
        source.add(from);
        short[] row = from(source);
        walks[from] = new Row(row);
        return row;
    }

    /** Works back from the target. A push is four times the word's cell, plus the move. */
    private short[] newPushes(int target) {
        short[] row = new short[reach.open.length * DIRECTIONS];
        Arrays.fill(row, (short) FAR);
        IntList queue = new IntList();
        for (int move = 0; move < DIRECTIONS; move++) {
            offerPush(row, target, move, 1, queue);
        }
        for (int head = 0; head < queue.size(); head++) {
            int next = queue.get(head);
            for (int move = 0; move < DIRECTIONS; move++) {
                offerPush(row, next / DIRECTIONS, move, row[next] + 1 + (move == next % DIRECTIONS ? 0 : TURN), queue);
            }
        }
        pushes[target] = new Row(row);
        return row;
    }

    private void offerPush(short[] row, int to, int move, int moves, IntList queue) {
        int from = to - steps[move];
        if (reach.open[to]
                && reach.open[from]
                && reach.open[from - steps[move]]
                && moves < row[from * DIRECTIONS + move]) {
            row[from * DIRECTIONS + move] = (short) moves;
            queue.add(from * DIRECTIONS + move);
        }
    }
}
