package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One search of one level: it takes nodes from a frontier in batches, and stores what they lead to. */
public final class Search {
    private static final int LARGEST_BATCH = 4096;

    /** Batches are smaller on crowded levels, where one move can take long, so that limits are still kept. */
    private static final int THINGS_A_BATCH = 1 << 19;

    /** A batch is at most this part of what is stored, so that a small search ends as soon as it can. */
    private static final int BATCHES_A_STORE = 64;

    private final Level level;
    private final Goal goal;
    private final SearchLimits limits;
    private final boolean shortest;
    private final PositionStore store = new PositionStore();
    private final Frontier frontier;
    private final int largestBatch;
    private final LimitChecker limitChecker;
    private int untilCheck;
    private boolean cutShort;

    private Search(Level level, Goal goal, SearchLimits limits, boolean shortest) {
        this.level = level;
        this.goal = goal;
        this.limits = limits;
        this.shortest = shortest;
        limitChecker = new LimitChecker(limits);
        frontier = shortest
                ? new AStarFrontier(store)
                : new NoveltyFrontier(store, level.things().size());
        largestBatch = Math.max(
                1, Math.min(LARGEST_BATCH, THINGS_A_BATCH / (level.things().size() + 1)));
    }

    /** Looks for the shortest win that counts, and of those the first in the order U, D, L, R. */
    public static SearchResult shortest(Level level, Goal goal, SearchLimits limits) {
        return run(level, goal, limits, true);
    }

    /** Looks for any win that counts. */
    public static SearchResult any(Level level, Goal goal, SearchLimits limits) {
        return run(level, goal, limits, false);
    }

    private static SearchResult run(Level level, Goal goal, SearchLimits limits, boolean shortest) {
        Search search = null;
        try {
            search = new Search(level, goal, limits, shortest);
            return search.run();
        } catch (OutOfMemoryError full) {
            // Something else took the memory that was free. The store must go before anything is allocated.
            int ruledOut = search == null ? 0 : search.ruledOut();
            int states = search == null ? 0 : search.store.size();
            search = null;
            return new SearchResult(SearchResult.End.MEMORY, null, ruledOut, states, 0);
        }
    }

    private SearchResult run() {
        SearchBoard searchBoard = new SearchBoard(level);
        StaticAnalysis analysis = searchBoard.mayPrune()
                ? StaticAnalysis.of(level, searchBoard.referee().board(), goal.mayCrumble())
                : null;
        BoundCache boundCache = new BoundCache();
        Expander expander = new Expander(searchBoard, analysis, goal, store, boundCache);
        int estimate = expander.estimateStart();
        if (estimate > goal.longest()) {
            cutShort = estimate != Heuristic.NEVER;
            return exhausted();
        }
        frontier.add(PositionStore.START, estimate, 0);
        Successors win;
        try (ParallelExpander expanders = new ParallelExpander(
                limits.threads(),
                expander,
                () -> new Expander(new SearchBoard(level), analysis, goal, store, boundCache))) {
            win = explore(expanders);
        }
        if (win != null && shortest) {
            win = new FirstRouteFinder(store, expander).find(store.depth(win.winningParent()) + 1, this::hasRoomFor);
        }
        if (win != null) {
            return result(SearchResult.End.WIN, routeTo(win), ruledOut());
        }
        SearchResult.End limit = limitChecker.limit();
        return limit != null ? result(limit, null, ruledOut()) : exhausted();
    }

    private @Nullable Successors explore(ParallelExpander expanders) {
        Expander.Again again = shortest ? Expander.Again.IF_NEARER : Expander.Again.NEVER;
        IntList batch = new IntList();
        while (true) {
            batch.clear();

            frontier.take(batch, Math.min(largestBatch, 1 + store.size() / BATCHES_A_STORE));
            if (batch.size() == 0 || !isWithinLimits()) {
                return null;
            }
            List<Successors> blocks = expanders.expand(
                    batch, new Expander.Pass(again, goal.longest(), shortest ? frontier.fewestMoves() : 0));
            for (Successors block : blocks) {
                if (block.hasWin()) {
                    return block;
                }
            }
            for (Successors block : blocks) {
                if (!keep(block)) {
                    return null;
                }
            }
        }
    }

    private boolean keep(Successors block) {
        cutShort |= block.wasCutShort();
        for (int entry = 0; entry < block.end(); entry = block.next(entry)) {
            int node = block.find(entry, store);
            if (node == PositionStore.NONE) {
                if (!limitChecker.allowsStates(store.size() + 1L)) {
                    return false;
                }
                node = block.addTo(entry, store);
            } else if (!shortest || store.depth(node) <= store.depth(block.parent(entry)) + 1) {
                continue;
            }
            store.reach(node, block.parent(entry), block.step(entry));
            frontier.add(node, block.estimate(entry), block.rules(entry));
        }
        return true;
    }

    private boolean hasRoomFor(int more) {
        if (!limitChecker.allowsStates(store.size() + (long) more)) {
            return false;
        }
        if (untilCheck-- > 0) {
            return true;
        }
        untilCheck = largestBatch;
        return isWithinLimits();
    }

    private boolean isWithinLimits() {
        return limitChecker.check(store, bytes(), ruledOut());
    }

    private Route routeTo(Successors win) {
        List<Move> moves = new ArrayList<>();
        moves.add(Expander.MOVES.get(win.winningMove()));
        for (int node = win.winningParent(); node != PositionStore.START; node = store.parent(node)) {
            moves.add(Expander.MOVES.get(store.move(node)));
        }
        Collections.reverse(moves);
        return new Route(moves);
    }

    private SearchResult exhausted() {
        SearchResult.End end = cutShort ? SearchResult.End.LENGTH : SearchResult.End.NO_WIN;
        return result(end, null, cutShort && !shortest ? ruledOut() : goal.longest());
    }

    private SearchResult result(SearchResult.End end, @Nullable Route route, int ruledOut) {
        return new SearchResult(end, route, ruledOut, store.size(), bytes());
    }

    private int ruledOut() {
        return Math.max(0, frontier.fewestMoves() - 1);
    }

    private long bytes() {
        return store.bytes() + frontier.bytes();
    }
}
