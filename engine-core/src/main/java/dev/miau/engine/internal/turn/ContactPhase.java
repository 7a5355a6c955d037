package dev.miau.engine.internal.turn;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.RuleTable;

/** SINK, then DEFEAT, then WIN, each among the survivors of the one before. */
final class ContactPhase {
    private final Board board;
    private final RuleTable rules;
    private final IntSet listed;
    private final IntList cells = new IntList();

    ContactPhase(Board board, RuleTable rules) {
        this.board = board;
        this.rules = rules;
        listed = new IntSet(board.cellCount());
    }

    /** Sinks wherever a SINK object has company. Needed at the start, and when the rules may have changed. */
    void sinkEverywhere(TurnListener listener) {
        startList();
        listCellsOfNouns(rules.sinkNouns(), 0);
        sinkListed(listener);
    }

    /** Under the same rules as last turn, only a thing that moved or changed can have met SINK. */
    void sinkAround(IntList movers, IntList transformed, TurnListener listener) {
        if (rules.sinkNouns().size() > 0) {
            startList();
            listCellsOf(movers);
            listCellsOf(transformed);
            sinkListed(listener);
        }
    }

    /** Returns whether the game is won. */
    boolean defeatThenWin(TurnListener listener) {
        startList();
        listCellsOfNouns(rules.youNouns(), RuleTable.DEFEAT | RuleTable.WIN);
        boolean won = false;
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            int deadly = firstWith(cell, RuleTable.DEFEAT);
            int goal = firstWith(cell, RuleTable.WIN);
            if (deadly == Board.NONE && goal == Board.NONE) {
                continue;
            }
            int next;
            for (int thing = board.firstIn(cell); thing != Board.NONE; thing = next) {
                next = board.nextInCell(thing);
                if (!rules.is(thing, RuleTable.YOU)) {
                    continue;
                }
                if (deadly != Board.NONE) {
                    listener.defeated(thing, deadly);
                    board.remove(thing);
                } else {
                    listener.won(thing, goal);
                    won = true;
                }
            }
        }
        return won;
    }

    private void sinkListed(TurnListener listener) {
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            int sink = board.isCrowded(cell) ? firstWith(cell, RuleTable.SINK) : Board.NONE;
            while (sink != Board.NONE && board.firstIn(cell) != Board.NONE) {
                listener.sunk(board.firstIn(cell), sink);
                board.remove(board.firstIn(cell));
            }
        }
    }

    /** Takes the lowest number, so that a cause does not depend on how the things came to the cell. */
    private int firstWith(int cell, int property) {
        int first = Board.NONE;
        for (int thing = board.firstIn(cell); thing != Board.NONE; thing = board.nextInCell(thing)) {
            if (rules.is(thing, property) && (first == Board.NONE || thing < first)) {
                first = thing;
            }
        }
        return first;
    }

    private void startList() {
        listed.clear();
        cells.clear();
    }

    /** An object that is alone is passed over, unless it has one of the properties that need no company. */
    private void listCellsOfNouns(IntList nouns, int needNoCompany) {
        for (int i = 0; i < nouns.size(); i++) {
            for (int object = board.firstObject(nouns.get(i)); object != Board.NONE; object = board.nextAlike(object)) {
                if (board.hasCompany(object) || rules.is(object, needNoCompany)) {
                    list(board.cell(object));
                }
            }
        }
    }

    private void listCellsOf(IntList things) {
        for (int i = 0; i < things.size(); i++) {
            int thing = things.get(i);
            if (board.cell(thing) != Board.NONE && board.hasCompany(thing)) {
                list(board.cell(thing));
            }
        }
    }

    private void list(int cell) {
        if (listed.add(cell)) {
            cells.add(cell);
        }
    }
}
