package dev.miau.engine.internal.search;

import java.util.Arrays;

/** The positions that some nodes lead to, in the order of the nodes and then of the moves. */
final class Successors {
    private static final int PARENT = 0;
    private static final int STEP = 1;
    private static final int ESTIMATE = 2;
    private static final int RULES = 3;
    private static final int HASH = 4;
    private static final int LENGTH = 5;
    private static final int KEY = 6;

    private int[] entries = new int[64];
    private int end;
    private int winningParent = PositionStore.NONE;
    private int winningMove;
    private boolean cutShort;

    void clear() {
        end = 0;
        winningParent = PositionStore.NONE;
        cutShort = false;
    }

    /** Packs a position after the last entry, and returns its node if it has one. It stays only if it is kept. */
    int propose(PositionDelta position, int[] scratch, PositionStore store) {
        int length = position.pack(scratch);
        if (end + KEY + length > entries.length) {
            entries = Arrays.copyOf(entries, (end + KEY + length) * 2);
        }
        int hash = PositionStore.hash(scratch, 0);
        entries[end + HASH] = hash;
        entries[end + LENGTH] = length;
        return store.find(scratch, 0, length, hash);
    }

    void keep(int[] key, int parent, int step, int estimate, int rules) {
        entries[end + PARENT] = parent;
        entries[end + STEP] = step;
        entries[end + ESTIMATE] = estimate;
        entries[end + RULES] = rules;
        System.arraycopy(key, 0, entries, end + KEY, entries[end + LENGTH]);
        end = next(end);
    }

    void noteWin(int parent, int move) {
        winningParent = parent;
        winningMove = move;
    }

    /** Notes that a position was dropped as too far from a win, and whether it might have one all the same. */
    void noteCutShort(boolean couldWin) {
        cutShort |= couldWin;
    }

    boolean wasCutShort() {
        return cutShort;
    }

    boolean hasWin() {
        return winningParent != PositionStore.NONE;
    }

    int winningParent() {
        return winningParent;
    }

    int winningMove() {
        return winningMove;
    }

    /** Entries start at 0, and go on by {@link #next} up to here. */
    int end() {
        return end;
    }

    int next(int entry) {
        return entry + KEY + entries[entry + LENGTH];
    }

    int parent(int entry) {
        return entries[entry + PARENT];
    }

    int step(int entry) {
        return entries[entry + STEP];
    }

    int estimate(int entry) {
        return entries[entry + ESTIMATE];
    }

    /** Returns a hash of the rules that hold there. */
    int rules(int entry) {
        return entries[entry + RULES];
    }

    int find(int entry, PositionStore store) {
        return store.find(entries, entry + KEY, entries[entry + LENGTH], entries[entry + HASH]);
    }

    int addTo(int entry, PositionStore store) {
        return store.add(entries, entry + KEY, entries[entry + LENGTH], entries[entry + HASH]);
    }
}
