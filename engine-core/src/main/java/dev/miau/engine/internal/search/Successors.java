package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.Arrays;

/** The positions that some nodes lead to, in the order of the nodes and then of their exits. */
final class Successors {
    private static final int PARENT = 0;
    private static final int DEPTH = 1;
    private static final int ESTIMATE = 2;
    private static final int NEEDLESS = 3;
    private static final int HASH = 4;
    private static final int LENGTH = 5;
    private static final int FEATURES = 6;
    private static final int PREFIX = 7;
    private static final int KEY = 8;

    /** Each node with successors that were put off, and then the fewest moves of a win through those. */
    final IntList postponed = new IntList();

    /** Each node where nothing can just walk, and then the moves from it that no shortest win takes, as bits. */
    final IntList inVain = new IntList();

    /** The depth of each node when it was expanded. */
    final IntList parentDepths = new IntList();

    /** Each win, as its parent and its moves. */
    final IntList wins = new IntList();

    /** What it took to find all these, in moves played or their like. Unlike time, it is the same on every machine. */
    int work;

    private int[] entries = new int[64];
    private int end;
    private boolean cutShort;

    void clear() {
        end = 0;
        postponed.clear();
        inVain.clear();
        wins.clear();
        work = 0;
        parentDepths.clear();
        cutShort = false;
    }

    /** Packs a position after the last entry, and returns its node if it has one. It stays only if it is kept. */
    int propose(PositionDelta position, PositionStore store) {
        makeRoom(position.size() + PositionDelta.REGISTERS + 1);
        int length = position.pack(entries, end + KEY);
        int hash = PositionStore.hash(entries, end + KEY);
        entries[end + HASH] = hash;
        entries[end + LENGTH] = length;
        return store.find(entries, end + KEY, length, hash);
    }

    void keep(int parent, int depth, int prefix, int estimate, int needlessMoves, IntList features) {
        int length = entries[end + LENGTH];
        makeRoom(length + features.size());
        entries[end + PARENT] = parent;

        entries[end + DEPTH] = depth;
        entries[end + PREFIX] = prefix;
        entries[end + ESTIMATE] = estimate;
        entries[end + NEEDLESS] = needlessMoves;
        entries[end + FEATURES] = features.size();
        for (int i = 0; i < features.size(); i++) {
            entries[end + KEY + length + i] = features.get(i);
        }
        end = next(end);
    }

    /** Notes that a position was dropped as too far from a win, and whether it might have one all the same. */
    void noteCutShort(boolean couldWin) {
        cutShort |= couldWin;
    }

    boolean wasCutShort() {
        return cutShort;
    }

    /** Entries start at 0, and go on by {@link #next} up to here. */
    int end() {
        return end;
    }

    int next(int entry) {
        return entry + KEY + entries[entry + LENGTH] + entries[entry + FEATURES];
    }

    int parent(int entry) {
        return entries[entry + PARENT];
    }

    int depth(int entry) {
        return entries[entry + DEPTH];
    }

    int prefix(int entry) {
        return entries[entry + PREFIX];
    }

    int estimate(int entry) {
        return entries[entry + ESTIMATE];
    }

    int needlessMoves(int entry) {
        return entries[entry + NEEDLESS];
    }

    int featureCount(int entry) {
        return entries[entry + FEATURES];
    }

    int feature(int entry, int index) {
        return entries[entry + KEY + entries[entry + LENGTH] + index];
    }

    int find(int entry, PositionStore store) {
        return store.find(entries, entry + KEY, entries[entry + LENGTH], entries[entry + HASH]);
    }

    int addTo(int entry, PositionStore store) {
        return store.add(entries, entry + KEY, entries[entry + LENGTH], entries[entry + HASH]);
    }

    private void makeRoom(int length) {
        if (end + KEY + length > entries.length) {
            entries = Arrays.copyOf(entries, (end + KEY + length) * 2);
        }
    }
}
