package dev.miau.engine.internal.grid;

import static dev.miau.engine.internal.grid.GridPosition.CELL_BITS;
import static dev.miau.engine.internal.grid.GridPosition.CELL_MASK;
import static dev.miau.engine.internal.grid.GridPosition.WALKERS_CELL;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one level's grids, and sets them out on the referee's board to read their rules or to play a turn. Between turns the
 * walkers are off that board.
 */
public final class GridBoard {
    // The two kinds of grid, numbered as in a thing's type.
    private static final int OBJECTS = 0;
    private static final int WORDS = 1;

    private static final int THING_BITS = 10;

    public final GridPosition position = new GridPosition();
    public final CrowdCells crowd = new CrowdCells(this);

    final GridStore words;
    final GridStore objects;

    private final Referee referee;
    private final Board board;
    private final RuleTable rules;
    private final int[] nouns;
    private final boolean crumbles;
    private final ChangedCells changed;
    private final JitBoundary.OfInt takeOff = new JitBoundary.OfInt(this::takeOff);
    private final JitBoundary.OfInt putOn = new JitBoundary.OfInt(this::putOn);
    private final JitBoundary.OfInt show = new JitBoundary.OfInt(this::show);
    private final JitBoundary.OfInt readRules = new JitBoundary.OfInt(this::readRules);
    private final JitBoundary.OfInt readCells = new JitBoundary.OfInt(this::readCells);
    private final JitBoundary.OfInt takeWalkers = new JitBoundary.OfInt(this::takeWalkers);

    /** By kind, the grid that the board shows. */
    private final int[] shown = new int[2];

    /** The things that are off the board. Any can stand for any other. */
    private final IntList spare = new IntList();

    private final IntList differing = new IntList();

    /** Each YOU object's noun, cell and number, in that order of bits. */
    private final int[] yous = new int[GridPosition.MOST_WALKERS];

    /** By grid of words. It has no gaps below {@link #rulesRead}. */
    private NounSets[] rulesOf = new NounSets[1];

    private int rulesRead;
    private long cellsChanged;

    /** By grid of objects, the nouns that have any. */
    private long[] presentIn = new long[1];

    /** What the referee's table says, unless a turn has been played since. */
    private @Nullable NounSets lastRules;

    /**
     * Takes a referee at the start of a game on a board that {@link #fits}.
     *
     * @param possibleNouns those that some object may ever have
     */
    public GridBoard(Referee referee, long possibleNouns, boolean crumbles) {
        this.referee = referee;
        this.crumbles = crumbles;
        board = referee.board();
        rules = referee.rules();
        words = new GridStore(board.cellCount());
        objects = new GridStore(board.cellCount());
        changed = new ChangedCells(board);
        nouns = new int[Long.bitCount(possibleNouns)];
        for (int i = 0; i < nouns.length; i++, possibleNouns &= possibleNouns - 1) {
            nouns[i] = Long.numberOfTrailingZeros(possibleNouns);
        }
        for (int cell = WALKERS_CELL + 1; cell < board.cellCount(); cell++) {
            if (!board.isOnGrid(cell)) {
                objects.set(cell, Stacks.EDGE);
            } else if (!board.isVacant(cell)) {
                changed.add(cell);
            }
        }
        shown[OBJECTS] = objects.number();
        read();
    }

    public static boolean fits(Board board) {
        return board.cellCount() <= GridPosition.MOST_CELLS
                && board.thingCount() <= 1 << THING_BITS
                && board.symbols().count() <= Stacks.MOST_SYMBOLS;
    }

    /** Returns what the position's words say. */
    public NounSets rules() {
        return rulesOf[position.words];
    }

    /** Returns the nouns that have objects in the position. */
    public long present() {
        return presentIn[position.objects];
    }

    /** Returns whether any of the position's objects is FRAIL, on a level where that makes it crumble. */
    public boolean hasFrailObjects() {
        return (rules().frail & present()) != 0;
    }

    /** Lists the position's cells that have an object of one of these nouns, but for the walkers, and returns how many. */
    public int listCells(long anyNoun, int[] cells) {
        byte[] grid = objects.grid(position.objects);
        long[] nounsOf = objects.stacks.symbols;
        int count = 0;
        for (int cell = board.stride(), end = grid.length - cell; cell < end; cell++) {
            cells[count] = cell;
            count += (int) (-(nounsOf[grid[cell]] & anyNoun) >>> (Long.SIZE - 1));
        }
        return count;
    }

    /** Sets out the position's words on the referee's board. */
    public void showWords() {
        show(position.words, WORDS);
    }

    /** Returns how many cells the referee's turns have changed, which is what their time goes by. */
    public long cellsChanged() {
        return cellsChanged;
    }

    public long bytes() {
        return words.bytes() + objects.bytes() + crowd.bytes();
    }

    /** Has the referee play a move from the position, which becomes what that leaves. Returns null if it is rejected. */
    @Nullable
    Status play(Move move) {
        show(position.words, WORDS);
        show(position.objects, OBJECTS);
        changed.clear();
        long cells = position.walkers;
        for (int noun : objects.stacks.members(objects.grid(position.objects)[WALKERS_CELL])) {
            putOn.run(((noun * 2) << CELL_BITS) | ((int) cells & CELL_MASK));
            changed.add((int) cells & CELL_MASK);
            cells >>>= CELL_BITS;
        }
        referee.resume(true);
        boolean accepted = referee.play(move, changed);
        read();
        return accepted ? referee.status() : null;
    }

    /** Returns the rules of a grid of words, which may be the newest. */
    NounSets rulesOf(int number) {
        if (number >= rulesRead) {
            readRules.run(number);
        }
        return rulesOf[number];
    }

    /** Makes the draft of objects the position's. */
    void takeObjects(long present) {
        position.objects = objects.number();
        if (position.objects >= presentIn.length) {
            presentIn = Arrays.copyOf(presentIn, position.objects * 2);
        }
        presentIn[position.objects] = present;
    }

    private int readRules(int number) {
        show(number, WORDS);
        if (rules.refresh() || lastRules == null) {
            lastRules = new NounSets(rules, nouns, crumbles);
        }
        if (number >= rulesOf.length) {
            rulesOf = Arrays.copyOf(rulesOf, number * 2);
        }
        rulesOf[number] = lastRules;
        rulesRead = number + 1;
        return 0;
    }

    private void show(int number, int kind) {
        if (shown[kind] != number) {
            show.run(number * 2 + kind);
        }
    }

    /** All that is to go comes off first, so that there are things enough for the rest. */
    private int show(int numberAndKind) {
        int kind = numberAndKind & 1;
        GridStore store = kind == WORDS ? words : objects;
        byte[] before = store.grid(shown[kind]);
        shown[kind] = numberAndKind >> 1;
        byte[] after = store.grid(shown[kind]);
        for (int cell = board.stride(), end = after.length - cell; cell < end; cell++) {
            if (before[cell] != after[cell]) {
                differing.add(cell);
                for (int thing = board.firstIn(cell), next; thing != Board.NONE; thing = next) {
                    next = board.nextInCell(thing);
                    if ((board.type(thing) & 1) == kind) {
                        takeOff.run(thing);
                    }
                }
            }
        }
        while (differing.size() > 0) {
            int cell = differing.removeLast();
            for (int symbol : store.stacks.members(after[cell])) {
                putOn.run(((symbol * 2 + kind) << CELL_BITS) | cell);
            }
        }
        return 0;
    }

    private int takeOff(int thing) {
        board.remove(thing);
        spare.add(thing);
        return 0;
    }

    private int putOn(int typeAndCell) {
        board.restore(spare.removeLast(), typeAndCell >> CELL_BITS, typeAndCell & CELL_MASK);
        return 0;
    }

    /** Makes the position what the board shows, by the cells that have changed. */
    private void read() {
        while (changed.gone.size() > 0) {
            spare.add(changed.gone.removeLast());
        }
        long present = 0;
        for (int noun : nouns) {
            present |= (long) (~board.firstObject(noun) >>> (Integer.SIZE - 1)) << noun;
        }
        words.draft(shown[WORDS]);
        objects.draft(shown[OBJECTS]);
        objects.set(WALKERS_CELL, takeWalkers.run(0));
        readCells.run(0);
        cellsChanged += changed.cells.size();
        position.words = words.number();
        takeObjects(present);
        shown[WORDS] = position.words;
        shown[OBJECTS] = position.objects;
        lastRules = null;
        rulesOf(position.words);
    }

    private int readCells(int unused) {
        for (int i = 0; i < changed.cells.size(); i++) {
            int cell = changed.cells.get(i);
            int wordStack = Stacks.EMPTY;
            int objectStack = Stacks.EMPTY;
            for (int thing = board.firstIn(cell); thing != Board.NONE; thing = board.nextInCell(thing)) {
                if (board.isWord(thing)) {
                    wordStack = words.stacks.with(wordStack, board.symbol(thing));
                } else {
                    objectStack = objects.stacks.with(objectStack, board.symbol(thing));
                }
            }
            words.set(cell, wordStack);
            objects.set(cell, objectStack);
        }
        return 0;
    }

    /** Takes the YOU objects off the board, unless they are too many, and returns the stack of those taken. */
    private int takeWalkers(int unused) {
        position.walkers = 0;
        int count = 0;
        IntList youNouns = rules.youNouns();
        for (int i = 0; i < youNouns.size(); i++) {
            int noun = youNouns.get(i);
            for (int you = board.firstObject(noun); you != Board.NONE; you = board.nextAlike(you)) {
                if (count == yous.length) {
                    return Stacks.EMPTY;
                }
                yous[count++] = (((noun << CELL_BITS) | board.cell(you)) << THING_BITS) | you;
            }
        }
        IntList.sort(yous, count);
        int stack = Stacks.EMPTY;
        while (count > 0) {
            int you = yous[--count];
            int cell = (you >> THING_BITS) & CELL_MASK;
            position.walkers = (position.walkers << CELL_BITS) | cell;
            stack = objects.stacks.with(stack, you >> (THING_BITS + CELL_BITS));
            changed.add(cell);
            takeOff.run(you & ((1 << THING_BITS) - 1));
        }
        return stack;
    }
}
