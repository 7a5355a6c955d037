package dev.miau.engine.internal.turn;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleSet;

/** Lists the rules that one turn adds and removes. Several turns can be tried from one position. */
public final class RuleDiff {
    private final RuleSet before;
    private final RuleSet afterMove;
    private final RuleSet afterContact;
    private final IntList added = new IntList();
    private final IntList removed = new IntList();
    private RuleSet latest;

    RuleDiff(Board board) {
        before = new RuleSet(board);
        afterMove = new RuleSet(board);
        afterContact = new RuleSet(board);
        latest = before;
    }

    /** Returns them as numbers of a {@link RuleSet}. */
    public IntList added() {
        return added;
    }

    public IntList removed() {
        return removed;
    }

    void startFromBoard() {
        before.read();
    }

    /** Goes on from the turn that was played. Most leave the rules as they were. */
    void keepTurn() {
        if (!latest.equals(before)) {
            before.read();
        }
    }

    void startTurn() {
        latest = before;
        added.clear();
        removed.clear();
    }

    void read(boolean settling) {
        RuleSet now = (settling ? afterContact : afterMove).read();
        listMissing(now, latest, added);
        listMissing(latest, now, removed);
        latest = now;
    }

    private static void listMissing(RuleSet having, RuleSet lacking, IntList missing) {
        for (int i = 0; i < having.rules().size(); i++) {
            if (!lacking.has(having.rules().get(i))) {
                missing.add(having.rules().get(i));
            }
        }
    }
}
