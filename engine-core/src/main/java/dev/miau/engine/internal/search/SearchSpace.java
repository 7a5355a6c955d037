package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the strategies on one level share: its analysis, the threads, the limits and the best win so far. */
final class SearchSpace implements AutoCloseable {
    private static final int LARGEST_BATCH = 2048;

    /** Batches are smaller where one node can take long, so that limits are still kept. */
    private static final int SIZE_OF_A_BATCH = 1 << 20;

    /** What a placement counts for in a level's size, beside its cells and things: it is looked at for each successor. */
    private static final int SIZE_OF_A_PLACEMENT = 16;

    private final Goal goal;
    private final @Nullable Route hint;
    private final SearchLimits limits;
    private final @Nullable StaticAnalysis analysis;
    private final ParallelExpander expanders;
    private final LimitChecker limitChecker;
    private final int startEstimate;
    private final int largestBatch;
    private long states = 1;
    private long work;
    private int longest;
    private @Nullable Route best;
    private int bestPrefix = RoutePrefix.FIRST;

    SearchSpace(Level level, Goal goal, @Nullable Route hint, SearchLimits limits) {
        this.hint = hint;
        this.goal = goal;
        this.limits = limits;
        longest = goal.longest();
        limitChecker = new LimitChecker(limits);
        SearchBoard searchBoard = new SearchBoard(level, goal);
        analysis = searchBoard.mayPrune()
                ? StaticAnalysis.of(level, searchBoard.referee().board(), goal, PlacementFinder.MOST)
                : null;
        Expander own = new Expander(searchBoard, analysis, goal);
        startEstimate = own.estimateStart();
        expanders = new ParallelExpander(
                limits.threads(), own, () -> new Expander(new SearchBoard(level, goal), analysis, goal));
        int size = 2 * level.things().size()
                + level.width() * level.height()
                + (analysis == null ? 0 : SIZE_OF_A_PLACEMENT * analysis.placementCount());
        largestBatch = Math.max(1, Math.min(LARGEST_BATCH, SIZE_OF_A_BATCH / (size + 1)));
    }

    /** Returns the fewest moves that any win may have. */
    int startEstimate() {
        return startEstimate;
    }

    /** From now on, estimates also use a table that takes a while to make. */
    void sharpenEstimates(ThreeWordTable.Size size) {
        if (analysis != null) {
            analysis.distances().useThreeWords(size);
        }
    }

    int largestBatch() {
        return largestBatch;
    }

    /** Returns the most moves that a win may have to be of interest. */
    int longest() {
        return longest;
    }

    @Nullable
    Route best() {
        return best;
    }

    /** Returns the earliest {@link RoutePrefix} of a known win that is as short as the best. With no win, none is earlier. */
    int bestPrefix() {
        return bestPrefix;
    }

    @Nullable
    Route bestOrHint() {
        return best != null ? best : hint;
    }

    /** Returns how many positions have been stored, by all strategies together. */
    long states() {
        return states;
    }

    LimitChecker limitChecker() {
        return limitChecker;
    }

    /** Returns whether the searches may go on, now that they take so much memory. */
    boolean check(long bytes, int ruledOut) {
        return limitChecker.check(states, work, bytes, ruledOut);
    }

    boolean isStopped() {
        return limitChecker.limit() != null;
    }

    List<Successors> expand(IntList batch, Expander.Pass pass) {
        List<Successors> blocks = expanders.expand(batch, pass);
        long before = work;
        for (int i = 0; i < blocks.size(); i++) {
            work += blocks.get(i).work;
        }
        JitWarmUp.add(work - before);
        return blocks;
    }

    /** Returns the {@link Successors#work} of all strategies together. */
    long work() {
        return work;
    }

    /** Stores a successor. Returns its node, or {@link PositionStore#NONE} if it was reached as well before or a limit forbids it. */
    int keep(Successors block, int entry, PositionStore store) {
        int node = block.find(entry, store);
        if (node == PositionStore.NONE) {
            if (!limitChecker.allowsStates(states + 1)) {
                return PositionStore.NONE;
            }
            states++;
            node = block.addTo(entry, store);
        } else if (!store.isBetterWay(node, block.depth(entry), block.prefix(entry))) {
            return PositionStore.NONE;
        }
        store.reach(node, block.parent(entry), block.depth(entry), block.prefix(entry), block.needlessMoves(entry));
        return node;
    }

    /** Takes a win that counts, if it is the shortest yet. From then on only shorter ones are of interest. */
    void offer(Route win) {
        if (win.length() <= longest) {
            best = win;
            longest = win.length() - 1;
            bestPrefix = RoutePrefix.of(win);
            limits.onWin().accept(win);
        } else if (best != null && win.length() == best.length()) {
            bestPrefix = Math.min(bestPrefix, RoutePrefix.of(win));
        }
    }

    void offerWins(Successors block, PositionStore store) {
        for (int i = 0; i < block.wins.size(); i += 2) {
            if (block.wins.get(i + 1) <= longest + (store.prefix(block.wins.get(i)) < bestPrefix ? 1 : 0)) {
                offer(routeThrough(store.pathTo(block.wins.get(i)), store));
            }
        }
    }

    /** Returns the route through these nodes, and on from the last to a win. */
    Route routeThrough(IntList nodes, PositionStore store) {
        return routeThrough(nodes, store, goal::isWon);
    }

    /** Does the same, on to the nearest move that passes a test. */
    Route routeThrough(IntList nodes, PositionStore store, Predicate<SearchBoard> isEnd) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            for (byte move : firstWay(
                    store, nodes.get(i), i + 1 < nodes.size() ? nodes.get(i + 1) : PositionStore.NONE, isEnd)) {
                moves.add(SearchBoard.MOVES.get(move));
            }
        }
        return new Route(moves);
    }

    SearchBoard searchBoard() {
        return expanders.own().searchBoard();
    }

    @Override
    public void close() {
        expanders.close();
    }

    /** Nodes do not keep their moves. This finds the first of the shortest ways to the next node, or to a win if there is none. */
    private byte[] firstWay(PositionStore store, int node, int next, Predicate<SearchBoard> isEnd) {
        SearchBoard searchBoard = searchBoard();
        Successors scratch = new Successors();
        searchBoard.goTo(store, node);
        WalkMap walks = searchBoard.findExits(SearchBoard.ALL_MOVES, Integer.MAX_VALUE);
        // Exits come by length, and those of one length in the order U, D, L, R.
        for (int i = 0; ; i++) {
            int exit = walks.exits().get(i);
            if (searchBoard.play(exit)) {
                boolean leads = next == PositionStore.NONE
                        ? isEnd.test(searchBoard)
                        : goal.goesOn(searchBoard) && scratch.propose(searchBoard.position(), store) == next;
                searchBoard.takeBack();
                if (leads) {
                    return walks.moves(exit);
                }
            }
        }
    }
}
