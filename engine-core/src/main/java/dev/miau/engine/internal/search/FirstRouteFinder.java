package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.level.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds, among the shortest wins, the first in the order U, D, L, R. A* has found how it begins. From there this walks depth first in that order, and enters no position
 * twice, none that the store knows a shorter way to, and none that is too far from a win. Such a walk cannot be shared between
 * threads, so a rougher one goes ahead in batches and lists the successors that it will need.
 */
final class FirstRouteFinder {
    private static final int WIN = PositionStore.NONE;
    private static final int END_OF_LIST = 0;

    /** A batch is at most this part of what is listed, so that little is done in vain. */
    private static final int BATCHES_A_PASS = 16;

    private static final int LARGEST_BATCH = 256;

    private final SearchSpace space;
    private final AStar search;
    private final PositionStore store;
    private final Expander.Pass pass;

    /** Each node's successors in order, as a node and its depth, up to a win or the end. */
    private final IntList lists = new IntList();

    private final IntList batch = new IntList();
    private int listed;

    /** Takes a search that has proven the best win shortest. */
    FirstRouteFinder(SearchSpace space, AStar search) {
        this.space = space;
        this.search = search;
        store = search.store();
        int length = space.longest() + 1;
        pass = new Expander.Pass(store, length, space.bestPrefix(), length, length, true, null);
    }

    /** Returns null if a limit comes first. */
    @Nullable
    Route find() {
        return listAhead() ? walk() : null;
    }

    private boolean listAhead() {
        // Places in the lists. The next is on top.
        IntList pending = new IntList();
        batch.add(PositionStore.START);
        while (batch.size() > 0) {
            if (!listBatch()) {
                return false;
            }
            for (int i = batch.size() - 1; i >= 0; i--) {
                push(store.list(batch.get(i)), pending);
            }
            batch.clear();
            int most = Math.min(Math.min(LARGEST_BATCH, space.largestBatch()), 1 + listed / BATCHES_A_PASS);
            while (batch.size() < most && pending.size() > 0) {
                int at = pending.removeLast();
                if (isOnShortestWay(at) && store.list(lists.get(at)) == PositionStore.NONE) {
                    batch.add(lists.get(at));
                    store.setList(lists.get(at), END_OF_LIST);
                }
            }
        }
        return true;
    }

    /** What comes after a win is of no more interest. */
    private void push(int list, IntList pending) {
        int end = list;
        while (list != PositionStore.NONE && lists.get(end) > END_OF_LIST) {
            end += 2;
        }
        if (list != PositionStore.NONE && lists.get(end) == WIN) {
            pending.clear();
        }
        for (int at = end - 2; at >= list; at -= 2) {
            pending.add(at);
        }
    }

    private @Nullable Route walk() {
        IntList nodes = new IntList();
        IntList places = new IntList();
        nodes.add(PositionStore.START);
        for (int at = store.list(PositionStore.START); lists.get(at) != WIN; ) {
            int node = lists.get(at);
            if (node == END_OF_LIST) {
                nodes.removeLast();
                at = places.removeLast();
            } else if (isOnShortestWay(at) && store.markFollowed(node)) {
                batch.clear();
                batch.add(node);
                if (store.list(node) == PositionStore.NONE && !listBatch()) {
                    return null;
                }
                nodes.add(node);
                places.add(at + 2);
                at = store.list(node);
            } else {
                at += 2;
            }
        }
        return space.routeThrough(nodes, store);
    }

    private boolean isOnShortestWay(int at) {
        return store.depth(lists.get(at)) == lists.get(at + 1);
    }

    private boolean listBatch() {
        if (!space.check(search.bytes() + lists.size() * 2L * Integer.BYTES, search.ruledOut())) {
            return false;
        }
        List<Successors> blocks = space.expand(batch, pass);
        listed += batch.size();
        for (int i = 0; i < blocks.size() && !space.isStopped(); i++) {
            list(blocks.get(i), i * ParallelExpander.BLOCK);
        }
        return !space.isStopped();
    }

    private void list(Successors block, int first) {
        int entry = 0;
        int win = 0;
        for (int i = first; i < Math.min(batch.size(), first + ParallelExpander.BLOCK); i++) {
            int parent = batch.get(i);
            int list = lists.size();
            // A node that this batch has just found a shorter way to is to be listed afresh.
            boolean current = store.depth(parent) == block.parentDepths.get(i - first);
            for (; entry < block.end() && block.parent(entry) == parent; entry = block.next(entry)) {
                space.keep(block, entry, store);
                lists.add(block.find(entry, store));
                lists.add(block.depth(entry));
            }
            boolean wins = win < block.wins.size() && block.wins.get(win) == parent;
            win += wins ? 2 : 0;
            lists.add(wins ? WIN : END_OF_LIST);
            if (current) {
                store.setList(parent, list);
            }
        }
    }
}
