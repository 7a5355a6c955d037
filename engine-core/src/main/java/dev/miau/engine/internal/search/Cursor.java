package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.internal.turn.TurnListener;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;

/** One thread's board. It goes to any stored position, tries a move there, and takes the move back. */
final class Cursor implements TurnListener {
    private final Referee referee;
    private final Board board;
    private final int cellBits;
    private final int symbolCount;
    private final IntList removed = new IntList();

    /** For each change of the move being tried: the thing, and its type and cell before. */
    private final IntList journal = new IntList();

    private final IntList winningPairs = new IntList();
    private final Delta changes = new Delta();
    private final Delta tried = new Delta();
    private Delta here = new Delta();
    private Delta target = new Delta();
    private boolean crumbled;

    Cursor(Level level) {
        referee = new Referee(level, level.things());
        board = referee.board();
        cellBits = Integer.SIZE - Integer.numberOfLeadingZeros(board.cellCount() - 1);
        symbolCount = board.symbols().count();
    }

    Referee referee() {
        return referee;
    }

    /** Words have the lowest slots, so every code below this one is about a word. */
    int firstObjectCode() {
        return symbolCount << cellBits << 1;
    }

    void goTo(PositionStore store, int node) {
        store.read(node, target);
        changes.setToDifference(target, here);
        for (int i = 0; i < changes.size(); i++) {
            int code = changes.get(i);
            if ((code & 1) == 0) {
                int thing = board.firstIn(cellOf(code));
                while (board.type(thing) != typeOf(code)) {
                    thing = board.nextInCell(thing);
                }
                board.remove(thing);
                removed.add(thing);
            }
        }
        for (int i = 0; i < changes.size(); i++) {
            int code = changes.get(i);
            if ((code & 1) != 0) {
                board.restore(removed.removeLast(), typeOf(code), cellOf(code));
            }
        }
        Delta spare = here;
        here = target;
        target = spare;
    }

    /** Returns false if the move is rejected. Otherwise {@link #takeBack} must follow. */
    boolean play(Move move) {
        referee.resume(here.size() > 0);
        changes.clear();
        winningPairs.clear();
        crumbled = false;
        return referee.play(move, this);
    }

    /** Returns the position that the move led to. */
    Delta position() {
        changes.sort();
        tried.setToSum(here, changes);
        return tried;
    }

    boolean anythingCrumbled() {
        return crumbled;
    }

    /** Returns the YOU noun and the WIN noun of each contact that won, one after the other. */
    IntList winningPairs() {
        return winningPairs;
    }

    void takeBack() {
        while (journal.size() > 0) {
            int cell = journal.removeLast();
            int type = journal.removeLast();
            int thing = journal.removeLast();
            if (board.cell(thing) == Board.NONE) {
                board.restore(thing, type, cell);
            } else if (board.cell(thing) != cell) {
                board.move(thing, cell);
            } else {
                board.rename(thing, type >> 1);
            }
        }
    }

    @Override
    public void moved(int thing, int to) {
        noteGone(thing);
        changes.add(code(board.type(thing), to) + 1);
    }

    @Override
    public void transformed(int object, int noun) {
        noteGone(object);
        changes.add(code(noun * 2, board.cell(object)) + 1);
    }

    @Override
    public void crumbled(int object, int noun) {
        crumbled = true;
        if (noun == Board.NONE) {
            noteGone(object);
        } else {
            transformed(object, noun);
        }
    }

    @Override
    public void sunk(int thing, int by) {
        noteGone(thing);
    }

    @Override
    public void defeated(int object, int by) {
        noteGone(object);
    }

    @Override
    public void won(int object, int by) {
        for (int other = board.firstIn(board.cell(object)); other != Board.NONE; other = board.nextInCell(other)) {
            if (referee.rules().is(other, RuleTable.WIN)) {
                winningPairs.add(board.symbol(object));
                winningPairs.add(board.symbol(other));
            }
        }
    }

    private void noteGone(int thing) {
        int type = board.type(thing);
        int cell = board.cell(thing);
        journal.add(thing);
        journal.add(type);
        journal.add(cell);
        changes.add(code(type, cell));
    }

    private int code(int type, int cell) {
        int rank = (type >> 1) + ((type & 1) == 0 ? symbolCount : 0);
        return ((rank << cellBits) | cell) << 1;
    }

    private int cellOf(int code) {
        return (code >> 1) & ((1 << cellBits) - 1);
    }

    private int typeOf(int code) {
        int rank = code >> 1 >> cellBits;
        return rank < symbolCount ? rank * 2 + 1 : (rank - symbolCount) * 2;
    }
}
