package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleSet;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Words;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What {@link StaticAnalysis} knows of words and rules, by name and cell. On a level that is too large for it, nothing is known: every
 * word may move anywhere, and every rule may change.
 */
public final class StaticFacts {
    private final Board board;
    private final @Nullable StaticAnalysis analysis;
    private final Set<String> pinned = new HashSet<>();
    private final SortedSet<String> placeable = new TreeSet<>(Words.ORDER);

    /** A quick analysis gives up at this many placements, which take about three milliseconds. */
    private static final int FEW_PLACEMENTS = 2500;

    /** Takes a level that can be played. */
    public StaticFacts(Level level, boolean quick) {
        board = new Referee(level, level.things()).board();
        analysis = PruningScope.covers(level)
                ? StaticAnalysis.of(level, board, Goal.ANY_WIN, quick ? FEW_PLACEMENTS : PlacementFinder.MOST)
                : null;
        if (analysis != null) {
            Symbols symbols = board.symbols();
            IntList permanent = new RuleSet(analysis.permanentBoard()).read().rules();
            for (int i = 0; i < permanent.size(); i++) {
                pinned.add(RuleSet.text(symbols, permanent.get(i)));
            }
            PlacementFinder placements = analysis.allPlacements();
            IntStream.range(0, placements.size())
                    .map(i -> RuleSet.number(symbols, placements.get(i).subject, placements.get(i).predicate))
                    .distinct()
                    .forEach(rule -> placeable.add(RuleSet.text(symbols, rule)));
            placeable.removeAll(pinned);
        }
    }

    /** Returns whether the level was small enough to analyse. */
    public boolean isKnown() {
        return analysis != null;
    }

    /** Returns the rules that hold at the start and in every game. */
    public Set<String> pinned() {
        return pinned;
    }

    /** Returns every other rule that may hold at some time, if the level is {@link #isKnown known}. */
    public SortedSet<String> changeable() {
        return placeable;
    }

    /** Returns whether it is proven that nothing ever enters, leaves or sinks in a cell, and that nothing there is ever YOU. */
    public boolean isUntouched(Cell cell) {
        return analysis != null && !analysis.isOpen(index(cell));
    }

    /** Returns whether it is proven that no object in a cell is ever SINK or FRAIL. Those alone feel an object that no word names. */
    public boolean isFirm(Cell cell) {
        int yielding = RuleTable.SINK | RuleTable.FRAIL;
        return analysis != null
                && !analysis.mayHave(board, index(cell), yielding)
                && IntStream.range(0, board.symbols().count())
                        .noneMatch(noun ->
                                analysis.canBe(noun, yielding) && analysis.canBe(noun, RuleTable.YOU | RuleTable.PUSH));
    }

    public boolean isFixed(Cell word) {
        return analysis != null && analysis.reach().pushes[index(word)] == 0;
    }

    /** Returns the cells to which a word may be pushed, and its own. It is empty if that is not known. */
    public Set<Cell> reach(Cell word) {
        if (analysis == null) {
            return Set.of();
        }
        Set<Cell> cells = new HashSet<>(Set.of(word));
        IntList pending = new IntList();
        pending.add(index(word));
        while (pending.size() > 0) {
            int from = pending.removeLast();
            for (int move = 0; move < Distances.DIRECTIONS; move++) {
                int to = from + analysis.distances().steps[move];
                if ((analysis.reach().pushes[from] >> move & 1) != 0 && cells.add(board.place(to))) {
                    pending.add(to);
                }
            }
        }
        return cells;
    }

    private int index(Cell cell) {
        return (cell.y() + 1) * board.stride() + cell.x() + 1;
    }
}
