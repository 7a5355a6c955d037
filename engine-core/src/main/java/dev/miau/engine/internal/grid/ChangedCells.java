package dev.miau.engine.internal.grid;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.turn.TurnListener;

/** Lists the cells whose contents a turn changes, and the things that it removes. */
final class ChangedCells implements TurnListener {
    final IntList cells = new IntList();
    final IntList gone = new IntList();
    private final Board board;
    private final IntSet listed;

    ChangedCells(Board board) {
        this.board = board;
        listed = new IntSet(board.cellCount());
    }

    void clear() {
        cells.clear();
        gone.clear();
        listed.clear();
    }

    void add(int cell) {
        if (listed.add(cell)) {
            cells.add(cell);
        }
    }

    @Override
    public void moved(int thing, int to) {
        add(board.cell(thing));
        add(to);
    }

    @Override
    public void transformed(int object, int noun) {
        add(board.cell(object));
    }

    @Override
    public void crumbled(int object, int noun) {
        if (noun == Board.NONE) {
            gone.add(object);
        }
        add(board.cell(object));
    }

    @Override
    public void sunk(int thing, int by) {
        gone.add(thing);
        add(board.cell(thing));
    }

    @Override
    public void defeated(int object, int by) {
        gone.add(object);
        add(board.cell(object));
    }

    @Override
    public void won(int object, int by) {}

    @Override
    public void blocked(int cell) {}

    @Override
    public void readAfterMove() {}

    @Override
    public void frailMover(int object) {}

    @Override
    public void handover(int object) {}

    @Override
    public void readAfterContact() {}
}
