package dev.miau.engine.internal.search;

/** The fewest moves before the objects of one noun could have another. A chain of changes waits for the slowest of its rules. */
final class NounChanges {
    private final int symbols;
    private final int[] moves;

    /** By noun, the others that could become it. */
    private final long[] sources;

    private long targets;

    NounChanges(int symbols) {
        this.symbols = symbols;
        moves = new int[symbols * symbols];
        sources = new long[symbols];
    }

    void clear() {
        for (; targets != 0; targets &= targets - 1) {
            sources[Long.numberOfTrailingZeros(targets)] = 0;
        }
    }

    void add(int from, int to, int needed) {
        if (from != to && (!StaticAnalysis.has(sources[to], from) || needed < moves(from, to))) {
            sources[to] |= 1L << from;
            targets |= 1L << to;
            moves[from * symbols + to] = needed;
        }
    }

    /** Follows the changes that were added through one another. */
    void chain() {
        for (long vias = targets; vias != 0; vias &= vias - 1) {
            int via = Long.numberOfTrailingZeros(vias);
            for (long tos = targets; tos != 0; tos &= tos - 1) {
                int to = Long.numberOfTrailingZeros(tos);
                for (long froms = StaticAnalysis.has(sources[to], via) ? sources[via] : 0;
                        froms != 0;
                        froms &= froms - 1) {
                    int from = Long.numberOfTrailingZeros(froms);
                    add(from, to, Math.max(moves(from, via), moves(via, to)));
                }
            }
        }
    }

    /** Returns the nouns that could become this one, and itself. */
    long sourcesOf(int noun) {
        return sources[noun] | (1L << noun);
    }

    /** Takes one of the {@link #sourcesOf} a noun. */
    int moves(int from, int to) {
        return moves[from * symbols + to];
    }
}
