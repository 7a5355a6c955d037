package dev.miau.engine.level;

import java.util.ArrayList;
import java.util.List;

/** A list of moves, written as the letters U, D, L and R. */
public record Route(List<Move> moves) {
    /** Copies the list. */
    public Route {
        moves = List.copyOf(moves);
    }

    /**
     * Reads a route. Small letters and white space are allowed.
     *
     * @throws IllegalArgumentException with a message for the author, at the first letter that is no move
     */
    public static Route parse(String text) {
        List<Move> moves = new ArrayList<>();
        for (int letter : tidy(text).codePoints().toArray()) {
            moves.add(
                    switch (letter) {
                        case 'U' -> Move.UP;
                        case 'D' -> Move.DOWN;
                        case 'L' -> Move.LEFT;
                        case 'R' -> Move.RIGHT;
                        default ->
                            throw new IllegalArgumentException("move " + (moves.size() + 1) + " is \""
                                    + Character.toString(letter) + "\", but a route has only U, D, L and R");
                    });
        }
        return new Route(moves);
    }

    /** Returns a typed route with no white space and its moves in capitals. Other letters stay as they are. */
    public static String tidy(String text) {
        StringBuilder letters = new StringBuilder();
        text.codePoints()
                .filter(letter -> !Words.isSpace(letter))
                .map(letter -> "udlr".indexOf(letter) >= 0 ? Character.toUpperCase(letter) : letter)
                .forEach(letters::appendCodePoint);
        return letters.toString();
    }

    /** Returns the number of moves. */
    public int length() {
        return moves.size();
    }

    /** Returns the letters, such as {@code RRU}. */
    @Override
    public String toString() {
        StringBuilder letters = new StringBuilder(moves.size());
        moves.forEach(move -> letters.append(move.letter()));
        return letters.toString();
    }
}
