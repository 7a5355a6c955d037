package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.Boards;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** No estimate may exceed the moves of a real win, from any position of a level's graph, and no search may miss the graph's first win. */
final class BoundsChecker {
    /** After so many positions, only some have their successors checked too. */
    private static final int EVERY_NODE = 5_000;

    private long checked;
    private long exact;
    private long quicklyExact;
    private int longWins;

    /** Puts a second cat on the first. The two move as one, but the bounds for several walkers apply. */
    static Level withTwin(Level level) {
        Thing cat = level.things().stream()
                .filter(thing ->
                        thing.kind() == Thing.Kind.OBJECT && thing.name().equals("CAT"))
                .findFirst()
                .orElseThrow();
        return Boards.plus(level, new Thing("twin", cat.kind(), cat.name(), cat.cell()));
    }

    /** Puts up to so many more cats on the board, each in a cell of its own. */
    static Level withCompany(Level level, int most, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L + most);
        List<Thing> things = new ArrayList<>(level.things());
        for (int left = random.nextInt(1, most + 1); left > 0; left--) {
            Cell cell = new Cell(random.nextInt(level.width()), random.nextInt(level.height()));
            if (things.stream().noneMatch(thing -> thing.cell().equals(cell))) {
                things.add(new Thing("company-" + left, Thing.Kind.OBJECT, "CAT", cell));
            }
        }
        return level.withThings(things);
    }

    double exactShare() {
        return (double) exact / checked;
    }

    /** Returns the same for the quick search's estimate. */
    double quickExactShare() {
        return 2.0 * quicklyExact / checked;
    }

    int longWins() {
        return longWins;
    }

    void check(Level level, int mostNodes) {
        PlainGraph graph = new PlainGraph(level, mostNodes);
        SearchBoard searchBoard = new SearchBoard(level);
        StaticAnalysis analysis =
                StaticAnalysis.of(level, searchBoard.referee().board(), Goal.ANY_WIN, PlacementFinder.MOST);
        checkEstimates(graph, searchBoard, Heuristic.of(searchBoard, analysis, Goal.ANY_WIN));
        if (analysis != null) {
            analysis.distances().useThreeWords(ThreeWordTable.Size.LARGE);
            checkEstimates(graph, searchBoard, Heuristic.of(searchBoard, analysis, Goal.ANY_WIN));
        }
        quicklyExact += QuickChecker.check(level, graph);
        if (graph.isComplete() || graph.firstWin().isPresent()) {
            checkSearch(level, graph);
        }
    }

    private void checkEstimates(PlainGraph graph, SearchBoard searchBoard, Heuristic heuristic) {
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
                Long.MAX_VALUE,
                0.5,
                1,
                (states, ruledOut) -> {},
                win -> {});
        for (Search.Aim aim : Search.Aim.values()) {
            SearchResult result = Search.run(level, Goal.ANY_WIN, aim, null, limits);
            assertThat(result.end())
                    .isEqualTo(graph.firstWin().isPresent() ? SearchResult.End.WIN : SearchResult.End.NO_WIN);
            if (aim != Search.Aim.ANY && aim != Search.Aim.CHECK) {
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
