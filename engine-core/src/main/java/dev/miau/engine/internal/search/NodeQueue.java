package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ints in numbered stacks, of which the lowest that has any is served. The newest nodes are the deepest, and so the nearest to a win. */
final class NodeQueue {
    private final List<@Nullable IntList> stacks = new ArrayList<>();
    private int lowest = Integer.MAX_VALUE;
    private long size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(int rank, int value) {
        while (stacks.size() <= rank) {
            stacks.add(null);
        }
        IntList stack = stacks.get(rank);
        if (stack == null) {
            stack = new IntList();
            stacks.set(rank, stack);
        }
        stack.add(value);
        lowest = Math.min(lowest, rank);
        size++;
    }

    /** Returns the rank that is served next, of a queue that is not empty. */
    int lowest() {
        while (stacks.get(lowest) == null) {
            lowest++;
        }
        return lowest;
    }

    int remove() {
        IntList stack = Objects.requireNonNull(stacks.get(lowest()));
        size--;
        if (stack.size() == 1) {
            stacks.set(lowest, null);
        }
        return stack.removeLast();
    }

    long bytes() {
        // A list that grows by doubling is on average two thirds full.
        return size * Integer.BYTES * 3 / 2;
    }
}
