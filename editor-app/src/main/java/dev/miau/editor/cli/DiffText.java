package dev.miau.editor.cli;

import dev.miau.editor.compare.Change;
import dev.miau.editor.compare.LevelDiff;
import dev.miau.editor.compare.LevelPair;
import dev.miau.editor.model.compare.Consequences;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.engine.file.TextBoard;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code miau diff} prints of a level: its changes, what they come to, and its boards side by side. */
final class DiffText {
    private static final int MOST_CHANGES = 200;

    /** Of a larger board, only so many columns and rows around the changes are drawn. */
    private static final int MOST_LINES = 40;

    private static final int MOST_OF_A_CELL = 24;

    private DiffText() {}

    /** Takes the lines of any search. */
    static List<String> of(LevelPair pair, List<String> searched) {
        Fixture fixture = pair.fixture();
        LevelDiff diff = pair.diff().orElse(null);
        List<String> lines = new ArrayList<>();
        if (pair.moved()) {
            lines.add("moved to place " + Phrases.number(pair.place() + 1) + " in the world");
        }
        if (diff != null) {
            diff.changes().stream().limit(MOST_CHANGES).map(Change::text).forEach(lines::add);
            if (diff.changes().size() > MOST_CHANGES) {
                lines.add("and " + Phrases.count(diff.changes().size() - MOST_CHANGES, "more change"));
            }
            lines.addAll(Consequences.of(diff));
        } else if (pair.after() != null) {
            lines.addAll(Consequences.of(fixture));
        }
        lines.addAll(searched);
        if (diff == null || diff.changes().stream().anyMatch(change -> !(change instanceof Change.Fields))) {
            lines.add("");
            lines.addAll(diff == null ? board(fixture.level(), Set.of(), new Cell(0, 0)) : sideBySide(diff));
        }
        return Stream.concat(
                        Stream.of(Subcommand.heading(fixture) + ": " + pair.change()),
                        Stream.concat(lines.stream().map(line -> ("  " + line).stripTrailing()), Stream.of("")))
                .toList();
    }

    private static List<String> sideBySide(LevelDiff diff) {
        Set<Cell> old = new HashSet<>();
        Set<Cell> now = new HashSet<>();
        diff.removed().forEach(thing -> old.add(thing.cell()));
        for (Change change : diff.changes()) {
            if (change instanceof Change.Things things) {
                things.before().forEach(thing -> old.add(thing.cell()));
                things.after().forEach(thing -> now.add(thing.cell()));
            }
        }
        Cell first = Stream.concat(old.stream(), now.stream())
                .min(Comparator.naturalOrder())
                .orElse(new Cell(0, 0));
        List<String> left = board(diff.before().level(), old, first);
        List<String> right = board(diff.after().level(), now, first);
        int width = left.stream().mapToInt(String::length).max().orElseThrow();
        return IntStream.range(0, Math.max(left.size(), right.size()))
                .mapToObj(row -> padded(row < left.size() ? left.get(row) : "", width) + " | "
                        + (row < right.size() ? right.get(row) : ""))
                .toList();
    }

    /** Changed cells are in brackets, and the rows and columns are numbered. */
    private static List<String> board(Level level, Set<Cell> marked, Cell near) {
        int width = Math.min(level.width(), MOST_LINES);
        int height = Math.min(level.height(), MOST_LINES);
        int left = Math.max(0, Math.min(near.x() - width / 2, level.width() - width));
        int top = Math.max(0, Math.min(near.y() - height / 4, level.height() - height));
        Level part = level.withSize(width, height)
                .withThings(level.things().stream()
                        .map(thing -> thing.withCell(thing.cell().plus(-left, -top)))
                        // A name that is wrongly spelled may have a space or a line break.
                        .map(thing -> thing.withName(
                                thing.name().isEmpty() ? "?" : thing.name().replaceAll("\\s", "_")))
                        .toList());
        List<List<String>> rows = new ArrayList<>();
        rows.add(IntStream.rangeClosed(0, width)
                .mapToObj(x -> x == 0 ? "" : String.valueOf(left + x - 1))
                .toList());
        for (String line : TextBoard.format(part).split("\n", 0)) {
            int y = top + rows.size() - 1;
            List<String> cells = new ArrayList<>(List.of(String.valueOf(y)));
            for (String cell : line.split(" +", 0)) {
                String shown = WordText.quote(cell, MOST_OF_A_CELL);
                cells.add(marked.contains(new Cell(left + cells.size() - 1, y)) ? "[" + shown + "]" : shown);
            }
            rows.add(cells);
        }
        int[] widths = IntStream.rangeClosed(0, width)
                .map(x ->
                        rows.stream().mapToInt(row -> row.get(x).length()).max().orElseThrow())
                .toArray();
        return rows.stream()
                .map(row -> IntStream.rangeClosed(0, width)
                        .mapToObj(x -> padded(row.get(x), widths[x]))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(width - text.length());
    }
}
