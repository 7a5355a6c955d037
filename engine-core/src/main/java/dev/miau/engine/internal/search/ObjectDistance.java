package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntSet;

/** A lower bound on the moves before objects of two nouns share a cell. */
final class ObjectDistance {
    private static final int MOST_PAIRS = 200;

    private final Board board;
    private final StaticAnalysis analysis;
    private final int symbols;
    private final IntSet known;
    private final int[] byPair;

    ObjectDistance(Board board, StaticAnalysis analysis) {
        this.board = board;
        this.analysis = analysis;
        symbols = board.symbols().count();
        known = new IntSet(symbols * symbols);
        byPair = new int[symbols * symbols];
    }

    /** Takes the board as it stands now. */
    void reset() {
        known.clear();
    }

    int between(int oneNoun, int otherNoun) {
        int pair = oneNoun * symbols + otherNoun;
        if (oneNoun != otherNoun && known.add(pair)) {
            byPair[pair] = compute(oneNoun, otherNoun);
        }
        return byPair[pair];
    }

    /** All that moves in a turn moves the same way, so two objects come at most one step closer. Walls count if the other never moves. */
    private int compute(int oneNoun, int otherNoun) {
        short[] toOther = analysis.distancesToFixed(otherNoun);
        boolean few = count(oneNoun) * count(otherNoun) <= MOST_PAIRS;
        int nearest = Distances.FAR;
        for (int one = board.firstObject(oneNoun); one != Board.NONE && nearest > 0; one = board.nextAlike(one)) {
            int roundWalls = toOther == null ? 0 : toOther[board.cell(one)];
            for (int other = board.firstObject(otherNoun);
                    other != Board.NONE && roundWalls < nearest;
                    other = board.nextAlike(other)) {
                int straight = few ? analysis.distances().straight(board.cell(one), board.cell(other)) : 0;
                nearest = Math.min(nearest, Math.max(roundWalls, straight));
            }
        }
        return nearest;
    }

    /** Stops once there are too many. */
    private int count(int noun) {
        int count = 0;
        for (int object = board.firstObject(noun);
                object != Board.NONE && count <= MOST_PAIRS;
                object = board.nextAlike(object)) {
            count++;
        }
        return count;
    }
}
