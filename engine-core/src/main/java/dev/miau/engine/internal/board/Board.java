package dev.miau.engine.internal.board;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.List;

/**
 * A position in primitive arrays. A thing is its index in the list that the board was built from. A cell is an index
 * into a grid with a border, so that a step needs no bounds check. No change takes longer on a larger level.
 */
public final class Board {
    public static final int NONE = -1;

    private static final int EDGE = 16;

    private final Symbols symbols;
    private final int stride;
    private final int isType;
    private final int[] cells;

    /** Twice the thing's symbol, plus one for a word: things of one type are alike to the rules. */
    private final int[] types;

    /** The roles of the words in each cell, or {@link #EDGE}. */
    private final byte[] roles;

    private final GroupLists byCell;
    private final GroupLists byType;
    private boolean needsReading = true;
    private int changes;

    /** Lays out the things, which must all be on the grid. */
    public Board(int width, int height, List<Thing> things, Symbols symbols) {
        this.symbols = symbols;
        stride = width + 2;
        isType = symbols.of(Words.IS) * 2 + 1;
        roles = new byte[stride * (height + 2)];
        for (int x = 0; x < stride; x++) {
            roles[x] = EDGE;
            roles[roles.length - 1 - x] = EDGE;
        }
        for (int rowStart = 0; rowStart < roles.length; rowStart += stride) {
            roles[rowStart] = EDGE;
            roles[rowStart + stride - 1] = EDGE;
        }
        cells = new int[things.size()];
        types = new int[things.size()];
        byCell = new GroupLists(roles.length, things.size());
        byType = new GroupLists(symbols.count() * 2, things.size());
        for (int index = 0; index < things.size(); index++) {
            Thing thing = things.get(index);
            types[index] = symbols.of(thing.name()) * 2 + (thing.isWord() ? 1 : 0);
            byType.join(types[index], index);
            enter(index, (thing.cell().y() + 1) * stride + thing.cell().x() + 1);
        }
    }

    public Symbols symbols() {
        return symbols;
    }

    public int thingCount() {
        return cells.length;
    }

    public int cellCount() {
        return roles.length;
    }

    /** Returns what a step down adds to a cell; a step right adds 1. */
    public int stride() {
        return stride;
    }

    public int step(Move move) {
        return move.dy() * stride + move.dx();
    }

    public Cell place(int cell) {
        return new Cell(cell % stride - 1, cell / stride - 1);
    }

    public boolean isOnGrid(int cell) {
        return roles[cell] != EDGE;
    }

    /** Returns whether a word in the cell has any of the {@link Symbols} roles. */
    public boolean hasWord(int cell, int anyRole) {
        return (roles[cell] & anyRole) != 0;
    }

    /** Returns the thing's cell, or {@link #NONE} once it is removed. */
    public int cell(int thing) {
        return cells[thing];
    }

    public int symbol(int thing) {
        return types[thing] >> 1;
    }

    public boolean isWord(int thing) {
        return (types[thing] & 1) != 0;
    }

    /** Returns a word's role, or 0 for an object. */
    public int role(int thing) {
        return isWord(thing) ? symbols.role(symbol(thing)) : 0;
    }

    /** Returns twice the thing's symbol, plus one for a word. */
    public int type(int thing) {
        return types[thing];
    }

    /** Starts a walk over a cell's things, in no particular order. It ends at {@link #NONE}. */
    public int firstIn(int cell) {
        return byCell.first(cell);
    }

    public int nextInCell(int thing) {
        return byCell.next(thing);
    }

    /** Returns whether the cell is on the grid and has nothing in it. */
    public boolean isVacant(int cell) {
        return (byCell.first(cell) & ~(roles[cell] & EDGE)) == NONE;
    }

    public boolean isCrowded(int cell) {
        int first = firstIn(cell);
        return first != NONE && nextInCell(first) != NONE;
    }

    public boolean hasCompany(int thing) {
        return byCell.first(cells[thing]) != thing || byCell.next(thing) != NONE;
    }

    /** Starts a walk over a noun's objects, in no particular order. It ends at {@link #NONE}. */
    public int firstObject(int noun) {
        return byType.first(noun * 2);
    }

    /** Starts a walk over the words with one text, in no particular order. It ends at {@link #NONE}. */
    public int firstWord(int symbol) {
        return byType.first(symbol * 2 + 1);
    }

    public int firstIsWord() {
        return byType.first(isType);
    }

    public int nextAlike(int thing) {
        return byType.next(thing);
    }

    /** Returns how often a thing has been moved, removed, restored or renamed. */
    public int changes() {
        return changes;
    }

    public void move(int thing, int cell) {
        changes++;
        leave(thing);
        enter(thing, cell);
    }

    public void remove(int thing) {
        changes++;
        leave(thing);
        byType.leave(thing);
        cells[thing] = NONE;
    }

    /** Brings a removed thing back, as a thing of any {@link #type}. */
    public void restore(int thing, int type, int cell) {
        changes++;
        types[thing] = type;
        byType.join(type, thing);
        enter(thing, cell);
    }

    /** Gives an object another noun. */
    public void rename(int object, int noun) {
        changes++;
        byType.leave(object);
        types[object] = noun * 2;
        byType.join(types[object], object);
    }

    /** Returns whether a word has come or gone where it could matter since this was last asked. */
    boolean takeNeedsReading() {
        boolean needed = needsReading;
        needsReading = false;
        return needed;
    }

    private void enter(int thing, int cell) {
        cells[thing] = cell;
        byCell.join(cell, thing);
        if (isWord(thing)) {
            roles[cell] |= (byte) role(thing);
            noteWordChange(thing, cell);
        }
    }

    private void leave(int thing) {
        int cell = cells[thing];
        byCell.leave(thing);
        if (isWord(thing)) {
            int remaining = 0;
            for (int other = firstIn(cell); other != NONE; other = nextInCell(other)) {
                remaining |= role(other);
            }
            roles[cell] = (byte) remaining;
            noteWordChange(thing, cell);
        }
    }

    /** Every word of a sentence has a neighbour in it, so a word with nothing fitting beside it changes no reading. */
    private void noteWordChange(int word, int cell) {
        int wanted = (role(word) & Symbols.PREDICATE) != 0 ? Symbols.IS | Symbols.AND : Symbols.PREDICATE;
        needsReading |=
                ((roles[cell - 1] | roles[cell + 1] | roles[cell - stride] | roles[cell + stride]) & wanted) != 0;
    }
}
