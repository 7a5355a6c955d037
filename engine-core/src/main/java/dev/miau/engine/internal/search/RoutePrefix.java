package dev.miau.engine.internal.search;

import dev.miau.engine.level.Route;

/**
 * The first moves of a route in an int, so that routes compare as numbers do in the order U, D, L, R. A short route is filled up with U,
 * and so comes before all that go on from it.
 */
final class RoutePrefix {
    /** That of the empty route. None comes before it. */
    static final int FIRST = 0;

    static final int MOVES = 15;

    private static final int MOVE_BITS = 2;

    private RoutePrefix() {}

    static int of(Route route) {
        int prefix = FIRST;
        for (int i = 0; i < Math.min(MOVES, route.length()); i++) {
            prefix |= move(i, SearchBoard.MOVES.indexOf(route.moves().get(i)));
        }
        return prefix;
    }

    /** Returns the bits for a move that follows so many others. */
    static int move(int before, int move) {
        return before < MOVES ? move << bitsAfter(before + 1) : 0;
    }

    /** Returns the prefix of the route's first so many moves. */
    static int cut(int prefix, int moves) {
        return moves < MOVES ? prefix >> bitsAfter(moves) << bitsAfter(moves) : prefix;
    }

    private static int bitsAfter(int moves) {
        return MOVE_BITS * (MOVES - moves);
    }
}
