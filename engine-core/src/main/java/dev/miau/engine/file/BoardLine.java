package dev.miau.engine.file;

import dev.miau.engine.level.Limits;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A line of a text board.
 *
 * @param number its number in the file
 * @param raw the line as it is written
 * @param cells its cells as far as one past the limit, with {@code .} for an empty one
 */
record BoardLine(int number, String raw, List<String> cells) {
    static final String EMPTY = ".";

    /** With the byte order mark, which some editors put at the start of a text file. */
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\uFEFF]+");

    /** Reads a line whose cells are set apart by any white space. */
    static BoardLine spaced(int number, String raw) {
        String text = squeeze(raw);
        return new BoardLine(number, raw, text.isEmpty() ? List.of() : List.of(text.split(" ", Limits.SIDE + 2)));
    }

    static String squeeze(CharSequence text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    String text() {
        return squeeze(raw);
    }

    boolean isBlank() {
        return cells.isEmpty();
    }
}
