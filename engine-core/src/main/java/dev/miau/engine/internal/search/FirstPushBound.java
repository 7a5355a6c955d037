package dev.miau.engine.internal.search;

import static dev.miau.engine.internal.search.Distances.DX;
import static dev.miau.engine.internal.search.Distances.DY;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;

/** A lower bound on the moves that pass before a word is first pushed some way, for as long as no other object becomes YOU. */
final class FirstPushBound {
    /** With more YOU objects, one is behind nearly every word, and no walking is counted. */
    private static final int MOST_WALKERS = 64;

    // What makes a crowd.
    private static final int LARGEST_GROUP = 12;
    private static final int CELLS_A_WALKER = 32;

    private final Board board;
    private final StaticAnalysis analysis;
    private final WordReach reach;
    private final Distances distances;
    private final RuleTable rules;
    private final int[] walkers = new int[MOST_WALKERS + 1];
    private final boolean countsWalking;
    private final JitBoundary<Boolean> compute = new JitBoundary<>(this::compute);

    private final IntSet known;
    private final int[] byWord;
    private final long[] byPush;
    private final int[] behind;
    private int count = MOST_WALKERS + 1;

    /** Where no walking is to be counted, every position is taken for a crowded one. */
    FirstPushBound(Referee referee, StaticAnalysis analysis, boolean countsWalking) {
        this.countsWalking = countsWalking;
        board = referee.board();
        rules = referee.rules();
        this.analysis = analysis;
        reach = analysis.reach();
        distances = analysis.distances();
        known = new IntSet(board.cellCount());
        byWord = new int[board.cellCount()];
        byPush = new long[board.cellCount()];
        behind = new int[board.cellCount() * Distances.DIRECTIONS];
    }

    /** Takes the board as it stands now. */
    void reset() {
        known.clear();
        if (!countsWalking) {
            return;
        }
        int found = 0;
        IntList nouns = rules.youNouns();
        for (int i = 0; i < nouns.size(); i++) {
            for (int you = board.firstObject(nouns.get(i));
                    you != Board.NONE && found <= MOST_WALKERS;
                    you = board.nextAlike(you)) {
                walkers[found++] = board.cell(you);
            }
        }
        count = found;
    }

    /** Returns whether so many objects are YOU that one is near every word. Only {@link WordPlans} then counts their walking, since it costs least. */
    boolean isCrowded() {
        return count > LARGEST_GROUP || (count > 2 && count * CELLS_A_WALKER >= reach.openCells);
    }

    boolean hasLoneWalker() {
        return count == 1;
    }

    /** Returns the moves before a word's first push, or {@link Distances#FAR} if it can have none. */
    int beforeAny(int word) {
        if (known.add(word)) {
            compute.run(word);
        }
        return byWord[word];
    }

    /** Does the same {@link ByMove}. {@link #beforeAny} must have been asked. */
    long before(int word) {
        return byPush[word];
    }

    /** Returns how many things in line behind a word could come between it and a lone walker. {@link #beforeAny} must have been asked. */
    int thingsBehind(int word, int move) {
        return behind[word * Distances.DIRECTIONS + move];
    }

    /** Returns, {@link ByMove}, the steps on an open floor into the line behind a word that is so far away. */
    static long intoLine(int right, int down) {
        int columns = Math.abs(right);
        int rows = Math.abs(down);
        return ByMove.of(
                columns + Math.max(0, 1 + down),
                columns + Math.max(0, 1 - down),
                rows + Math.max(0, 1 + right),
                rows + Math.max(0, 1 - right));
    }

    private boolean compute(int word) {
        int possible = reach.pushes[word];
        long moves = ByMove.oneBut(possible) * ByMove.NEVER;
        if (count == 1) {
            for (; possible != 0; possible &= possible - 1) {
                int move = Integer.numberOfTrailingZeros(possible);
                moves += ByMove.only(move, alone(word, move));
            }
        } else if (count <= MOST_WALKERS) {
            moves = ByMove.max(moves, together(word));
        }
        byPush[word] = moves;
        byWord[word] = ByMove.least(moves);
        return true;
    }

    /**
     * The walker may join the line behind the word anywhere. Things in that line pass its push on, and each gap costs a move.
     * Bringing another thing into the line saves nothing, since the walker must then go back round it.
     */
    private int alone(int word, int move) {
        int walker = walkers[0];
        int step = distances.steps[move];
        int right = reach.x[word] - reach.x[walker];
        int down = reach.y[word] - reach.y[walker];
        int ahead = right * DX[move] + down * DY[move];
        int aside = Math.abs(right * DY[move] + down * DX[move]);
        int cell = word - step;
        int best = distances.between(walker, cell);
        int things = 0;
        // Past the walker, a thing costs as much to get behind as it could save.
        for (int back = 1; reach.open[cell] && (back <= ahead || 2 * back - things + aside - ahead <= best); back++) {
            if (board.firstIn(cell) != Board.NONE && analysis.mayHavePushable(board, cell) && reach.open[cell - step]) {
                things++;
                best = Math.min(best, back - things + distances.between(walker, cell - step));
            }
            cell -= step;
        }
        behind[word * Distances.DIRECTIONS + move] = things;
        return best;
    }

    /**
     * One of the walkers must get into the line behind the word. While it does, each of the others can fill one gap in that line a move.
     * One that is not behind the word yet must get there first.
     */
    private long together(int word) {
        int others = Math.max(1, count - 1);
        long best = ByMove.all(ByMove.NEVER);
        for (int i = 0; i < count; i++) {
            int right = reach.x[word] - reach.x[walkers[i]];
            int down = reach.y[word] - reach.y[walkers[i]];
            int columns = Math.abs(right);
            int rows = Math.abs(down);
            long moves = intoLine(right, down);
            int ahead = Math.max(columns, rows);
            if (ahead - 1 > Math.min(columns, rows) * others) {
                int move = Integer.numberOfTrailingZeros(
                        rows > columns ? Distances.movesToward(0, down) : Distances.movesToward(right, 0));
                moves = ByMove.max(moves, ByMove.only(move, (gapsBehind(word, move, ahead) + others - 1) / others));
            }
            best = ByMove.min(best, moves);
        }
        return best;
    }

    private int gapsBehind(int word, int move, int cells) {
        int gaps = 0;
        for (int back = 1; back < cells; back++) {
            gaps += analysis.mayHavePushable(board, word - back * distances.steps[move]) ? 0 : 1;
        }
        return gaps;
    }
}
