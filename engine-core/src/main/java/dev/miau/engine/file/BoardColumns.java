package dev.miau.engine.file;

import dev.miau.engine.level.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the columns of a text board. In one that is typed, any white space sets cells apart. In one from a spreadsheet,
 * each tab, comma or semicolon does, and a cell may be empty.
 */
final class BoardColumns {
    private static final int[] TAB_SIZES = {2, 4, 8};
    private static final Pattern QUOTED = Pattern.compile("\"(.*)\"");
    /** The line with which Excel is told the separator. */
    private static final Pattern HINT = Pattern.compile("sep=.");

    private static final Pattern GAP = Pattern.compile("\\S *\\t *\\t\\s*+\\S");

    private BoardColumns() {}

    /** Takes lines split at white space, and returns the title's and the board's with their cells. */
    static List<BoardLine> split(List<BoardLine> lines, String name) throws UnreadableException {
        List<BoardLine> typed = lines.stream().filter(line -> !line.isBlank()).toList();
        if (typed.isEmpty()) {
            return typed;
        }
        for (String separator : List.of(";", ",")) {
            if (typed.size() > 1 && isSplitBy(typed, separator)) {
                return padded(asSheet(
                        typed.subList(HINT.matcher(typed.get(0).text()).matches() ? 1 : 0, typed.size()), separator));
            }
        }
        if (lines.stream().noneMatch(line -> line.raw().contains("\t"))) {
            // One column of a spreadsheet has no tabs, and its empty cells are blank lines.
            boolean column =
                    typed.stream().allMatch(line -> line.cells().size() == 1) && !BoardTitle.isProse(typed.get(0));
            return column ? padded(typed, typed) : typed;
        }
        return splitAtTabs(typed, asSheet(lines, "\t"), name);
    }

    /** A comma in a title, or a stray one in a row, makes no spreadsheet. */
    private static boolean isSplitBy(List<BoardLine> lines, String separator) {
        return lines.stream().filter(line -> line.raw().contains(separator)).count() > 1
                && lines.get(lines.size() - 1).raw().contains(separator)
                && fields(lines.get(lines.size() - 1), separator).stream().noneMatch(field -> field.contains(" "));
    }

    private static List<BoardLine> splitAtTabs(List<BoardLine> typed, List<BoardLine> sheet, String name)
            throws UnreadableException {
        List<BoardLine> rows = body(typed);
        boolean dots = rows.stream().anyMatch(row -> row.cells().contains(BoardLine.EMPTY));
        boolean spaces =
                rows.stream().anyMatch(row -> fields(row, "\t").stream().anyMatch(field -> field.contains(" ")));
        boolean fitsAsSheet = !spaces && isRectangle(body(sheet));
        boolean fitsAsTyped = isRectangle(rows);
        if (fitsAsSheet && !(dots && fitsAsTyped && sheet.size() == typed.size())) {
            return sheet;
        }
        boolean indentedAlike = rows.stream()
                        .map(row ->
                                row.raw().length() - row.raw().stripLeading().length())
                        .distinct()
                        .count()
                == 1;
        if (fitsAsTyped && !linesUp(rows) && (fitsAsSheet || spaces != dots)) {
            for (BoardLine row : rows) {
                if (GAP.matcher(row.raw()).find()
                        || (!indentedAlike
                                && row.raw().startsWith("\t")
                                && row.raw().strip().contains("\t"))) {
                    throw new UnreadableException(
                            name + ": line " + row.number()
                                    + ": a tab here may be an empty cell, or only a space. Write . for every empty cell, with one tab or space between cells");
                }
            }
        }
        return dots || spaces || (fitsAsTyped && linesUp(rows)) ? typed : padded(sheet);
    }

    private static List<BoardLine> asSheet(List<BoardLine> lines, String separator) {
        List<BoardLine> sheet = new ArrayList<>();
        int titles = 0;
        for (BoardLine line : lines) {
            List<String> fields = fields(line, separator);
            BoardLine first = BoardLine.spaced(line.number(), fields.get(0));
            boolean alone = !first.isBlank() && fields.stream().skip(1).allMatch(String::isEmpty);
            boolean atTop = sheet.size() == titles;
            if (atTop && alone && titles < BoardTitle.MOST_LINES && BoardTitle.isProse(first)) {
                sheet.add(first);
                titles++;
            } else if (!(atTop && titles > 0 && fields.stream().allMatch(String::isEmpty))) {
                // An empty row only sets a title apart. Any other is the board's.
                sheet.add(new BoardLine(
                        line.number(),
                        line.raw(),
                        fields.stream()
                                .map(field -> field.isEmpty() ? BoardLine.EMPTY : field)
                                .toList()));
            }
        }
        return sheet;
    }

    private static List<String> fields(BoardLine line, String separator) {
        return Stream.of(line.raw().split(separator, Limits.SIDE + 2))
                .map(BoardLine::squeeze)
                .map(field -> QUOTED.matcher(field).matches() ? field.substring(1, field.length() - 1) : field)
                .toList();
    }

    /** Puts back the empty cells and rows that went with the white space at the ends of lines. */
    private static List<BoardLine> padded(List<BoardLine> lines) {
        return padded(lines, body(lines));
    }

    private static List<BoardLine> padded(List<BoardLine> lines, List<BoardLine> rows) {
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElseThrow();
        boolean trimmed = width == 1 || !isRectangle(rows);
        List<BoardLine> whole = new ArrayList<>(lines.subList(0, lines.size() - rows.size()));
        int next = rows.get(0).number();
        for (BoardLine row : rows) {
            for (; trimmed && next < row.number() && whole.size() <= 2 * Limits.SIDE; next++) {
                whole.add(new BoardLine(next, "", Collections.nCopies(width, BoardLine.EMPTY)));
            }
            List<String> cells = new ArrayList<>(row.cells());
            cells.addAll(Collections.nCopies(width - cells.size(), BoardLine.EMPTY));
            whole.add(new BoardLine(row.number(), row.raw(), cells));
            next = row.number() + 1;
        }
        return whole;
    }

    private static List<BoardLine> body(List<BoardLine> lines) {
        return lines.subList(BoardTitle.lines(lines), lines.size());
    }

    private static boolean isRectangle(List<BoardLine> rows) {
        return rows.stream().map(row -> row.cells().size()).distinct().count() == 1;
    }

    /** Returns whether the cells stand in straight columns in an editor, so that the tabs only line them up. */
    private static boolean linesUp(List<BoardLine> rows) {
        return IntStream.of(TAB_SIZES)
                .anyMatch(size -> rows.stream()
                                .map(row -> starts(row.raw(), size))
                                .distinct()
                                .count()
                        == 1);
    }

    private static List<Integer> starts(String line, int tabSize) {
        List<Integer> starts = new ArrayList<>();
        int column = 0;
        for (int place = 0; place < line.length() && starts.size() <= Limits.SIDE; place++) {
            char sign = line.charAt(place);
            if (sign > ' ' && (place == 0 || line.charAt(place - 1) <= ' ')) {
                starts.add(column);
            }
            column += sign == '\t' ? tabSize - column % tabSize : 1;
        }
        return starts;
    }
}
