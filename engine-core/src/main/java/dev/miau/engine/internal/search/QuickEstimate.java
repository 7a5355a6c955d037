package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.grid.GridBoard;
import dev.miau.engine.internal.grid.GridPosition;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number of moves that any win from a {@link GridBoard}'s position needs. It is mostly a lookup for each YOU object. */
final class QuickEstimate {
    /** The position cannot be won. */
    static final int NEVER = Byte.MAX_VALUE;

    /** No other estimate is higher, and no route may be longer, so that their sum stays below {@link #NEVER}. */
    static final int HIGHEST = NEVER / 2;

    /** A bound looks so many moves further than it must, since the next rounds of the search will ask for them. */
    private static final int MOVES_AHEAD = 3;

    /** Marks a bound that holds only for a lone walker. No noun has this bit. */
    private static final long BY_TABLE = Long.MIN_VALUE;

    /** What is known of one grid of words, with objects of certain nouns. */
    private static final class Entry {
        /** Those nouns, and {@link #BY_TABLE}. */
        private final long key;

        private final QuickBound bound;

        /** The estimates of a YOU object, with the goals that never move, or 0 until they are asked for. */
        private final byte[] byCell;

        private final long movingGoals;

        /** An estimate this high may be higher in truth. */
        private final int cutoff;

        private final @Nullable Entry next;

        Entry(long key, QuickBound bound, int cells, long fixedNouns, @Nullable Entry next) {
            this.key = key;
            this.bound = bound;
            this.next = next;
            byCell = new byte[cells];
            movingGoals = bound.goals & ~fixedNouns;
            cutoff = Math.min(bound.cutoff, NEVER);
        }
    }

    private final GridBoard grids;
    private final GridPosition position;
    private final StaticAnalysis analysis;
    private final WordReach reach;
    private final QuickBoundBuilder builder;
    private final long fixedNouns;
    private final JitBoundary.OfInt build = new JitBoundary.OfInt(this::build);
    private final JitBoundary.OfInt fromCell = new JitBoundary.OfInt(this::fromCell);
    private final JitBoundary.OfInt toMovingGoals = new JitBoundary.OfInt(this::toMovingGoals);
    private final int[] yous;

    /** By grid of words. */
    private @Nullable Entry[] entries = new Entry[1];

    /** The one that is being asked. */
    private Entry entry;

    private long key;
    private @Nullable ThreeWordTable table;
    private long bytes;

    // The cells of the moving goals that were listed last, and what they were listed for.
    private final int[] goalCells;
    private int goalCount;
    private int listedObjects = Board.NONE;
    private long listedNouns;

    /** Takes the board that the grids are set out on, at the start. */
    QuickEstimate(GridBoard grids, Board board, StaticAnalysis analysis) {
        this.grids = grids;
        this.analysis = analysis;
        position = grids.position;
        reach = analysis.reach();
        builder = new QuickBoundBuilder(board, analysis);
        yous = new int[board.cellCount()];
        goalCells = new int[yous.length];
        long fixed = 0;
        for (int noun = 0; noun < board.symbols().count(); noun++) {
            fixed |= analysis.distancesToFixed(noun) != null ? 1L << noun : 0;
        }
        fixedNouns = fixed;
        entry = new Entry(0, new QuickBound(0, 0, 0, new long[0]), 0, 0, null);
    }

    /** From now on, a lone walker's turns are counted too. */
    void use(ThreeWordTable newTable) {
        table = newTable;
    }

    long placementsFound() {
        return builder.placementsFound();
    }

    long bytes() {
        return bytes;
    }

    /** Any answer up to {@code enough} says only that there may be a win so soon. Those above {@code most} are not told apart. */
    int moves(int enough, int most) {
        int count = 0;
        for (long rest = position.walkers; rest != 0; rest >>>= GridPosition.CELL_BITS) {
            yous[count++] = (int) rest & GridPosition.CELL_MASK;
        }
        key = grids.present() | (count == 1 && table != null ? BY_TABLE : 0);
        if (count == 0) {
            int[] crowd = grids.crowd.get();
            count = crowd.length;
            System.arraycopy(crowd, 0, yous, 0, count);
        }
        Entry known = position.words < entries.length ? entries[position.words] : null;
        while (known != null && known.key != key) {
            known = known.next;
        }
        for (; ; known = null) {
            if (known == null) {
                build.run(most);
                known = entry;
            }
            int best = NEVER;
            for (int i = 0; i < count; i++) {
                int moves = known.byCell[yous[i]];
                if (moves == 0) {
                    entry = known;
                    moves = fromCell.run(yous[i]);
                }
                best = Math.min(best, moves);
            }
            if (known.movingGoals != 0 && best >= Math.min(enough + 1, known.cutoff)) {
                entry = known;
                best = Math.min(best, toMovingGoals.run(count));
            }
            if (best < known.cutoff || best > most) {
                return best;
            }
        }
    }

    /** Far from a win, a cutoff would leave nothing out, and would hide that there is none. */
    private int build(int most) {
        grids.showWords();
        boolean isFar = most >= reach.stride + yous.length / reach.stride;
        QuickBound bound = builder.build(
                grids.rules(),
                grids.present(),
                (key & BY_TABLE) != 0 ? table : null,
                isFar ? ByMove.NEVER : most + MOVES_AHEAD);
        if (position.words >= entries.length) {
            entries = Arrays.copyOf(entries, position.words * 2);
        }
        entry = new Entry(key, bound, yous.length, fixedNouns, entries[position.words]);
        entries[position.words] = entry;
        bytes += bound.bytes() + yous.length;
        return 0;
    }

    private int fromCell(int cell) {
        int moves = entry.bound.moves(reach.x[cell], reach.y[cell]);
        for (long rest = entry.bound.goals & fixedNouns; rest != 0; rest &= rest - 1) {
            short[] steps = Objects.requireNonNull(analysis.distancesToFixed(Long.numberOfTrailingZeros(rest)));
            moves = Math.min(moves, steps[cell]);
        }
        entry.byCell[cell] = (byte) (moves >= ByMove.NEVER ? NEVER : Math.max(1, Math.min(HIGHEST, moves)));
        return entry.byCell[cell];
    }

    /** All that moves in a turn moves the same way, so two objects come at most one step closer. */
    private int toMovingGoals(int count) {
        if (listedObjects != position.objects || listedNouns != entry.movingGoals) {
            listedObjects = position.objects;
            listedNouns = entry.movingGoals;
            goalCount = grids.listCells(listedNouns, goalCells);
        }
        int best = HIGHEST;
        for (int goal = 0; goal < goalCount; goal++) {
            for (int i = 0; i < count; i++) {
                best = Math.min(best, analysis.distances().straight(yous[i], goalCells[goal]));
            }
        }
        return Math.max(1, best);
    }
}
