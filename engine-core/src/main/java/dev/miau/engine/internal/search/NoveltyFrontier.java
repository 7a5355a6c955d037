package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;

/**
 * Finds some win soon. It prefers positions that show something new: a thing in a cell, or two such together, that no
 * position with the same rules and estimate had. The rest wait their turn, so running out of nodes is still a proof.
 */
final class NoveltyFrontier implements Frontier {
    private static final int SEEN_BITS = 26;
    private static final int MOST_PAIRED = 48;
    private static final int RANKS = 3;
    private static final int SIZES = 64;

    private final PositionStore store;
    private final long[] seen = new long[1 << (SEEN_BITS - 6)];
    private final PositionDelta position;
    private final PositionDelta parent;
    private final PositionDelta changes;

    /** Each order is slow on some levels, so they take turns: the oldest first, and the least changed first. */
    private final BucketQueue byAge = new BucketQueue(RANKS);

    private final BucketQueue bySize = new BucketQueue(RANKS * SIZES);
    private boolean ageIsNext;
    private int fewestMoves;

    NoveltyFrontier(PositionStore store, int things) {
        position = new PositionDelta(things);
        parent = new PositionDelta(things);
        changes = new PositionDelta(things);
        this.store = store;
    }

    @Override
    public void add(int node, int estimate, int rules) {
        int rank = 0;
        if (node == PositionStore.START) {
            fewestMoves = estimate;
        } else {
            rank = rank(node, rules * 31 + estimate);
        }
        byAge.add(rank, node);
        bySize.add(rank * SIZES + Math.min(SIZES - 1, position.size()), node);
    }

    @Override
    public void take(IntList batch, int most) {
        ageIsNext = !ageIsNext;
        (ageIsNext ? byAge : bySize).take(batch, most, store);
    }

    @Override
    public int fewestMoves() {
        return fewestMoves;
    }

    @Override
    public long bytes() {
        return (long) seen.length * Long.BYTES + (long) store.size() * Integer.BYTES * 3;
    }

    private int rank(int node, int context) {
        store.read(node, position);
        store.read(store.parent(node), parent);
        changes.setToDifference(position, parent);
        int rank = RANKS - 1;
        for (int i = 0; i < Math.min(changes.size(), MOST_PAIRED); i++) {
            int code = changes.get(i);
            if ((code & 1) == 0) {
                continue;
            }
            if (isNew(context, code, code)) {
                rank = 0;
            }
            for (int j = 0; j < Math.min(position.size(), MOST_PAIRED); j++) {
                int other = position.get(j);
                if (isNew(context, Math.min(code, other), Math.max(code, other))) {
                    rank = Math.min(rank, 1);
                }
            }
        }
        return rank;
    }

    /** A collision only makes a position wait longer. */
    private boolean isNew(int context, int one, int other) {
        long hash = (((long) one << Integer.SIZE) | other) * 0x9E3779B97F4A7C15L + context;
        int bit = (int) (((hash ^ (hash >>> 31)) * 0xD6E8FEB86659FD93L) >>> (Long.SIZE - SEEN_BITS));
        boolean fresh = (seen[bit >> 6] & (1L << bit)) == 0;
        seen[bit >> 6] |= 1L << bit;
        return fresh;
    }
}
