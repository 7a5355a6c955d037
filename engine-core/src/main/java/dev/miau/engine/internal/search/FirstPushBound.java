package dev.miau.engine.internal.search;

import static dev.miau.engine.internal.search.Distances.DX;
import static dev.miau.engine.internal.search.Distances.DY;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;

/** A lower bound on the moves that pass before a word is first pushed some way, for as long as no other object becomes YOU. */
final class FirstPushBound {
    /** With more YOU objects, one is behind nearly every word. */
    private static final int MOST_WALKERS = 12;

    private static final int CELLS_A_WALKER = 32;

    private final Board board;
    private final RuleTable rules;
    private final StaticAnalysis analysis;
    private final WordReach reach;
    private final Distances distances;
    private final IntList walkers = new IntList();
    private final boolean countsWalking;
    private final IntSet known;
    private final int[] byWord;
    private final int[] byPush;
    private final int[] behind;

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
        behind = new int[board.cellCount() * Distances.DIRECTIONS];
        byPush = new int[board.cellCount() * Distances.DIRECTIONS];
    }

    /** Takes the board as it stands now. */
    void reset() {
        known.clear();
        walkers.clear();
        IntList nouns = rules.youNouns();
        for (int i = 0; i < nouns.size(); i++) {
            int you = board.firstObject(nouns.get(i));
            for (; you != Board.NONE && walkers.size() <= MOST_WALKERS; you = board.nextAlike(you)) {
                walkers.add(board.cell(you));
            }
        }
    }

    /** Returns whether so many objects are YOU that one is near every word, and counting the walk to it gains nothing. */
    boolean isCrowded() {
        return !countsWalking
                || walkers.size() > MOST_WALKERS
                || (walkers.size() > 2 && walkers.size() * CELLS_A_WALKER >= reach.openCells);
    }

    boolean hasLoneWalker() {
        return countsWalking && walkers.size() == 1;
    }

    /** Returns the moves before a word's first push, or {@link Distances#FAR} if it can have none. */
    int beforeAny(int word) {
        if (known.add(word)) {
            compute(word);
        }
        return byWord[word];
    }

    /** Does the same for one move. {@link #beforeAny} must have been asked. */
    int before(int word, int move) {
        return byPush[word * Distances.DIRECTIONS + move];
    }

    /** Returns how many things in line behind a word could come between it and a lone walker. {@link #beforeAny} must have been asked. */
    int thingsBehind(int word, int move) {
        return behind[word * Distances.DIRECTIONS + move];
    }

    private void compute(int word) {
        int at = word * Distances.DIRECTIONS;
        int least = Distances.FAR;
        for (int move = 0; move < Distances.DIRECTIONS; move++) {
            if ((reach.pushes[word] >> move & 1) == 0) {
                byPush[at + move] = Distances.FAR;
            } else {
                byPush[at + move] = hasLoneWalker() ? alone(word, move) : isCrowded() ? 0 : together(word, move);
            }
            least = Math.min(least, byPush[at + move]);
        }
        byWord[word] = least;
    }

    /**
     * The walker may join the line behind the word anywhere. Things in that line pass its push on, and each gap costs a move.
     * Bringing another thing into the line saves nothing, since the walker must then go back round it.
     */
    private int alone(int word, int move) {
        int walker = walkers.get(0);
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
    private int together(int word, int move) {
        int step = distances.steps[move];
        int others = walkers.size() - 1;
        int best = Distances.FAR;
        for (int i = 0; i < walkers.size(); i++) {
            int right = reach.x[word] - reach.x[walkers.get(i)];
            int down = reach.y[word] - reach.y[walkers.get(i)];
            int ahead = right * DX[move] + down * DY[move];
            int moves = Math.abs(right * DY[move] + down * DX[move]) + Math.max(0, 1 - ahead);
            if (moves < best && ahead - 1 > moves * others) {
                int gaps = 0;
                for (int back = 1; back < ahead; back++) {
                    gaps += analysis.mayHavePushable(board, word - back * step) ? 0 : 1;
                }
                moves = Math.max(moves, (gaps + others - 1) / others);
            }
            best = Math.min(best, moves);
        }
        return best;
    }
}
