package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.level.Property;
import org.jspecify.annotations.Nullable;

/** A number of moves that any win from the board's position needs at least. */
abstract class Heuristic {
    /** The position cannot be won. */
    static final int NEVER = Integer.MAX_VALUE;

    /** The board has gone to another position. */
    void forget() {}

    /** Takes the position after the board's move. If the answer is at most {@code enough}, any such number may come. */
    abstract int moves(int enough);

    /** Takes a board at the start. Without an analysis, all that is known is that a win needs the word WIN. */
    static Heuristic of(SearchBoard searchBoard, @Nullable StaticAnalysis analysis, Goal goal, BoundCache boundCache) {
        if (analysis != null) {
            return new WinDistanceHeuristic(searchBoard, analysis, goal, boundCache);
        }
        Board board = searchBoard.referee().board();
        int win = board.symbols().of(Property.WIN.name());
        return new Heuristic() {
            @Override
            int moves(int enough) {
                return searchBoard.mayPrune() && (win == Board.NONE || board.firstWord(win) == Board.NONE) ? NEVER : 1;
            }
        };
    }
}
