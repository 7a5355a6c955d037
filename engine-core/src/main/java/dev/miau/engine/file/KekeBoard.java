package dev.miau.engine.file;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the {@code ascii} of a Keke level: a character for each cell, inside a border of {@code _}. */
final class KekeBoard {
    private static final String LETTERS = "bsfoalrwkgv";
    private static final List<String> NOUNS =
            List.of("BABA", "SKULL", "FLAG", "FLOOR", "GRASS", "LAVA", "ROCK", "WALL", "KEKE", "GOOP", "LOVE");

    /** By digit. Keke calls DEFEAT KILL. */
    private static final List<String> WORDS =
            List.of("SINK", "IS", "YOU", "WIN", "DEFEAT", "PUSH", "STOP", "MOVE", "HOT", "MELT");

    private KekeBoard() {}

    static Level read(Node ascii, String id) {
        String text = ascii.stringWithin(Limits.SIDE, "× " + Limits.SIDE + " cells");
        int border = text.contains("_") ? 1 : 0;
        // With no border, a space at the end of a row is a cell.
        List<String> rows = text.lines()
                .map(row -> border == 1 ? row.strip() : row)
                .filter(row -> !row.isEmpty())
                .limit(Limits.SIDE + 3)
                .toList();
        int height = rows.size() - 2 * border;
        int width = rows.isEmpty() ? 0 : rows.get(0).length() - 2 * border;
        if (width < 1 || height < 1) {
            throw ascii.refuse("ascii has no cells");
        }
        if (width > Limits.SIDE || height > Limits.SIDE) {
            throw ascii.refuse("ascii is past the limit of " + Limits.SIDE + " × " + Limits.SIDE + " cells");
        }
        Level level = Level.empty(id, width, height);
        List<Thing> things = new ArrayList<>();
        Ids ids = new Ids(List.of());
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            if (row.length() != rows.get(0).length()) {
                throw ascii.refuse("row " + (y + 1) + " of ascii has " + row.length()
                        + " characters, but the first has " + rows.get(0).length());
            }
            for (int x = 0; x < row.length(); x++) {
                char sign = row.charAt(x);
                Cell cell = new Cell(x - border, y - border);
                String name = nameOf(sign);
                if (level.contains(cell) ? name == null && sign != '.' && sign != ' ' : sign != '_') {
                    throw ascii.refuse("row " + (y + 1) + " of ascii has \"" + Character.toString(row.codePointAt(x))
                            + "\" at character " + (x + 1) + ", " + fault(sign, level.contains(cell)));
                }
                if (name != null) {
                    Thing.Kind kind = Character.isLowerCase(sign) ? Thing.Kind.OBJECT : Thing.Kind.WORD;
                    things.add(new Thing(ids.next(kind, name), kind, name, cell));
                }
            }
        }
        return level.withThings(things);
    }

    private static @Nullable String nameOf(char sign) {
        if (sign >= '0' && sign <= '9') {
            return WORDS.get(sign - '0');
        }
        int place = sign <= 'z' ? LETTERS.indexOf(Character.toLowerCase(sign)) : -1;
        return place < 0 ? null : NOUNS.get(place);
    }

    private static String fault(char sign, boolean inside) {
        if (!inside) {
            return "where the border of _ should be";
        }
        return sign == '_' ? "but a border can only go round the edge" : "which stands for nothing in Keke";
    }
}
