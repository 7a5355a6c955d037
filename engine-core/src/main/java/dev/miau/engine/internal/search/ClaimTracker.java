package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.turn.EventCounter;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;

/**
 * Makes a claim's count part of each position. Things that are alike trade places unseen, so the cell and type of a thing that the claim
 * names by id are part of it too. Any thing of that type in that cell can then stand for it, since the two have one future.
 */
final class ClaimTracker {
    private static final int COUNT = 0;
    private static final int CELL = 1;
    private static final int TYPE = 2;

    /** A cell of the border stands for a thing that is gone. */
    private static final int GONE = 0;

    private final Board board;
    private final EventCounter counter;
    private final int cap;
    private final int startCell;
    private final int startType;
    private int before;

    /** Counts from {@code cap} on are not told apart. */
    ClaimTracker(Level level, Referee referee, Claim claim, int cap) {
        board = referee.board();
        counter = new EventCounter(level, referee, claim);
        this.cap = cap;
        startCell = counter.thing() == Board.NONE ? GONE : board.cell(counter.thing());
        startType = counter.thing() == Board.NONE ? 0 : board.type(counter.thing());
    }

    EventCounter counter() {
        return counter;
    }

    /** Returns the count after the move being tried. */
    int count() {
        return Math.min(cap, before + counter.count());
    }

    boolean hasCountChanged() {
        return count() != before;
    }

    /** Returns whether a step of this object would change the position by its count alone. */
    boolean countsStepsOf(int object) {
        return before < cap && counter.countsStepsOf(object);
    }

    /** Takes the position that the board shows. */
    void load(PositionDelta position) {
        before = position.registers[COUNT];
        int type = position.registers[TYPE] ^ startType;
        int thing = board.firstIn(position.registers[CELL] ^ startCell);
        while (thing != Board.NONE && board.type(thing) != type) {
            thing = board.nextInCell(thing);
        }
        counter.startFromBoard(thing);
        counter.startTurn();
    }

    /** Completes the position that the move being tried led to. */
    void store(PositionDelta position) {
        int thing = counter.thing();
        boolean followed = thing != Board.NONE && board.cell(thing) != Board.NONE && count() < cap;
        position.registers[COUNT] = count();
        position.registers[CELL] = (followed ? board.cell(thing) : GONE) ^ startCell;
        position.registers[TYPE] = followed ? board.type(thing) ^ startType : 0;
    }

    /** Returns the count in a stored position. */
    static int countIn(PositionDelta position) {
        return position.registers[COUNT];
    }
}
