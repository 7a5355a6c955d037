package dev.miau.engine.internal.search;

import static dev.miau.engine.internal.search.Distances.DIRECTIONS;
import static dev.miau.engine.internal.search.Distances.DX;
import static dev.miau.engine.internal.search.Distances.DY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The table against real play. It is seldom exact, so a fault shows better from one push to the next than over a whole win. */
class ThreeWordTableTest {
    private static final int SEEDS = Integer.getInteger("soundness", 300) * 40;
    private static final int PUSHES_A_PLAY = 8;
    private static final int SIDE = 9;
    private static final int SUBJECT = DIRECTIONS;
    private static final int LEFT = 2;
    private static final int RIGHT = 3;

    private final ThreeWordTable table = ThreeWordTable.shared(ThreeWordTable.Size.LARGE);
    private int tight;

    @Test
    void fromOnePushToTheNextItFallsByNoMoreThanTheMovesBetween() {
        Seeds.forEach(SEEDS, ThreeWordTableTest::floorWithRocks, this::play);
        assertThat(tight).isGreaterThan(SEEDS / 2);
    }

    @Test
    void itBoundsEveryPositionOfABareFloor() {
        BoundsChecker checker = new BoundsChecker();
        checker.check(fenced(List.of(". . . . .", ". WIN . CAT .", ". . IS . .", "cat . . . .")), 200_000);
        assertThat(checker.exactShare()).isGreaterThan(0.1);
    }

    @Test
    void theSmallTableNeverSaysMoreThanTheLargeOneAndIsAsGoodNearTheEnd() {
        ThreeWordTable small = ThreeWordTable.shared(ThreeWordTable.Size.SMALL);
        int side = 2 * small.widest + 3;
        for (int i = 0; i < side * side * side * side; i++) {
            int[] at = {i % side, i / side % side, i / side / side % side, i / side / side / side};
            Arrays.setAll(at, axis -> at[axis] - side / 2);
            for (int push = 0; push < ThreeWordTable.PUSHES && small.lists(at[0], at[1], at[2], at[3]); push++) {
                int said = small.moves(small.arrangement(at[0], at[1], at[2], at[3]), push);
                int better = table.moves(table.arrangement(at[0], at[1], at[2], at[3]), push);
                if (said > better || (better <= small.widest && said != better)) {
                    throw new AssertionError(said + " against " + better + " at " + Arrays.toString(at));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPushOutOfTheTableCostsNoMoreThanTheWayBack(ThreeWordTable.Size size) {
        ThreeWordTable sized = ThreeWordTable.shared(size);
        int widest = sized.arrangement(-1 - sized.widest, 0, 1, 0);
        assertThat(sized.moves(widest, SUBJECT + RIGHT)).isEqualTo(sized.widest);
        assertThat(sized.moves(widest, SUBJECT + LEFT)).isEqualTo(sized.widest + 2);
    }

    /** Takes random exits, and holds each push of a word against all that could follow it. */
    private void play(Level level, int seed) {
        Random random = new Random(seed);
        SearchBoard searchBoard = new SearchBoard(level);
        Board board = searchBoard.referee().board();
        int promised = 0;
        for (int turn = 0; turn < PUSHES_A_PLAY; turn++) {
            List<Cell> before = places(board);
            int arrangement = arrangement(before);
            if (arrangement == table.arrangement(-1, 0, 1, 0)) {
                assertThat(promised).isLessThanOrEqualTo(1);
                return;
            }
            WalkMap walks = searchBoard.findExits(SearchBoard.ALL_MOVES, Integer.MAX_VALUE);
            List<byte[]> ways = new ArrayList<>();
            List<Integer> entries = new ArrayList<>();
            for (int exit : walks.exits().toArray()) {
                if (searchBoard.play(exit)) {
                    OptionalInt push = push(before, places(board), WalkMap.move(exit));
                    searchBoard.takeBack();
                    if (push.isPresent()) {
                        int entry = table.moves(arrangement, push.getAsInt());
                        assertThat(promised).isLessThanOrEqualTo(walks.length(exit) + entry);
                        tight += promised == walks.length(exit) + entry ? 1 : 0;
                        ways.add(walks.moves(exit));
                        entries.add(entry);
                    }
                }
            }
            if (ways.isEmpty()) {
                return;
            }
            int chosen = random.nextInt(ways.size());
            promised = entries.get(chosen);
            for (byte move : ways.get(chosen)) {
                searchBoard.advance(SearchBoard.MOVES.get(move));
            }
        }
    }

    private int arrangement(List<Cell> places) {
        Cell is = places.get(0);
        return table.arrangement(
                places.get(1).x() - is.x(),
                places.get(1).y() - is.y(),
                places.get(2).x() - is.x(),
                places.get(2).y() - is.y());
    }

    private static OptionalInt push(List<Cell> before, List<Cell> after, int move) {
        return IntStream.range(0, before.size())
                .filter(word -> !before.get(word).equals(after.get(word)))
                .boxed()
                .min(Comparator.comparingInt(word ->
                        before.get(word).x() * DX[move] + before.get(word).y() * DY[move]))
                .stream()
                .mapToInt(word -> word * DIRECTIONS + move)
                .findFirst();
    }

    /** Returns where the three words of the floor stand, below the row of pinned sentences. */
    private static List<Cell> places(Board board) {
        return Stream.of("IS", "KEY", "WIN")
                .map(name -> IntStream.iterate(
                                board.firstWord(board.symbols().of(name)), word -> word != Board.NONE, board::nextAlike)
                        .mapToObj(word -> board.place(board.cell(word)))
                        .max(Comparator.comparingInt(Cell::y))
                        .orElseThrow())
                .toList();
    }

    /** The words and rocks start in the middle, and the cat may start under one of them. */
    private static Level floorWithRocks(int seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        int width = random.nextInt(2, SIDE - 3);
        int height = random.nextInt(3, SIDE - 3);
        List<String> cells = new ArrayList<>(List.of("IS", "KEY", "WIN"));
        int percentRocks = random.nextInt(60);
        while (cells.size() < width * height) {
            cells.add(random.nextInt(100) < percentRocks ? "rock" : ".");
        }
        Collections.shuffle(cells, random);
        int cat = random.nextInt(cells.size());
        cells.set(cat, cells.get(cat).equals(".") ? "cat" : cells.get(cat) + "+cat");
        String bare = ". ".repeat(width + 4).trim();
        List<String> rows = new ArrayList<>(List.of(bare, bare));
        for (int from = 0; from < cells.size(); from += width) {
            rows.add(". . " + String.join(" ", cells.subList(from, from + width)) + " . .");
        }
        rows.addAll(List.of(bare, bare));
        return fenced(rows);
    }

    private static Level fenced(List<String> rows) {
        List<String> board = new ArrayList<>(List.of("CAT IS YOU WALL IS STOP ROCK IS PUSH", "wall ".repeat(SIDE)));
        rows.forEach(row -> board.add(row + " wall".repeat(SIDE - row.split(" ", -1).length)));
        return Boards.level(board.toArray(String[]::new));
    }
}
