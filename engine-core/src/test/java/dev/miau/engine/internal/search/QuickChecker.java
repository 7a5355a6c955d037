package dev.miau.engine.internal.search;

import dev.miau.engine.internal.grid.GridBoard;
import dev.miau.engine.internal.grid.GridGame;
import dev.miau.engine.internal.grid.TooManyStacksException;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Level;
import java.util.HashMap;
import java.util.Map;

/** Walks a level's grids beside its plain graph. Each move must lead to the same position, and no estimate may exceed a real win. */
final class QuickChecker {
    private final PlainGraph graph;
    private final GridNodes gridNodes;
    private final GridGame game;

    /** One is only ever asked about far wins, and the other, which has the table, keeps bounds that were made for nearer ones. */
    private final QuickEstimate far;

    private final QuickEstimate near;

    /** By the graph's node, and the other way round. */
    private final Map<Integer, Integer> gridNodeOf = new HashMap<>();

    private final Map<Integer, Integer> nodeOf = new HashMap<>();

    private QuickChecker(Level level, PlainGraph graph, Referee referee, StaticAnalysis analysis) {
        this.graph = graph;
        GridBoard grids =
                new GridBoard(referee, analysis.possibleNouns(), level.frail().isPresent());
        gridNodes = new GridNodes(grids.position);
        game = new GridGame(grids, referee.board(), SearchBoard.MOVES);
        far = new QuickEstimate(grids, referee.board(), analysis);
        near = new QuickEstimate(grids, referee.board(), analysis);
        near.use(ThreeWordTable.shared(ThreeWordTable.Size.SMALL));
        pair(PositionStore.START);
    }

    /** Returns how many estimates were exact. */
    static int check(Level level, PlainGraph graph) {
        Referee referee = new Referee(level, level.things());
        StaticAnalysis analysis = StaticAnalysis.of(level, referee.board(), Goal.ANY_WIN, PlacementFinder.MOST);
        try {
            return analysis == null || !QuickSearch.suits(level, referee)
                    ? 0
                    : new QuickChecker(level, graph, referee, analysis).checkAll();
        } catch (TooManyStacksException tooMany) {
            return 0;
        }
    }

    private int checkAll() {
        int exact = 0;
        for (int node : graph.nodes) {
            int truth = graph.movesLeft(node);
            if (truth != PlainGraph.UNKNOWN) {
                gridNodes.load(gridNodeOf.get(node));
                int most = Math.min(truth, QuickEstimate.HIGHEST);
                int estimate = far.moves(0, QuickEstimate.HIGHEST);
                require(estimate <= truth, "the estimate", node);
                require(near.moves(0, most / 3) <= truth, "the estimate with an early cutoff", node);
                require(near.moves(most, most) <= most, "the test for a win in time", node);
                exact += estimate == truth ? 1 : 0;
            }
            int[] children = graph.children(node);
            for (int move = 0; move < children.length; move++) {
                checkMove(node, move, children[move]);
            }
        }
        return exact;
    }

    private void checkMove(int node, int move, int child) {
        gridNodes.load(gridNodeOf.get(node));
        int outcome = game.play(move);
        String what = "the move " + SearchBoard.MOVES.get(move);
        require((outcome == GridGame.WON) == (child == PlainGraph.WON), what, node);
        require((outcome == GridGame.NOTHING) == (child == PlainGraph.NOWHERE), what, node);
        if (outcome < GridGame.WON) {
            require(pair(child), what, node);
        }
        if (outcome == GridGame.FREE_STEP && graph.children(child).length > 0) {
            require(graph.children(child)[move ^ 1] == node, "the way back from " + what, node);
        }
    }

    /** Returns whether the node and the position are each other's alone. */
    private boolean pair(int node) {
        int gridNode = gridNodes.node();
        return gridNodeOf.computeIfAbsent(node, any -> gridNode) == gridNode
                && nodeOf.computeIfAbsent(gridNode, any -> node) == node;
    }

    private void require(boolean holds, String what, int node) {
        if (!holds) {
            throw new AssertionError(what + " is wrong after '" + graph.routeTo(node) + "'");
        }
    }
}
