package dev.miau.engine.file;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.nio.CharBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Boards as text, one row a line with spaces between the cells. {@code ROCK} is a word, {@code rock} an object,
 * {@code +} joins the things of one cell and {@code .} is an empty cell. {@code @} marks an object whose name has no
 * small letters. Cells from a spreadsheet are read too, with their empty ones.
 */
public final class TextBoard {

    /** More than the most things with the longest names can take. */
    static final int MOST_CHARACTERS = 14 << 20;

    static final String TOO_LONG = String.format(
            Locale.ROOT,
            "past the limit of %,d things a level, or of %d characters a word",
            Limits.THINGS,
            Limits.WORD_LENGTH);

    private TextBoard() {}

    /**
     * Reads a board. Ids count up in the order written. Blank lines and the fences of a chat's code block are passed
     * over, and so are line numbers. A title above the board becomes the level's.
     *
     * @param text the board
     * @param name the level's id, and what messages call the text
     */
    public static Level parse(String text, String name) throws UnreadableException {
        return parse(CharBuffer.wrap(text), name, 1, new ArrayList<>());
    }

    /** Adds to the remarks what the author should know of how it was read. */
    static Level parse(CharBuffer text, String name, int firstLine, List<String> remarks) throws UnreadableException {
        ForeignFormats.refuseText(text, name);
        List<BoardLine> lines =
                BoardColumns.split(LineNumbers.strip(lines(new TextLines(text, firstLine), name), remarks), name);
        if (lines.isEmpty()) {
            throw new UnreadableException(name + ": there is no board in it");
        }
        int headings = BoardTitle.lines(lines);
        List<BoardLine> rows = lines.subList(headings, lines.size());
        List<Thing> things = new ArrayList<>();
        Ids ids = new Ids(List.of());
        int width = rows.get(0).cells().size();
        for (int y = 0; y < rows.size(); y++) {
            String place = name + ": line " + rows.get(y).number() + ": ";
            List<String> cells = rows.get(y).cells();
            if (cells.size() > Limits.SIDE || y == Limits.SIDE) {
                throw new UnreadableException(
                        place + "past the limit of " + Limits.SIDE + " × " + Limits.SIDE + " cells");
            }
            if (cells.size() != width) {
                throw new UnreadableException(place + "this row has " + cells.size() + " cells, but the first has "
                        + width + "; write . for an empty cell" + (y == 1 ? ", or # before a title" : ""));
            }
            for (int x = 0; x < width; x++) {
                readCell(cells.get(x), new Cell(x, y), ids, things, place);
            }
        }
        String title = headings == 0 ? null : BoardTitle.text(lines.get(0).text());
        Level level = new Level(name, title, width, rows.size(), things, List.of(), Extras.NONE);
        Optional<String> limit = Limits.passedBy(Fixture.of(level));
        if (limit.isPresent()) {
            throw new UnreadableException(name + ": " + limit.get());
        }
        return level;
    }

    /** Draws a level, with its columns lined up and a newline after each row. Things off the grid are left out. */
    public static String format(Level level) {
        Map<Cell, List<String>> stacks = new HashMap<>();
        for (Thing thing : level.things()) {
            stacks.computeIfAbsent(thing.cell(), cell -> new ArrayList<>()).add(token(thing));
        }
        String[][] cells = new String[level.height()][level.width()];
        int[] widths = new int[level.width()];
        for (int y = 0; y < level.height(); y++) {
            for (int x = 0; x < level.width(); x++) {
                List<String> stack = stacks.getOrDefault(new Cell(x, y), List.of("."));
                cells[y][x] =
                        String.join("+", stack.stream().sorted(Words.ORDER).toList());
                widths[x] = Math.max(widths[x], cells[y][x].length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (String[] row : cells) {
            for (int x = 0; x < row.length - 1; x++) {
                text.append(row[x]).append(" ".repeat(widths[x] + 1 - row[x].length()));
            }
            text.append(row[row.length - 1]).append('\n');
        }
        return text.toString();
    }

    /** Stops once there are enough lines to pass the limit. A line of nothing but tabs may be a spreadsheet's empty row. */
    private static List<BoardLine> lines(TextLines all, String name) throws UnreadableException {
        List<BoardLine> lines = new ArrayList<>();
        int room = MOST_CHARACTERS;
        int blanks = 0;
        while (lines.size() - blanks <= Limits.SIDE + BoardTitle.MOST_LINES + 1 && all.advance()) {
            if (all.line().length() > room) {
                throw new UnreadableException(name + ": line " + all.number() + ": " + TOO_LONG);
            }
            BoardLine line = BoardLine.spaced(all.number(), all.line().toString());
            if (line.isBlank()
                    ? line.raw().contains("\t") && blanks <= Limits.SIDE
                    : !line.cells().get(0).startsWith("```")) {
                lines.add(line);
                blanks += line.isBlank() ? 1 : 0;
                room -= line.text().length();
            }
        }
        return lines;
    }

    private static void readCell(String text, Cell cell, Ids ids, List<Thing> things, String place)
            throws UnreadableException {
        if (text.equals(BoardLine.EMPTY)) {
            return;
        }
        for (String token : Arrays.asList(text.split("\\+", Limits.THINGS + 1))) {
            if (things.size() == Limits.THINGS) {
                throw new UnreadableException(
                        place + String.format(Locale.ROOT, "past the limit of %,d things a level", Limits.THINGS));
            }
            boolean marked = token.startsWith("@");
            String name = Words.tidy(marked ? token.substring(1) : token);
            if (!Words.isWellSpelled(name)) {
                throw new UnreadableException(place + "\"" + Node.shorten(text) + "\" in cell " + (cell.x() + 1)
                        + " is no thing: a name has letters, digits, _ and -, and + joins two");
            }
            Thing.Kind kind = marked || hasSmallLetters(token) ? Thing.Kind.OBJECT : Thing.Kind.WORD;
            things.add(new Thing(ids.next(kind, name), kind, name, cell));
        }
    }

    private static String token(Thing thing) {
        if (thing.isWord()) {
            return thing.name();
        }
        String small = thing.name().toLowerCase(Locale.ROOT);
        return hasSmallLetters(small) && Words.tidy(small).equals(thing.name()) ? small : "@" + thing.name();
    }

    private static boolean hasSmallLetters(String token) {
        return !Words.tidy(token).equals(Normalizer.normalize(token, Normalizer.Form.NFC));
    }
}
