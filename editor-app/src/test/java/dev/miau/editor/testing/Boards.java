package dev.miau.editor.testing;

import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Thing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes levels from text boards. */
public final class Boards {
    private Boards() {}

    /** Returns a level called {@code a}. A slash ends a row, and short rows are filled up with empty cells. */
    public static Level level(String board) {
        List<String> rows = Stream.of(board.split("/")).map(String::strip).toList();
        int width = rows.stream().mapToInt(Boards::cells).max().orElseThrow();
        try {
            return TextBoard.parse(
                    rows.stream()
                            .map(row -> row + " .".repeat(width - cells(row)))
                            .collect(Collectors.joining("\n")),
                    "a");
        } catch (UnreadableException refused) {
            throw new AssertionError(refused);
        }
    }

    /** Returns a level that declares the frail mechanic, with nouns and their leftovers in turn. */
    public static Level frail(String board, String... leaves) {
        Map<String, String> map = new LinkedHashMap<>();
        for (int i = 0; i < leaves.length; i += 2) {
            map.put(leaves[i], leaves[i + 1]);
        }
        return level(board).withMechanics(List.of(new Mechanic.Frail(map)));
    }

    /** Returns a level as {@link #level} takes it, with every cell written. */
    public static String text(Level level) {
        return TextBoard.format(level).strip().replaceAll(" +", " ").replace("\n", " / ");
    }

    /** Returns the thing with this id. */
    public static Thing thing(Level level, String id) {
        return level.things().stream()
                .filter(thing -> thing.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Returns a small board that is dense in sentences, stacks and contact. */
    public static Level random(Random random) {
        List<String> nouns = List.of("CAT", "ROCK", "SAND");
        List<String> predicates =
                List.of("CAT", "ROCK", "SAND", "YOU", "WIN", "PUSH", "SINK", "DEFEAT", "FRAIL", "FRAIL");
        List<String> loose =
                List.of(".", ".", ".", "cat", "cat+sand", "sand", "rock", "IS", "AND+IS", "ROCK", "SAND+SINK");
        Function<List<String>, String> pick = list -> list.get(random.nextInt(list.size()));
        StringBuilder board = new StringBuilder("CAT IS YOU");
        for (int row = 0; row < 3; row++) {
            board.append(" / ")
                    .append(pick.apply(loose))
                    .append(' ')
                    .append(pick.apply(nouns))
                    .append(" IS ")
                    .append(pick.apply(predicates))
                    .append(' ')
                    .append(pick.apply(loose))
                    .append(" /");
            for (int x = 0; x < 6; x++) {
                board.append(' ').append(pick.apply(loose));
            }
        }
        return frail(board.toString(), "SAND", pick.apply(nouns));
    }

    private static int cells(String row) {
        return row.split(" +").length;
    }
}
