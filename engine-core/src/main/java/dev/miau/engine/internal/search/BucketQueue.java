package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;

/** Nodes in numbered queues. The lowest queue that has any is served, first come first. */
final class BucketQueue {
    private final IntList[] queues;
    private final int[] taken;

    BucketQueue(int count) {
        queues = new IntList[count];
        taken = new int[count];
        for (int i = 0; i < count; i++) {
            queues[i] = new IntList();
        }
    }

    void add(int queue, int node) {
        queues[queue].add(node);
    }

    /** Passes over nodes that have been expanded since they came. */
    void take(IntList batch, int most, PositionStore store) {
        for (int queue = 0; queue < queues.length && batch.size() == 0; queue++) {
            while (taken[queue] < queues[queue].size() && batch.size() < most) {
                int node = queues[queue].get(taken[queue]++);
                if (store.markExpanded(node)) {
                    batch.add(node);
                }
            }
        }
    }
}
