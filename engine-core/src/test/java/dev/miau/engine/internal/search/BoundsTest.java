package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.RandomPuzzles;
import dev.miau.engine.testing.RandomRooms;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** No estimate may exceed the moves of a real win, from any position of a level's graph, and no search may miss the graph's first win. */
class BoundsTest {
    /** {@code -Dsoundness=5000} makes a long run. */
    private static final int SEEDS = Integer.getInteger("soundness", 300);

    private static final int MOST_NODES = 12_000;

    /** After so many positions, only some have their successors checked too. */
    private static final int EVERY_NODE = 5_000;

    private long checked;
    private long exact;
    private int longWins;

    @Test
    void roomsWithWallsAndDecoration() {
        Seeds.forEach(SEEDS, RandomRooms::of, (level, seed) -> check(level, MOST_NODES));
        assertThat(exact).isGreaterThan(checked / 5);
        assertThat(longWins).isGreaterThan(SEEDS / 20);
    }

    @Test
    void roomsOnABoardTooLargeForTables() {
        Seeds.forEach(
                SEEDS / 6,
                seed -> RandomRooms.of(seed).withSize(64, 32),
                (level, seed) -> check(fenced(level, RandomRooms.of(seed)), MOST_NODES));
        assertThat(exact).isGreaterThan(checked / 5);
    }

    @Test
    void openLevelsWithManyLooseWords() {
        Seeds.forEach(SEEDS, RandomPuzzles::of, (level, seed) -> check(level, MOST_NODES / 4));
        assertThat(exact).isGreaterThan(checked / 10);
    }

    @Test
    void denseLevels() {
        Seeds.forEach(SEEDS, RandomLevels::playable, (level, seed) -> check(level, MOST_NODES / 12));
        assertThat(exact).isGreaterThan(checked / 10);
    }

    // The wins below each need one proviso of the bounds, and random levels seldom have them.
    @Test
    void aFarObjectThatBecomesYouSparesTheWalk() {
        for (String predicate : List.of("YOU", "CAT")) {
            checkWinnable(
                    "CAT  IS   YOU  WALL IS   STOP wall FISH IS   .    WIN  key",
                    "wall wall wall wall wall wall wall wall wall .    .    fish",
                    "KEY  IS   .    %s   .    .    cat  .    wall wall wall wall".formatted(predicate),
                    "wall wall .    .    .    .    .    .    wall wall wall wall");
        }
    }

    @Test
    void aNewYouObjectFinishesWhatTheOldOneBegan() {
        checkWinnable(
                "CAT  IS   YOU      WALL IS   STOP wall",
                "wall wall wall     wall wall wall wall",
                "FISH .    IS       .    cat  .    .",
                "wall wall WIN+fish wall wall wall YOU",
                "wall wall key      wall KEY  IS   .");
    }

    @Test
    void aLeftoverThatIsYouSparesATurn() {
        checkWinnable(
                Map.of("SAND", "CAT"),
                "CAT  IS   YOU  WALL IS   STOP SAND IS   FRAIL",
                "wall wall wall wall wall wall wall wall wall",
                "CAT  IS   .    .    .    .    .    .    wall",
                "wall .    .    .    WIN  .    sand cat  wall",
                "wall .    .    .    sand .    .    .    wall");
    }

    @Test
    void aGoalThatCanBePushedIsTakenAlong() {
        checkWinnable(
                "CAT  IS   YOU  WALL IS   STOP wall wall wall wall wall",
                "wall wall wall wall wall wall wall wall .    wall wall",
                "wall wall wall wall wall wall ROCK IS   PUSH wall wall",
                "wall wall wall wall wall wall wall wall WIN  wall wall",
                "cat  rock .    .    .    .    .    .    .    .    wall");
    }

    @Test
    void aGoalIsMadeByAChainOfChanges() {
        checkWinnable("CAT  IS   YOU  FISH IS   WIN  ROCK IS   FISH", "KEY  IS   .    ROCK cat  .    key  .    .");
    }

    @Test
    void aWalkCanCrumbleTheGoalIntoBeing() {
        checkWinnable(Map.of("SAND", "FISH"), "CAT IS YOU FISH IS WIN SAND IS FRAIL", "cat . sand . . . . . .");
    }

    @Test
    void aWalkerThatSinksIsStoppedByDecoration() {
        checkWinnable("CAT IS YOU AND SINK . .", "CAT IS . WIN . grass cat", ". . . . . . .");
    }

    @Test
    void aPlainStepCanWinOrChangeSomething() {
        checkWinnable("CAT IS YOU AND WIN", "cat . . . .");
        checkWinnable("CAT IS YOU FISH IS WIN KEY IS FISH", "cat . . key . . . . .");
    }

    private void checkWinnable(String... rows) {
        checkWinnable(Map.of(), rows);
    }

    private void checkWinnable(Map<String, String> leaves, String... rows) {
        Level level = Boards.level(rows).withMechanics(List.of(new Mechanic.Frail(leaves)));
        assertThat(new PlainGraph(level, MOST_NODES).firstWin()).isPresent();
        check(level, MOST_NODES);
    }

    private static Level fenced(Level large, Level room) {
        List<Thing> things = new ArrayList<>(large.things());
        for (int i = 1; i <= room.height(); i++) {
            things.add(new Thing("side-" + i, Thing.Kind.OBJECT, "WALL", new Cell(room.width(), i)));
        }
        for (int i = 0; i < room.width(); i++) {
            things.add(new Thing("foot-" + i, Thing.Kind.OBJECT, "WALL", new Cell(i, room.height())));
        }
        return large.withThings(things);
    }

    private void check(Level level, int mostNodes) {
        PlainGraph graph = new PlainGraph(level, mostNodes);
        SearchBoard searchBoard = new SearchBoard(level);
        Heuristic heuristic = Heuristic.of(
                searchBoard, StaticAnalysis.of(level, searchBoard.referee().board(), true), Goal.ANY_WIN);
        for (int node : graph.nodes) {
            int truth = graph.movesLeft(node);
            if (truth != PlainGraph.UNKNOWN) {
                searchBoard.goTo(graph.store, node);
                int estimate = heuristic.moves(0, Heuristic.NEVER);
                require(estimate <= truth && heuristic.moves(0, truth) <= truth, "the estimate", searchBoard, truth);
                checked++;
                exact += estimate == truth ? 1 : 0;
                if (checked % 4 == 0 || checked < EVERY_NODE) {
                    checkSuccessors(graph, searchBoard, heuristic, truth + (int) (checked / 4 % 4));
                }
            }
        }
        if (graph.isComplete() || graph.firstWin().isPresent()) {
            checkSearch(level, graph);
        }
    }

    private static void checkSuccessors(PlainGraph graph, SearchBoard searchBoard, Heuristic heuristic, int most) {
        int afterExit = heuristic.prepare(most) - 1;
        WalkMap walks = searchBoard.findExits(SearchBoard.ALL_MOVES, most);
        for (int i = 0; i < walks.exits().size(); i++) {
            int exit = walks.exits().get(i);
            if (searchBoard.play(exit)) {
                Status status = searchBoard.referee().status();
                int truth = status == Status.WON
                        ? 0
                        : status == Status.LOST
                                ? PlainGraph.UNKNOWN
                                : graph.movesLeft(new Successors().propose(searchBoard.position(), graph.store));
                if (truth <= most - walks.length(exit)) {
                    require(afterExit <= truth, "the moves after any exit", searchBoard, truth);
                    require(
                            truth == 0 || heuristic.quickly(walks.length(exit), truth) <= truth,
                            "the quick estimate",
                            searchBoard,
                            truth);
                }
                searchBoard.takeBack();
            }
        }
    }

    private void checkSearch(Level level, PlainGraph graph) {
        SearchLimits limits = new SearchLimits(
                System.nanoTime() + Long.MAX_VALUE / 2,
                Long.MAX_VALUE,
                Long.MAX_VALUE,
                0.5,
                1,
                (states, ruledOut) -> {},
                win -> {});
        for (Search.Aim aim : Search.Aim.values()) {
            SearchResult result = Search.run(level, Goal.ANY_WIN, aim, null, limits);
            assertThat(result.end())
                    .isEqualTo(graph.firstWin().isPresent() ? SearchResult.End.WIN : SearchResult.End.NO_WIN);
            if (aim != Search.Aim.ANY) {
                assertThat(Optional.ofNullable(result.route()).map(Route::toString))
                        .isEqualTo(graph.firstWin());
            }
        }
        longWins += graph.firstWin().orElse("").length() >= 15 ? 1 : 0;
    }

    /** Builds its message only on failure, since it is called millions of times. */
    private static void require(boolean holds, String bound, SearchBoard searchBoard, int truth) {
        if (!holds) {
            Board board = searchBoard.referee().board();
            throw new AssertionError(bound + " exceeds " + truth + " with "
                    + IntStream.range(0, board.thingCount())
                            .filter(thing -> board.cell(thing) != Board.NONE)
                            .mapToObj(thing -> board.symbols().name(board.symbol(thing))
                                    + (board.isWord(thing) ? " word at " : " at ")
                                    + board.place(board.cell(thing)))
                            .toList());
        }
    }
}
