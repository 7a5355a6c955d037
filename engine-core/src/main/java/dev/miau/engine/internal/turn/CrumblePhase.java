package dev.miau.engine.internal.turn;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Mechanic;

/** The FRAIL mechanic, all of it. It keeps nothing from one turn to the next. */
final class CrumblePhase {
    private final Board board;
    private final RuleTable rules;
    private final int[] leaves;
    private final IntSet visited;

    CrumblePhase(Board board, RuleTable rules, Mechanic.Frail frail) {
        this.board = board;
        this.rules = rules;
        visited = new IntSet(board.cellCount());
        Symbols symbols = board.symbols();
        leaves = new int[symbols.count()];
        for (int noun = 0; noun < leaves.length; noun++) {
            String leftover = frail.leaves().get(symbols.name(noun));
            leaves[noun] = leftover == null ? Board.NONE : symbols.of(leftover);
        }
    }

    void run(MovePhase move, int step, TurnListener listener) {
        visited.clear();
        IntList movers = move.movers();
        for (int i = 0; i < movers.size(); i++) {
            int mover = movers.get(i);
            if (rules.is(mover, RuleTable.FRAIL)) {
                listener.frailMover(mover);
            }
            int left = board.cell(mover) - step;
            if (visited.add(left)) {
                crumbleOrHandOver(left, move, listener);
            }
        }
    }

    private void crumbleOrHandOver(int cell, MovePhase move, TurnListener listener) {
        for (int object = board.firstIn(cell); object != Board.NONE; object = board.nextInCell(object)) {
            if (!rules.is(object, RuleTable.FRAIL) || move.moved(object)) {
                continue;
            }
            if (board.isCrowded(cell)) {
                listener.handover(object);
                continue;
            }
            int leftover = leaves[board.symbol(object)];
            listener.crumbled(object, leftover);
            if (leftover == Board.NONE) {
                board.remove(object);
            } else {
                board.rename(object, leftover);
            }
            return;
        }
    }
}
