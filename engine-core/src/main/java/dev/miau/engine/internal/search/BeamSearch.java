package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;

/**
 * Looks for a win, or a shorter one, among the positions that fit a {@link Beam}. It takes them by their moves so far plus a
 * multiple of their estimate, so each feature goes to about the cheapest positions that have it. It proves nothing.
 */
final class BeamSearch implements Strategy {
    /** A batch is about this part of what has been expanded, so that a greedy search stays greedy. */
    private static final int BATCHES_A_SEARCH = 32;

    private static final int SMALLEST_BATCH = 32;

    /** A batch spans about this many moves of the estimate, or there would be too little in it to share between threads. */
    private static final int RANKS_A_BATCH = 3;

    private final SearchSpace space;
    private final Beam beam;
    private final int weight;
    private final PositionStore store = new PositionStore();

    /** Each node lies on top of the number of its features, and that on top of them. */
    private final NodeQueue queue = new NodeQueue();

    private final IntList batch = new IntList();
    private int expanded;

    BeamSearch(SearchSpace space, Beam beam, int weight) {
        this.space = space;
        this.beam = beam;
        this.weight = weight;
        queue.add(0, Beam.ALWAYS);
        queue.add(0, 1);
        queue.add(0, PositionStore.START);
    }

    int positions() {
        return store.size();
    }

    @Override
    public boolean isDone() {
        return queue.isEmpty();
    }

    @Override
    public long bytes() {
        return store.bytes() + queue.bytes() + beam.bytes();
    }

    @Override
    public void step() {
        take(Math.min(space.largestBatch(), SMALLEST_BATCH + expanded / BATCHES_A_SEARCH));
        expanded += batch.size();
        for (Successors block : space.expand(
                batch, new Expander.Pass(store, space.longest(), RoutePrefix.FIRST, space.longest(), 0, false, beam))) {
            space.offerWins(block, store);
            for (int entry = 0; entry < block.end(); entry = block.next(entry)) {
                int node = space.keep(block, entry, store);
                if (node != PositionStore.NONE) {
                    add(block, entry, node);
                }
            }
        }
    }

    private void take(int most) {
        batch.clear();
        int worst = 0;
        while (batch.size() < most && !queue.isEmpty() && (batch.size() == 0 || queue.lowest() <= worst)) {
            worst = batch.size() == 0 ? queue.lowest() + RANKS_A_BATCH * weight : worst;
            int node = queue.remove();
            boolean waiting = store.markExpanded(node);
            boolean fits = false;
            for (int features = queue.remove(); features > 0; features--) {
                int feature = queue.remove();
                fits |= waiting && beam.take(feature);
            }
            if (fits) {
                batch.add(node);
            }
        }
    }

    private void add(Successors block, int entry, int node) {
        // The route itself goes first, so that a plain detour in it is found at once.
        int rank = block.feature(entry, 0) == Beam.ALWAYS ? 0 : block.depth(entry) + weight * block.estimate(entry);
        for (int i = 0; i < block.featureCount(entry); i++) {
            queue.add(rank, block.feature(entry, i));
        }
        queue.add(rank, block.featureCount(entry));
        queue.add(rank, node);
    }
}
