package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.Arrays;

/**
 * Every position met, once, with the best way to it so far. A node is the place of a record: its parent, its details,
 * its {@link RoutePrefix} and its packed {@link PositionDelta}. Lookups compare whole keys. Threads may read together while none writes.
 */
final class PositionStore {
    static final int NONE = -1;
    static final int START = 1;

    private static final int CHUNK_BITS = 18;
    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;

    /** With its header a chunk stays within a megabyte, which is how the collector hands out room. */
    private static final int CHUNK_LENGTH = CHUNK_MASK - 7;

    private static final int MOST_CHUNKS = 1 << (Integer.SIZE - 1 - CHUNK_BITS);
    /** Up to here, every record is in a node's range. */
    static final long MOST_BYTES = (long) Integer.BYTES * (MOST_CHUNKS - 32) * CHUNK_LENGTH;

    private static final int DETAILS = 1;
    private static final int PREFIX = 2;
    private static final int KEY = 3;
    // The details of a node, from the lowest bit: the moves that need no trying, three flags, its postponements, the
    // moves that were tried in vain, and the depth.
    private static final int EXPANDED = 1 << 4;
    private static final int LISTED = 1 << 5;
    private static final int FOLLOWED = 1 << 6;
    private static final int POSTPONED_SHIFT = 7;
    private static final int IN_VAIN_SHIFT = 9;
    private static final int DEPTH_SHIFT = 13;

    private int[][] chunks = {new int[1024]};
    private int[] chunkEnds = {START};
    private int last;
    private int count;

    /** Open addressing. The bits of a slot that no node needs yet hold a part of the hash, to spare comparisons. */
    private int[] slots = new int[256];

    private int nodeMask = CHUNK_MASK;

    PositionStore() {
        int[] start = {0};
        add(start, 0, 1, hash(start, 0));
    }

    static int hash(int[] key, int from) {
        long hash = 0;
        for (int at = from; ; at++) {
            hash = (hash ^ (hash >>> 29) ^ key[at]) * 0x9E3779B97F4A7C15L;
            if (PositionDelta.endsKey(key[at])) {
                return (int) (((hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L) >>> 32);
            }
        }
    }

    int size() {
        return count;
    }

    /** Returns the bytes that records and slots take. */
    long bytes() {
        return Integer.BYTES * ((long) last * CHUNK_LENGTH + chunkEnds[last] + slots.length);
    }

    int find(int[] key, int from, int length, int hash) {
        int mask = slots.length - 1;
        for (int at = hash & mask; slots[at] != 0; at = (at + 1) & mask) {
            int node = slots[at] ^ (hash & ~nodeMask);
            if ((node & ~nodeMask) == 0 && hasKey(node, key, from, length)) {
                return node;
            }
        }
        return NONE;
    }

    /** Stores a position that is not there yet. */
    int add(int[] key, int from, int length, int hash) {
        makeRoom(KEY + length);
        int offset = chunkEnds[last];
        int node = (last << CHUNK_BITS) | offset;
        if (node > nodeMask || count >= slots.length - slots.length / 3) {
            rebuild(node);
        }
        System.arraycopy(key, from, chunks[last], offset + KEY, length);
        chunkEnds[last] += KEY + length;
        count++;
        index(node, hash);
        return node;
    }

    void read(int node, PositionDelta into) {
        into.unpack(chunks[node >> CHUNK_BITS], (node & CHUNK_MASK) + KEY);
    }

    /** Returns whether a way to the node is shorter than the one known, or as short and begins earlier in the order U, D, L, R. */
    boolean isBetterWay(int node, int depth, int prefix) {
        return (((long) depth << Integer.SIZE) | prefix) < (((long) depth(node) << Integer.SIZE) | prefix(node));
    }

    int prefix(int node) {
        return chunks[node >> CHUNK_BITS][(node & CHUNK_MASK) + PREFIX];
    }

    /** Notes a better way to the node, which is then to be looked at afresh. */
    void reach(int node, int parent, int depth, int prefix, int needlessMoves) {
        int[] chunk = chunks[node >> CHUNK_BITS];
        chunk[node & CHUNK_MASK] = parent;
        chunk[(node & CHUNK_MASK) + PREFIX] = prefix;
        chunk[(node & CHUNK_MASK) + DETAILS] = (depth << DEPTH_SHIFT) | needlessMoves;
    }

    private int parent(int node) {
        return chunks[node >> CHUNK_BITS][node & CHUNK_MASK];
    }

    /** Returns the nodes from the start to this one. */
    IntList pathTo(int node) {
        IntList back = new IntList();
        for (; node != START; node = parent(node)) {
            back.add(node);
        }
        IntList path = new IntList();
        path.add(START);
        while (back.size() > 0) {
            path.add(back.removeLast());
        }
        return path;
    }

    /** Returns the moves from the node that are not needless after the way to it, as bits. */
    int movesToTry(int node) {
        return ~details(node) & movesNotInVain(node);
    }

    /** Returns the moves from the node that a shortest win may take, by whichever way it came, as bits. */
    int movesNotInVain(int node) {
        return ~details(node) >> IN_VAIN_SHIFT & SearchBoard.ALL_MOVES;
    }

    void markInVain(int node, int moves) {
        mark(node, moves << IN_VAIN_SHIFT);
    }

    int depth(int node) {
        return details(node) >> DEPTH_SHIFT;
    }

    /** Returns whether the node was still to be expanded. */
    boolean markExpanded(int node) {
        return mark(node, EXPANDED);
    }

    boolean wasExpanded(int node) {
        return (details(node) & EXPANDED) != 0 || timesPostponed(node) > 0;
    }

    /** Lets a node be expanded again, for the successors that were put off. */
    void postpone(int node) {
        chunks[node >> CHUNK_BITS][(node & CHUNK_MASK) + DETAILS] =
                (details(node) & ~EXPANDED) + (1 << POSTPONED_SHIFT);
    }

    /** Returns how often that has happened since the node was reached. */
    int timesPostponed(int node) {
        return (details(node) & ((1 << IN_VAIN_SHIFT) - 1)) >> POSTPONED_SHIFT;
    }

    /** Notes where {@link FirstRouteFinder} lists the node's successors. That takes the place of its parent. */
    void setList(int node, int list) {
        chunks[node >> CHUNK_BITS][node & CHUNK_MASK] = list;
        mark(node, LISTED);
    }

    /** Returns that place, or {@link #NONE}. */
    int list(int node) {
        return (details(node) & LISTED) == 0 ? NONE : parent(node);
    }

    /** Returns whether {@link FirstRouteFinder} has come to the node for the first time. */
    boolean markFollowed(int node) {
        return mark(node, FOLLOWED);
    }

    private int details(int node) {
        return chunks[node >> CHUNK_BITS][(node & CHUNK_MASK) + DETAILS];
    }

    private boolean mark(int node, int flag) {
        boolean fresh = (details(node) & flag) == 0;
        chunks[node >> CHUNK_BITS][(node & CHUNK_MASK) + DETAILS] |= flag;
        return fresh;
    }

    private boolean hasKey(int node, int[] key, int from, int length) {
        int[] chunk = chunks[node >> CHUNK_BITS];
        int stored = (node & CHUNK_MASK) + KEY;
        for (int i = 0; i < length; i++) {
            if (chunk[stored + i] != key[from + i]) {
                return false;
            }
        }
        return true;
    }

    private void index(int node, int hash) {
        int mask = slots.length - 1;
        int at = hash & mask;
        while (slots[at] != 0) {
            at = (at + 1) & mask;
        }
        slots[at] = (hash & ~nodeMask) | node;
    }

    private void makeRoom(int length) {
        int wanted = chunkEnds[last] + length;
        if (wanted > CHUNK_LENGTH) {
            int[] chunk = new int[CHUNK_LENGTH];
            if (last + 1 == chunks.length) {
                chunks = Arrays.copyOf(chunks, chunks.length * 2);
                chunkEnds = Arrays.copyOf(chunkEnds, chunks.length);
            }
            chunks[++last] = chunk;
        } else if (wanted > chunks[last].length) {
            chunks[last] = Arrays.copyOf(chunks[last], Math.min(CHUNK_LENGTH, wanted * 4));
        }
    }

    private void rebuild(int newestNode) {
        nodeMask |= (int) Math.min(Integer.MAX_VALUE, Long.highestOneBit(newestNode) * 8 - 1);
        slots = new int[count >= slots.length / 2 ? slots.length * 2 : slots.length];
        for (int number = 0; number <= last; number++) {
            int[] chunk = chunks[number];
            for (int offset = number == 0 ? START : 0; offset < chunkEnds[number]; offset++) {
                index((number << CHUNK_BITS) | offset, hash(chunk, offset + KEY));
                offset += KEY;
                while (!PositionDelta.endsKey(chunk[offset])) {
                    offset++;
                }
            }
        }
    }
}
