package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What holds in every game of a level. It starts from the guess that nothing ever moves, and opens each cell that the
 * guess cannot keep shut: open cells free words, free words make and break rules, and those open more cells.
 */
final class StaticAnalysis {
    /** Sets of nouns are the bits of a long. */
    private static final int MOST_SYMBOLS = Long.SIZE;

    private static final double MOST_WORK = 1e7;
    private static final int MOST_ROUNDS = 32;

    final int mostPlacements;
    private final Board board;
    private final Symbols symbols;
    private final Exclusions exclusions;
    private final int[] leaves;

    /** The level without the words that can move: its rules hold for ever. */
    private final Referee permanent;

    private final boolean[] open;
    private final long[] canBecome;
    private final int[] canBe;
    private final boolean[] spent;
    private final List<RulePlacement> fixedPlacements = new ArrayList<>();
    private final short[] @Nullable [] toFixed;
    private final IntList[] startCells;
    private final long[] barredBy;
    private WordReach reach;
    private Distances distances;
    private int placementCount;
    private long possible;
    private long changing;
    private long leftovers;
    private long possibleBarriers;
    private boolean hasMovableSink;

    private StaticAnalysis(Level level, Board board, Goal goal, int mostPlacements) {
        this.mostPlacements = mostPlacements;
        this.board = board;
        exclusions = new Exclusions(goal, board);
        symbols = board.symbols();
        permanent = new Referee(level, level.things());
        open = new boolean[board.cellCount()];
        reach = new WordReach(open, board.stride());
        distances = new Distances(board, reach);
        spent = new boolean[open.length];
        toFixed = new short[symbols.count()][];
        startCells = new IntList[symbols.count()];
        Arrays.setAll(startCells, noun -> new IntList());
        barredBy = new long[open.length];
        canBecome = new long[symbols.count()];
        canBe = new int[symbols.count()];
        leaves = new int[symbols.count()];
        Mechanic.Frail frail = level.frail().orElse(null);
        for (int noun = 0; noun < leaves.length; noun++) {
            String leftover = frail == null ? null : frail.leaves().get(symbols.name(noun));
            leaves[noun] = leftover == null || exclusions.neverChanges("crumbled", noun, symbols.of(leftover))
                    ? Board.NONE
                    : symbols.of(leftover);
            leftovers |= bit(leaves[noun]);
        }
    }

    /** Analyses the level, whose start the board shows. Returns null if that would take too long. */
    static @Nullable StaticAnalysis of(Level level, Board board, Goal goal, int mostPlacements) {
        if (board.symbols().count() > MOST_SYMBOLS || PlacementFinder.most(board) > MOST_WORK) {
            return null;
        }
        StaticAnalysis analysis = new StaticAnalysis(level, board, goal, mostPlacements);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            analysis.findRules();
            if (analysis.placementCount >= mostPlacements) {
                return null;
            }
            if (!analysis.openCells()) {
                analysis.finish();
                return analysis;
            }
        }
        return null;
    }

    /** Returns the set of one symbol, which is empty for {@link Board#NONE}. */
    static long bit(int symbol) {
        return symbol == Board.NONE ? 0 : 1L << symbol;
    }

    static boolean has(long set, int symbol) {
        return ((set >> symbol) & 1) != 0;
    }

    Exclusions exclusions() {
        return exclusions;
    }

    /** Returns the level without the words that can move. */
    Board permanentBoard() {
        return permanent.board();
    }

    boolean isOpen(int cell) {
        return open[cell];
    }

    WordReach reach() {
        return reach;
    }

    /** Returns how many placements the start has. No later position has more. */
    int placementCount() {
        return placementCount;
    }

    Distances distances() {
        return distances;
    }

    /** Returns the cells whose words can take part in nothing but the {@link #fixedPlacements}. */
    boolean[] spent() {
        return spent;
    }

    /** Returns the placements that stand for good, and that a finder misses if it skips the {@link #spent} cells. */
    List<RulePlacement> fixedPlacements() {
        return fixedPlacements;
    }

    /** Returns the steps from each cell to the nearest that an object of the noun could be in, if no such object ever moves. */
    short @Nullable [] distancesToFixed(int noun) {
        return toFixed[noun];
    }

    /** Returns the nouns that anything crumbles to. */
    long leftovers() {
        return leftovers;
    }

    /** Returns the noun that the placement's rule could turn its subject's objects into, or {@link Board#NONE}. */
    int result(RulePlacement placement) {
        return result(placement.subject, placement.predicate);
    }

    int result(int subject, int predicate) {
        if (symbols.property(predicate) == RuleTable.FRAIL) {
            return leaves[subject];
        }
        boolean transforms =
                symbols.role(predicate) == Symbols.NOUN && !permanent.rules().stays(subject);
        return transforms && !exclusions.neverChanges("transformed", subject, predicate) ? predicate : Board.NONE;
    }

    /** Returns the possible nouns whose objects may become something else. */
    long changingNouns() {
        return changing & possible;
    }

    /** Returns whether a cell of the board has a thing that is pushable, or may come to be. */
    boolean mayHavePushable(Board now, int cell) {
        for (int thing = now.firstIn(cell); thing != Board.NONE; thing = now.nextInCell(thing)) {
            if (now.isWord(thing) || (canBe[now.symbol(thing)] & RuleTable.PUSH) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a cell of the board has an object that may come to have one of these properties. */
    boolean mayHave(Board now, int cell, int properties) {
        for (int thing = now.firstIn(cell); thing != Board.NONE; thing = now.nextInCell(thing)) {
            if (!now.isWord(thing) && canBe(now.symbol(thing), properties)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the properties that an object of this noun may come to have. */
    int canBe(int noun) {
        return canBe[noun];
    }

    /** Returns whether it may come to have one of these. */
    boolean canBe(int noun, int properties) {
        return (canBe[noun] & properties) != 0;
    }

    /** Returns the nouns that an object of this one may come to have, and itself. */
    long canBecome(int noun) {
        return canBecome[noun];
    }

    IntList startCells(int noun) {
        return startCells[noun];
    }

    /** Returns, by cell, the nouns of the objects that start there, unless another could sink them where they stand. */
    long[] barredBy() {
        return barredBy;
    }

    /** Returns the nouns that could be STOP or DEFEAT in a cell that is open. */
    long possibleBarriers() {
        return possibleBarriers;
    }

    /** Returns whether an object could both move and be SINK, and so clear a cell that is DEFEAT. */
    boolean hasMovableSink() {
        return hasMovableSink;
    }

    /** Returns the nouns that some object has, or may come to have. */
    long possibleNouns() {
        return possible;
    }

    PlacementFinder allPlacements() {
        long nouns = 0;
        long predicates = 0;
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            nouns |= symbols.role(symbol) == Symbols.NOUN ? bit(symbol) : 0;
            predicates |= (symbols.role(symbol) & Symbols.PREDICATE) != 0 ? bit(symbol) : 0;
        }
        PlacementFinder placements = new PlacementFinder(board, this, new boolean[open.length]);
        placements.find(nouns, predicates, Heuristic.NEVER);
        placementCount = placements.size();
        return placements;
    }

    private void finish() {
        distances = new Distances(board, reach);
        findSpentWords();
        findBarriers();
        for (long rest = possible; rest != 0; rest &= rest - 1) {
            int noun = Long.numberOfTrailingZeros(rest);
            IntList cells = new IntList();
            int properties = 0;
            for (int thing = 0; thing < board.thingCount(); thing++) {
                if (!board.isWord(thing) && has(canBecome[board.symbol(thing)], noun)) {
                    cells.add(board.cell(thing));
                    properties |= canBe[board.symbol(thing)];
                }
            }
            toFixed[noun] = (properties & (RuleTable.YOU | RuleTable.PUSH)) == 0 ? distances.from(cells) : null;
        }
    }

    private void findBarriers() {
        for (int thing = 0; thing < board.thingCount(); thing++) {
            if (board.isWord(thing)) {
                continue;
            }
            int noun = board.symbol(thing);
            int cell = board.cell(thing);
            startCells[noun].add(cell);
            hasMovableSink |= canBe(noun, RuleTable.SINK) && canBe(noun, RuleTable.YOU | RuleTable.PUSH);
            if (open[cell] && !(board.isCrowded(cell) && mayHave(board, cell, RuleTable.SINK))) {
                barredBy[cell] |= bit(noun);
                possibleBarriers |= canBe(noun, RuleTable.STOP | RuleTable.DEFEAT) ? bit(noun) : 0;
            }
        }
    }

    private void findSpentWords() {
        PlacementFinder placements = allPlacements();
        for (int cell = 0; cell < open.length; cell++) {
            spent[cell] = !open[cell];
        }
        for (int i = 0; i < placements.size(); i++) {
            RulePlacement placement = placements.get(i);
            if (anyCell(placement, open)) {
                for (int word = 0; word < placement.size(); word++) {
                    spent[placement.cell(word)] = false;
                }
            }
        }
        // The finder counts the ANDs to know how long a sentence can be.
        for (int thing = 0; thing < board.thingCount(); thing++) {
            spent[board.cell(thing)] &= board.role(thing) != Symbols.AND;
        }
        for (int i = 0; i < placements.size(); i++) {
            if (anyCell(placements.get(i), spent) && has(possible, placements.get(i).subject)) {
                fixedPlacements.add(placements.get(i));
            }
        }
    }

    private static boolean anyCell(RulePlacement placement, boolean[] cells) {
        return IntStream.range(0, placement.size()).anyMatch(word -> cells[placement.cell(word)]);
    }

    private void findRules() {
        int count = symbols.count();
        for (int symbol = 0; symbol < count; symbol++) {
            canBecome[symbol] |= bit(symbol);
        }
        PlacementFinder placements = allPlacements();
        int[] own = new int[count];
        for (int i = 0; i < placements.size(); i++) {
            RulePlacement placement = placements.get(i);
            own[placement.subject] |= symbols.property(placement.predicate);
            canBecome[placement.subject] |= bit(result(placement));
        }
        for (int via = 0; via < count; via++) {
            for (int noun = 0; noun < count; noun++) {
                canBecome[noun] |= has(canBecome[noun], via) ? canBecome[via] : 0;
            }
        }
        for (int noun = 0; noun < count; noun++) {
            for (long rest = canBecome[noun]; rest != 0; rest &= rest - 1) {
                canBe[noun] |= own[Long.numberOfTrailingZeros(rest)];
            }
            possible |= board.firstObject(noun) != Board.NONE ? canBecome[noun] : 0;
            changing |= canBecome[noun] != bit(noun) ? bit(noun) : 0;
        }
    }

    /** Returns whether any cell was opened. */
    private boolean openCells() {
        boolean[] before = open.clone();
        IntList pending = new IntList();
        for (int thing = 0; thing < board.thingCount(); thing++) {
            int properties = board.isWord(thing) ? 0 : canBe[board.symbol(thing)];
            int cell = board.cell(thing);
            open[cell] |=
                    (properties & RuleTable.YOU) != 0 || ((properties & RuleTable.SINK) != 0 && board.isCrowded(cell));
        }
        for (int cell = 0; cell < open.length; cell++) {
            if (open[cell]) {
                pending.add(cell);
            }
        }
        int[] steps = {1, -1, board.stride(), -board.stride()};
        while (pending.size() > 0) {
            int from = pending.removeLast();
            for (int step : steps) {
                enter(from + step, step, pending);
            }
        }
        if (Arrays.equals(before, open)) {
            return false;
        }
        reach = new WordReach(open, board.stride());
        for (int thing = 0; thing < board.thingCount(); thing++) {
            if (board.isWord(thing) && open[board.cell(thing)] && !before[board.cell(thing)]) {
                permanent.board().remove(thing);
            }
        }
        permanent.rules().refresh();
        return true;
    }

    /** Opens a cell, and those that its words would be pushed through, unless something permanent is in the way. */
    private void enter(int first, int step, IntList pending) {
        int last = first;
        for (; !open[last]; last += step) {
            if (!board.isOnGrid(last) || hasPermanentWall(last)) {
                return;
            }
            if (!board.hasWord(last, Symbols.PREDICATE | Symbols.IS | Symbols.AND)) {
                break;
            }
        }
        for (int cell = first; cell != last + step; cell += step) {
            if (!open[cell]) {
                open[cell] = true;
                pending.add(cell);
            }
        }
    }

    private boolean hasPermanentWall(int cell) {
        for (int thing = board.firstIn(cell); thing != Board.NONE; thing = board.nextInCell(thing)) {
            int noun = board.symbol(thing);
            if (!board.isWord(thing)
                    && (permanent.rules().is(thing, RuleTable.STOP) || exclusions.keptProperty(noun) == RuleTable.STOP)
                    && Referee.blocks(canBe[noun])
                    && canBecome[noun] == bit(noun)) {
                return true;
            }
        }
        return false;
    }
}
