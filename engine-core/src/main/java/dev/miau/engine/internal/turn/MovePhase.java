package dev.miau.engine.internal.turn;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.RuleTable;

/** Moves the YOU objects and what they push. It looks at each cell once, and never recurses. */
final class MovePhase {
    private enum Way {
        FREE,
        BLOCKED,
        FREE_IF_NEXT_IS
    }

    private final Board board;
    private final RuleTable rules;
    private final IntSet known;
    private final IntSet open;
    private final IntSet entered;
    private final IntSet moving;
    private final IntList movers = new IntList();

    MovePhase(Board board, RuleTable rules) {
        this.board = board;
        this.rules = rules;
        known = new IntSet(board.cellCount());
        open = new IntSet(board.cellCount());
        entered = new IntSet(board.cellCount());
        moving = new IntSet(board.thingCount());
    }

    /** Returns whether anything moved. */
    boolean run(int step, TurnListener listener) {
        known.clear();
        open.clear();
        entered.clear();
        moving.clear();
        movers.clear();
        IntList nouns = rules.youNouns();
        for (int i = 0; i < nouns.size(); i++) {
            for (int you = board.firstObject(nouns.get(i)); you != Board.NONE; you = board.nextAlike(you)) {
                int next = board.cell(you) + step;
                if (board.isVacant(next)) {
                    addMover(you);
                } else if (isOpen(next, step, listener)) {
                    addMover(you);
                    push(next, step);
                }
            }
        }
        for (int i = 0; i < movers.size(); i++) {
            int thing = movers.get(i);
            int to = board.cell(thing) + step;
            listener.moved(thing, to);
            board.move(thing, to);
        }
        return movers.size() > 0;
    }

    IntList movers() {
        return movers;
    }

    boolean moved(int thing) {
        return moving.has(thing);
    }

    private void addMover(int thing) {
        if (moving.add(thing)) {
            movers.add(thing);
        }
    }

    private boolean isOpen(int start, int step, TurnListener listener) {
        int end = start;
        while (known.add(end)) {
            Way way = wayThrough(end);
            if (way == Way.FREE_IF_NEXT_IS) {
                end += step;
            } else if (way == Way.FREE) {
                open.add(end);
            } else {
                listener.blocked(end);
            }
        }
        if (!open.has(end)) {
            return false;
        }
        for (int cell = start; cell != end; cell += step) {
            open.add(cell);
        }
        return true;
    }

    private Way wayThrough(int cell) {
        if (!board.isOnGrid(cell)) {
            return Way.BLOCKED;
        }
        Way way = Way.FREE;
        for (int thing = board.firstIn(cell); thing != Board.NONE; thing = board.nextInCell(thing)) {
            if (Referee.blocks(rules.properties(thing))) {
                return Way.BLOCKED;
            }
            if (rules.is(thing, RuleTable.PUSH | RuleTable.STOP)) {
                way = Way.FREE_IF_NEXT_IS;
            }
        }
        return way;
    }

    private void push(int start, int step) {
        boolean pushing = true;
        for (int cell = start; pushing && entered.add(cell); cell += step) {
            pushing = false;
            for (int thing = board.firstIn(cell); thing != Board.NONE; thing = board.nextInCell(thing)) {
                if (rules.is(thing, RuleTable.PUSH)) {
                    addMover(thing);
                    pushing = true;
                }
            }
        }
    }
}
