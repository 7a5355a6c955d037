package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;

/** The nodes that are still to be expanded, and the order in which to take them. */
interface Frontier {
    /** Takes a node that the store has just learnt a way to, with its estimate and a hash of its rules. */
    void add(int node, int estimate, int rules);

    /** Moves up to {@code most} nodes into the batch. It leaves the batch empty only if none is left. */
    void take(IntList batch, int most);

    /** Returns a number of moves that any win needs at least. */
    int fewestMoves();

    long bytes();
}
