package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.level.Property;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number of moves that any win from the board's position needs at least. */
interface Heuristic {
    /** The position cannot be won. */
    int NEVER = Integer.MAX_VALUE;

    /** Answers up to {@code enough} are not told apart, and nor are those above {@code most}. */
    int moves(int enough, int most);

    /**
     * Gets ready for {@link #quickly} on the successors of the position that the board went to. Returns the moves that a win needs after
     * any walk from there.
     */
    default int prepare(int most) {
        return 0;
    }

    /** The board has gone to a position that is not prepared. */
    default void forget() {}

    /** A weaker estimate of a successor, reached in so many moves. Answers up to {@code enough} are not told apart. */
    default int quickly(int spent, int enough) {
        return 0;
    }

    /** Guesses at a successor's estimate, far more cheaply and with no promise, given that of the prepared position. */
    default int guess(int before) {
        return before;
    }

    /** Takes a board at the start. Without an analysis, all that is known is that a win needs the word WIN. */
    static Heuristic of(SearchBoard searchBoard, @Nullable StaticAnalysis analysis, Goal goal) {
        if (goal.endsAtEvent()) {
            return analysis == null
                    ? (enough, most) -> 1
                    : new RuleEventBound(searchBoard, analysis, Objects.requireNonNull(goal.claim()));
        }
        if (analysis != null) {
            return new WinDistanceHeuristic(searchBoard, analysis, goal);
        }
        Board board = searchBoard.referee().board();
        int win = board.symbols().of(Property.WIN.name());
        return (enough, most) ->
                searchBoard.mayPrune() && (win == Board.NONE || board.firstWord(win) == Board.NONE) ? NEVER : 1;
    }
}
