package dev.miau.engine.testing;

import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes levels from text boards, one string a row. */
public final class Boards {
    private Boards() {}

    /** Returns a level called {@code a}. Short rows are filled up with empty cells. */
    public static Level level(String... rows) {
        int width = Stream.of(rows).mapToInt(Boards::cells).max().orElseThrow();
        String text = Stream.of(rows)
                .map(row -> row + " .".repeat(width - cells(row)))
                .collect(Collectors.joining("\n"));
        try {
            return TextBoard.parse(text, "a");
        } catch (UnreadableException refused) {
            throw new AssertionError(refused);
        }
    }

    /** Returns a level that declares the frail mechanic. */
    public static Level frail(Map<String, String> leaves, String... rows) {
        return level(rows).withMechanics(List.of(new Mechanic.Frail(leaves)));
    }

    /** Returns the level with more things. */
    public static Level plus(Level level, Thing... more) {
        return level.withThings(
                Stream.concat(level.things().stream(), Stream.of(more)).toList());
    }

    /** Returns a fixture that has a route and expects nothing else. */
    public static Fixture routed(Level level, String route) {
        return Fixture.of(level).withExpected(new Expected(route, null, null, null));
    }

    private static int cells(String row) {
        return row.strip().split(" +").length;
    }
}
