package dev.miau.engine.internal.turn;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;

/** Turns objects into other nouns, one link a turn. */
final class TransformPhase {
    private final Board board;
    private final RuleTable rules;
    private final IntList changed = new IntList();

    TransformPhase(Board board, RuleTable rules) {
        this.board = board;
        this.rules = rules;
    }

    void run(TurnListener listener) {
        // All are picked before any changes, or one could follow two links.
        changed.clear();
        IntList nouns = rules.changingNouns();
        for (int i = 0; i < nouns.size(); i++) {
            for (int object = board.firstObject(nouns.get(i)); object != Board.NONE; object = board.nextAlike(object)) {
                changed.add(object);
            }
        }
        for (int i = 0; i < changed.size(); i++) {
            int object = changed.get(i);
            int noun = rules.becomes(board.symbol(object));
            listener.transformed(object, noun);
            board.rename(object, noun);
        }
    }

    IntList changed() {
        return changed;
    }
}
