package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.ArrayList;
import java.util.List;

/** A*: takes nodes by the fewest moves that a win through them could have, so the first win is a shortest one. */
final class AStarFrontier implements Frontier {
    private final PositionStore store;
    private final List<IntList> byMoves = new ArrayList<>();
    private int current;
    private long size;

    AStarFrontier(PositionStore store) {
        this.store = store;
    }

    @Override
    public void add(int node, int estimate, int rules) {
        int moves = Math.max(current, store.depth(node) + estimate);
        while (byMoves.size() <= moves) {
            byMoves.add(new IntList());
        }
        byMoves.get(moves).add(node);
        size++;
    }

    @Override
    public void take(IntList batch, int most) {
        while (batch.size() == 0 && size > 0) {
            while (byMoves.get(current).size() == 0) {
                byMoves.set(current++, new IntList());
            }
            // The newest are the deepest, and so the nearest to a win.
            for (IntList nodes = byMoves.get(current); nodes.size() > 0 && batch.size() < most; size--) {
                int node = nodes.removeLast();
                if (store.markExpanded(node)) {
                    batch.add(node);
                }
            }
        }
    }

    @Override
    public int fewestMoves() {
        return current;
    }

    @Override
    public long bytes() {
        // A list that grows by doubling is on average two thirds full.
        return size * Integer.BYTES * 3 / 2;
    }
}
