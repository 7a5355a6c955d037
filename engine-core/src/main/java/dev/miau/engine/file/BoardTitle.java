package dev.miau.engine.file;

import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tells a title from the first row of a text board. Almost any words would make a row, so in doubt a line is one: a
 * faulty row then gets a message, where a false title would lose it.
 */
final class BoardTitle {
    /** A title, with perhaps a subtitle or an underline. */
    static final int MOST_LINES = 4;

    private static final Pattern MARKED = Pattern.compile("(?s)(#|==|//).*|.*:|-{3,}");
    private static final Pattern MARKS = Pattern.compile("(?i)^(#++|=++|//++|title:) ?| [=#]++$|:$");
    private static final Pattern ROW_SIGN = Pattern.compile("(?s)\\.|IS|AND|@.+|[^+]++\\+.+");

    private BoardTitle() {}

    /** Returns how many lines at the top are no part of the board. */
    static int lines(List<BoardLine> lines) {
        int count = 0;
        while (count < MOST_LINES
                && count + 1 < lines.size()
                && isHeading(lines.get(count), lines.subList(count + 1, lines.size()))) {
            count++;
        }
        return count;
    }

    /** Returns a title without its marks, or null if it has nothing else. */
    static @Nullable String text(String line) {
        String title = MARKS.matcher(line).replaceAll("").strip();
        return title.isEmpty() ? null : title;
    }

    static boolean hasRowSign(BoardLine line) {
        return line.cells().stream().anyMatch(word -> ROW_SIGN.matcher(word).matches());
    }

    /** Returns whether text that is alone in a spreadsheet's row reads as words for people, and not as one cell. */
    static boolean isProse(BoardLine line) {
        return MARKED.matcher(line.text()).matches() || line.cells().size() > 1 || hasBothCases(line.text());
    }

    private static boolean isHeading(BoardLine line, List<BoardLine> below) {
        List<String> words = line.cells();
        if (MARKED.matcher(line.text()).matches()) {
            return true;
        }
        if (words.size() > Limits.SIDE || hasRowSign(line)) {
            return false;
        }
        Set<String> cellsBelow =
                below.stream().flatMap(row -> row.cells().stream()).collect(Collectors.toSet());
        if (2 * words.stream().filter(cellsBelow::contains).count() > words.size()) {
            return false;
        }
        int width = below.get(below.size() - 1).cells().size();
        boolean apart = below.get(0).number() > line.number() + 1
                && (below.size() == 1 || below.get(1).number() == below.get(0).number() + 1);
        boolean standsOut = apart || words.size() != width;
        if (!words.stream().allMatch(Words::isWellSpelled)) {
            return true;
        }
        if (words.stream().anyMatch(BoardTitle::hasBothCases)) {
            return standsOut || cellsBelow.stream().noneMatch(BoardTitle::hasBothCases);
        }
        return standsOut
                && below.size() > 1
                && below.stream().allMatch(row -> row.cells().size() == width);
    }

    private static boolean hasBothCases(String cell) {
        return !cell.contains("+")
                && cell.codePoints().anyMatch(Character::isUpperCase)
                && cell.codePoints().anyMatch(Character::isLowerCase);
    }
}
