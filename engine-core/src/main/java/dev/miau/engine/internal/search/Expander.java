package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries the four moves from a node, on one thread. It adds nothing to the store. */
final class Expander {
    /** In the order in which routes of one length are preferred. Opposite moves differ in the lowest bit. */
    static final List<Move> MOVES = List.of(Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT);

    static final int FIRST_ACROSS = 2;

    /**
     * What a batch is expanded for.
     *
     * @param again which stored positions are worth another look
     * @param longest positions from which a win takes more moves than this, counted from the start, are dropped
     * @param enough estimates up to this, counted from the start, need not be told apart
     */
    record Pass(Again again, int longest, int enough) {}

    enum Again {
        NEVER,
        IF_NEARER,
        IF_NOT_FOLLOWED
    }

    private final SearchBoard searchBoard;
    private final Heuristic estimate;
    private final Goal goal;
    private final PositionStore store;
    private final int[] key;
    private final JitBoundary<Boolean> expand = new JitBoundary<>(this::tryMoves);
    private final JitBoundary<Integer> goTo = new JitBoundary<>(this::goTo);
    private final JitBoundary<Boolean> play;
    private final JitBoundary<Boolean> takeBack;
    private final JitBoundary<Integer> movesLeft;
    private final JitBoundary<Boolean> isNewOrNearer = new JitBoundary<>(this::isNewOrNearer);
    private Pass pass = new Pass(Again.NEVER, 0, 0);
    private Successors out = new Successors();
    private boolean onShortestWay;

    Expander(
            SearchBoard searchBoard,
            @Nullable StaticAnalysis analysis,
            Goal goal,
            PositionStore store,
            BoundCache boundCache) {
        this.searchBoard = searchBoard;
        this.goal = goal;
        this.store = store;
        estimate = Heuristic.of(searchBoard, analysis, goal, boundCache);
        // Each thing can be missing from one cell and new in another.
        key = new int[searchBoard.referee().board().thingCount() * 2 + 1];
        play = new JitBoundary<>(move -> searchBoard.play(MOVES.get(move)));
        takeBack = new JitBoundary<>(move -> {
            searchBoard.takeBack();
            return true;
        });
        movesLeft = new JitBoundary<>(estimate::moves);
    }

    /** Must be asked before any node is expanded. */
    int estimateStart() {
        return searchBoard.referee().status() == Status.LOST ? Heuristic.NEVER : estimate.moves(0);
    }

    /** Adds the node's successors from which a win may be had in time. It stops at a win, and returns whether it met one. */
    boolean expand(int node, Pass newPass, Successors newOut) {
        pass = newPass;
        out = newOut;
        return expand.run(node);
    }

    private int goTo(int node) {
        searchBoard.goTo(store, node);
        estimate.forget();
        return store.movesToTry(node);
    }

    private boolean tryMoves(int node) {
        int depth = store.depth(node) + 1;
        int useless = goTo.run(node);
        for (int moves = useless; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            if (!play.run(move)) {
                continue;
            }
            Status status = searchBoard.referee().status();
            if (status != Status.LOST && (goal.mayCrumble() || !searchBoard.anythingCrumbled())) {
                if (status == Status.PLAYING) {
                    useless ^= offer(node, move, depth) ? 1 << move : 0;
                } else if (winCounts()) {
                    out.noteWin(node, move);
                    searchBoard.takeBack();
                    return true;
                }
            }
            takeBack.run(move);
        }
        store.addUselessMoves(node, useless);
        return false;
    }

    /** Returns whether a shortest win might go this way. */
    private boolean offer(int parent, int move, int depth) {
        // The test that drops more positions comes first: the estimate in the last pass, and the store before.
        boolean last = pass.again == Again.IF_NOT_FOLLOWED;
        if (!last && !isNewOrNearer.run(depth)) {
            return onShortestWay;
        }
        int moves = movesLeft.run(pass.enough - depth);
        if (moves > pass.longest - depth) {
            out.noteCutShort(moves != Heuristic.NEVER);
            return false;
        }
        if (last && !isNewOrNearer.run(depth)) {
            return onShortestWay;
        }
        int step = PositionStore.step(move, searchBoard.needlessAfter(move));
        out.keep(key, parent, step, moves, searchBoard.referee().rules().fingerprint());
        return true;
    }

    /** Returns whether the position is new, or worth another look now that it is reached in so many moves. */
    private boolean isNewOrNearer(int depth) {
        int known = out.propose(searchBoard.position(), key, store);
        if (known == PositionStore.NONE) {
            return true;
        }
        int stored = store.depth(known);
        onShortestWay = depth <= stored;
        return pass.again != Again.NEVER
                && (depth < stored
                        || (depth == stored && pass.again == Again.IF_NOT_FOLLOWED && !store.isFollowed(known)));
    }

    private boolean winCounts() {
        IntList pairs = searchBoard.winningPairs();
        for (int i = 0; i < pairs.size(); i += 2) {
            if (goal.counts(searchBoard.referee().board().symbols(), pairs.get(i), pairs.get(i + 1))) {
                return true;
            }
        }
        return false;
    }
}
