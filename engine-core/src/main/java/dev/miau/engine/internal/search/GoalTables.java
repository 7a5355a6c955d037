package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import org.jspecify.annotations.Nullable;

/** One thread's recent tables of the steps to where a noun's objects started, round where those of some others did. */
final class GoalTables {
    private static final int BITS = 9;

    static final class Table {
        final int goal;

        /** By cell. */
        final short[] steps;

        /** By noun, the fewest steps from any cell in which one of its objects started. */
        final short[] fromNoun;

        private final long barriers;

        private Table(int goal, long barriers, short[] steps, short[] fromNoun) {
            this.goal = goal;
            this.barriers = barriers;
            this.steps = steps;
            this.fromNoun = fromNoun;
        }
    }

    private final StaticAnalysis analysis;
    private final int symbols;
    private final @Nullable Table[] tables = new Table[1 << BITS];

    GoalTables(StaticAnalysis analysis, int symbols) {
        this.analysis = analysis;
        this.symbols = symbols;
    }

    Table to(int goal, long barriers) {
        int slot = (int) (((barriers * symbols + goal) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BITS));
        Table table = tables[slot];
        if (table == null || table.goal != goal || table.barriers != barriers) {
            table = make(goal, barriers);
            tables[slot] = table;
        }
        return table;
    }

    private Table make(int goal, long barriers) {
        short[] steps = analysis.distances().from(analysis.startCells(goal), analysis.barredBy(), barriers);
        short[] fromNoun = new short[symbols];
        for (int noun = 0; noun < symbols; noun++) {
            IntList cells = analysis.startCells(noun);
            int nearest = Distances.FAR;
            for (int i = 0; i < cells.size(); i++) {
                nearest = Math.min(nearest, steps[cells.get(i)]);
            }
            fromNoun[noun] = (short) nearest;
        }
        return new Table(goal, barriers, steps, fromNoun);
    }
}
