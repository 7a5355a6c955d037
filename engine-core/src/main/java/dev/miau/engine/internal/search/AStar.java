package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.List;

/**
 * Takes nodes by the fewest moves that a win through them could have, until none is left that could beat the best win known.
 * This is the one strategy whose end is a proof. Nodes that are level in that go by their {@link RoutePrefix}, and a win beats one of its
 * length by an earlier prefix, so the end also tells how the first of the shortest wins begins.
 */
final class AStar implements Strategy {
    /** A batch is at most this part of what is stored, so that a small search ends as soon as it can. */
    private static final int BATCHES_A_STORE = 64;

    /**
     * Successors that are worse than their parent by more than a move, and one for each so many moves of the win, are put off. Most would
     * never be needed, and the fewer the shorter the win is, since positions then multiply faster from move to move.
     */
    private static final int MOVES_A_WINDOW = 14;

    private final SearchSpace space;
    private final PositionStore store = new PositionStore();

    /** The nodes through which a win could have {@link #current} moves. */
    private final LayerHeap layer = new LayerHeap();

    private final NodeQueue later = new NodeQueue();
    private final IntList batch = new IntList();
    private int current;
    private boolean cutShort;
    private boolean brokenOff;

    AStar(SearchSpace space) {
        this.space = space;
        current = space.startEstimate();
        if (canBeat(current, RoutePrefix.FIRST)) {
            layer.add(RoutePrefix.FIRST, PositionStore.START);
        } else {
            cutShort = current != Heuristic.NEVER;
        }
    }

    PositionStore store() {
        return store;
    }

    @Override
    public boolean isDone() {
        if (brokenOff) {
            return !canBeat(current, RoutePrefix.FIRST);
        }
        return layer.isEmpty()
                ? later.isEmpty() || !canBeat(later.lowest(), RoutePrefix.FIRST)
                : !canBeat(current, layer.firstPrefix());
    }

    /** Returns whether a win that is too long was left possible. */
    boolean wasCutShort() {
        return cutShort || !later.isEmpty();
    }

    /** Returns a number of moves that no win has, nor fewer. */
    int ruledOut() {
        return isDone() ? space.longest() : Math.max(0, current - 1);
    }

    @Override
    public long bytes() {
        return store.bytes() + layer.bytes() + later.bytes();
    }

    @Override
    public void step() {
        if (layer.isEmpty()) {
            startNextLayer();
        }
        takeBatch();
        int window = 1 + current / MOVES_A_WINDOW;
        // So near the best win, all that is put off would be needed.
        int horizon = space.longest() <= current + 2 * window ? Heuristic.NEVER : current + window;
        List<Successors> blocks = space.expand(
                batch, new Expander.Pass(store, space.longest(), space.bestPrefix(), horizon, current, false, null));
        // The marks come first, since a better way to a node takes them off again.
        for (int i = 0; i < blocks.size(); i++) {
            space.offerWins(blocks.get(i), store);
            markInVain(blocks.get(i).inVain);
        }
        for (int i = 0; i < blocks.size() && !brokenOff && canBeat(current, RoutePrefix.FIRST); i++) {
            brokenOff = !keep(blocks.get(i));
        }
    }

    private boolean canBeat(int moves, int prefix) {
        return moves <= space.longest() + (prefix < space.bestPrefix() ? 1 : 0);
    }

    private void startNextLayer() {
        current = later.lowest();
        while (!later.isEmpty() && later.lowest() == current) {
            add(current, later.remove());
        }
    }

    private void takeBatch() {
        batch.clear();
        int most = Math.min(space.largestBatch(), 1 + store.size() / BATCHES_A_STORE);
        while (batch.size() < most && !layer.isEmpty() && canBeat(current, layer.firstPrefix())) {
            int node = layer.remove();
            if (store.markExpanded(node)) {
                batch.add(node);
            }
        }
    }

    private void markInVain(IntList marks) {
        for (int i = 0; i < marks.size(); i += 2) {
            store.markInVain(marks.get(i), marks.get(i + 1));
        }
    }

    private boolean keep(Successors block) {
        cutShort |= block.wasCutShort();
        for (int entry = 0; entry < block.end(); entry = block.next(entry)) {
            int node = space.keep(block, entry, store);
            if (node != PositionStore.NONE) {
                add(block.depth(entry) + block.estimate(entry), node);
            } else if (space.isStopped()) {
                return false;
            }
        }
        for (int i = 0; i < block.postponed.size(); i += 2) {
            store.postpone(block.postponed.get(i));
            add(block.postponed.get(i + 1), block.postponed.get(i));
        }
        return true;
    }

    private void add(int moves, int node) {
        if (moves <= current) {
            layer.add(store.prefix(node), node);
        } else {
            later.add(moves, node);
        }
    }
}
