package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.List;

/**
 * Takes nodes by the fewest moves that a win through them could have, until none is left that could beat the best win known.
 * This is the one strategy whose end is a proof.
 */
final class AStar implements Strategy {
    /** A batch is at most this part of what is stored, so that a small search ends as soon as it can. */
    private static final int BATCHES_A_STORE = 32;

    /**
     * Successors that are worse than their parent by more than a move, and one for each so many moves of the win, are put off. Most would
     * never be needed, and the fewer the shorter the win is, since positions then multiply faster from move to move.
     */
    private static final int MOVES_A_WINDOW = 14;

    private final SearchSpace space;
    private final PositionStore store = new PositionStore();
    private final NodeQueue queue = new NodeQueue();
    private final IntList batch = new IntList();
    private int current;
    private boolean cutShort;
    private boolean brokenOff;

    AStar(SearchSpace space) {
        this.space = space;
        if (space.startEstimate() > space.longest()) {
            cutShort = space.startEstimate() != Heuristic.NEVER;
        } else {
            current = space.startEstimate();
            queue.add(current, PositionStore.START);
        }
    }

    PositionStore store() {
        return store;
    }

    @Override
    public boolean isDone() {
        return brokenOff ? current > space.longest() : queue.isEmpty() || queue.lowest() > space.longest();
    }

    /** Returns whether a win that is too long was left possible. */
    boolean wasCutShort() {
        return cutShort || !queue.isEmpty();
    }

    /** Returns a number of moves that no win has, nor fewer. */
    int ruledOut() {
        return isDone() ? space.longest() : Math.max(0, current - 1);
    }

    @Override
    public long bytes() {
        return store.bytes() + queue.bytes();
    }

    @Override
    public void step() {
        current = queue.lowest();
        batch.clear();
        int most = Math.min(space.largestBatch(), 1 + store.size() / BATCHES_A_STORE);
        while (batch.size() < most && !queue.isEmpty() && queue.lowest() == current) {
            int node = queue.remove();
            if (store.markExpanded(node)) {
                batch.add(node);
            }
        }
        int window = 1 + current / MOVES_A_WINDOW;
        // So near the best win, all that is put off would be needed.
        int horizon = space.longest() <= current + 2 * window ? space.longest() : current + window;
        List<Successors> blocks =
                space.expand(batch, new Expander.Pass(store, space.longest(), horizon, current, false, null));
        // The marks come first, since a shorter way to a node takes them off again.
        for (Successors block : blocks) {
            space.offerWins(block, store);
            for (int i = 0; i < block.inVain.size(); i += 2) {
                store.markInVain(block.inVain.get(i), block.inVain.get(i + 1));
            }
        }
        for (int i = 0; i < blocks.size() && !brokenOff && current <= space.longest(); i++) {
            brokenOff = !keep(blocks.get(i));
        }
    }

    private boolean keep(Successors block) {
        cutShort |= block.wasCutShort();
        for (int entry = 0; entry < block.end(); entry = block.next(entry)) {
            int node = space.keep(block, entry, store);
            if (node != PositionStore.NONE) {
                queue.add(Math.max(current, block.depth(entry) + block.estimate(entry)), node);
            } else if (space.isStopped()) {
                return false;
            }
        }
        for (int i = 0; i < block.postponed.size(); i += 2) {
            store.postpone(block.postponed.get(i));
            queue.add(block.postponed.get(i + 1), block.postponed.get(i));
        }
        return true;
    }
}
