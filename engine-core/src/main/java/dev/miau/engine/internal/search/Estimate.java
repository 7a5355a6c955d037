package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.level.Property;
import org.jspecify.annotations.Nullable;

/** A number of moves that any win from the cursor's position needs at least. */
abstract class Estimate {
    /** The position cannot be won. */
    static final int NEVER = Integer.MAX_VALUE;

    /** Takes the position that the cursor's board shows. */
    abstract int moves(Delta position);

    /** Takes a cursor at the start. Without a survey, all that is known is that a win needs the word WIN. */
    static Estimate of(Cursor cursor, @Nullable Survey survey, Goal goal) {
        if (survey != null) {
            return new ProspectEstimate(cursor, survey, goal);
        }
        Board board = cursor.referee().board();
        int win = board.symbols().of(Property.WIN.name());
        return new Estimate() {
            @Override
            int moves(Delta position) {
                return win == Board.NONE || board.firstWord(win) == Board.NONE ? NEVER : 1;
            }
        };
    }
}
