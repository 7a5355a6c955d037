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

    private final Cursor cursor;
    private final Estimate estimate;
    private final Goal goal;
    private final PositionStore store;
    private final int[] key;
    private final Step<Boolean> expand = new Step<>(this::tryMoves);
    private final Step<Integer> goTo = new Step<>(this::goTo);
    private final Step<Boolean> play;
    private final Step<Boolean> takeBack;
    private final Step<Integer> movesLeft;
    private final Step<Boolean> isNews = new Step<>(this::isNews);
    private Pass pass = new Pass(Again.NEVER, 0, 0);
    private Successors out = new Successors();
    private boolean onShortestWay;

    Expander(Cursor cursor, @Nullable Survey survey, Goal goal, PositionStore store, Outlooks outlooks) {
        this.cursor = cursor;
        this.goal = goal;
        this.store = store;
        estimate = Estimate.of(cursor, survey, goal, outlooks);
        // Each thing can be missing from one cell and new in another.
        key = new int[cursor.referee().board().thingCount() * 2 + 1];
        play = new Step<>(move -> cursor.play(MOVES.get(move)));
        takeBack = new Step<>(move -> {
            cursor.takeBack();
            return true;
        });
        movesLeft = new Step<>(estimate::moves);
    }

    /** Must be asked before any node is expanded. */
    int estimateStart() {
        return cursor.referee().status() == Status.LOST ? Estimate.NEVER : estimate.moves(0);
    }

    /** Adds the node's successors from which a win may be had in time. It stops at a win, and returns whether it met one. */
    boolean expand(int node, Pass newPass, Successors newOut) {
        pass = newPass;
        out = newOut;
        return expand.run(node);
    }

    private int goTo(int node) {
        cursor.goTo(store, node);
        estimate.forget();
        return store.movesToTry(node);
    }

    private boolean tryMoves(int node) {
        int depth = store.depth(node) + 1;
        int vain = goTo.run(node);
        for (int moves = vain; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            if (!play.run(move)) {
                continue;
            }
            Status status = cursor.referee().status();
            if (status != Status.LOST && (goal.mayCrumble() || !cursor.anythingCrumbled())) {
                if (status == Status.PLAYING) {
                    vain ^= offer(node, move, depth) ? 1 << move : 0;
                } else if (winCounts()) {
                    out.noteWin(node, move);
                    cursor.takeBack();
                    return true;
                }
            }
            takeBack.run(move);
        }
        store.addVainMoves(node, vain);
        return false;
    }

    /** Returns whether a shortest win might go this way. */
    private boolean offer(int parent, int move, int depth) {
        // The test that drops more positions comes first: the estimate in the last pass, and the store before.
        boolean last = pass.again == Again.IF_NOT_FOLLOWED;
        if (!last && !isNews.run(depth)) {
            return onShortestWay;
        }
        int moves = movesLeft.run(pass.enough - depth);
        if (moves > pass.longest - depth) {
            out.noteCutShort(moves != Estimate.NEVER);
            return false;
        }
        if (last && !isNews.run(depth)) {
            return onShortestWay;
        }
        int step = PositionStore.step(move, cursor.needlessAfter(move));
        out.keep(key, parent, step, moves, cursor.referee().rules().fingerprint());
        return true;
    }

    /** Returns whether the position is new, or worth another look now that it is reached in so many moves. */
    private boolean isNews(int depth) {
        int known = out.propose(cursor.position(), key, store);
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
        IntList pairs = cursor.winningPairs();
        for (int i = 0; i < pairs.size(); i += 2) {
            if (goal.counts(cursor.referee().board().symbols(), pairs.get(i), pairs.get(i + 1))) {
                return true;
            }
        }
        return false;
    }
}
