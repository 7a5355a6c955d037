package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds, among the shortest wins, the first in the order U, D, L, R. It walks depth first in that order, and enters no
 * position twice, none that the store knows a shorter way to, and none that is too far from a win.
 */
final class FirstRouteFinder {
    private final PositionStore store;
    private final Expander expander;
    private final Successors successors = new Successors();

    /** Each step still to take, as its parent, its step and its node. The next is on top. */
    private final IntList pending = new IntList();

    private final IntList siblings = new IntList();

    FirstRouteFinder(PositionStore store, Expander expander) {
        this.store = store;
        this.expander = expander;
    }

    /** Returns successors with the win, whose parent leads back along the route. Null if a limit came first. */
    @Nullable
    Successors find(int length, IntPredicate hasRoomFor) {
        Expander.Pass pass = new Expander.Pass(Expander.Again.IF_NOT_FOLLOWED, length, length);
        for (int node = PositionStore.START; ; node = nextNode()) {
            successors.clear();
            expander.expand(node, pass, successors);
            if (successors.hasWin()) {
                return successors;
            }
            for (int entry = 0; entry < successors.end(); entry = successors.next(entry)) {
                siblings.add(entry);
            }
            while (siblings.size() > 0) {
                int entry = siblings.removeLast();
                int child = successors.find(entry, store);
                if (!hasRoomFor.test(child == PositionStore.NONE ? 1 : 0)) {
                    return null;
                }
                if (child == PositionStore.NONE) {
                    child = successors.addTo(entry, store);
                    store.reach(child, node, successors.step(entry));
                } else if (store.depth(node) + 1 < store.depth(child)) {
                    store.reach(child, node, successors.step(entry));
                }
                pending.add(node);
                pending.add(successors.step(entry));
                pending.add(child);
            }
        }
    }

    private int nextNode() {
        while (true) {
            int node = pending.removeLast();
            int step = pending.removeLast();
            int parent = pending.removeLast();
            if (store.depth(node) == store.depth(parent) + 1 && !store.isFollowed(node)) {
                store.follow(node, parent, step);
                return node;
            }
        }
    }
}
