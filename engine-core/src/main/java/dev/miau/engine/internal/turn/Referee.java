package dev.miau.engine.internal.turn;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs turns on one board: the phases in their order. Once its lists have grown, a turn allocates nothing. */
public final class Referee {
    private final Board board;
    private final RuleTable rules;
    private final MovePhase move;
    private final TransformPhase transform;
    private final @Nullable CrumblePhase crumble;
    private final ContactPhase contact;
    private boolean sinkIsSettled;
    private Status status;

    /** Sets up the things on the level's grid, under its mechanics. */
    public Referee(Level level, List<Thing> things) {
        Symbols symbols = new Symbols(
                things, level.frail().map(frail -> frail.leaves().values()).orElse(List.of()));
        board = new Board(level.width(), level.height(), things, symbols);
        rules = new RuleTable(board);
        move = new MovePhase(board, rules);
        transform = new TransformPhase(board, rules);
        crumble = level.frail()
                .map(frail -> new CrumblePhase(board, rules, frail))
                .orElse(null);
        contact = new ContactPhase(board, rules);
        status = hasYou() ? Status.PLAYING : Status.LOST;
    }

    /** Returns whether a thing with these properties never gives way: PUSH wins over STOP, and YOU may leave. */
    public static boolean blocks(int properties) {
        return (properties & (RuleTable.STOP | RuleTable.PUSH | RuleTable.YOU)) == RuleTable.STOP;
    }

    public Board board() {
        return board;
    }

    public RuleTable rules() {
        return rules;
    }

    public Status status() {
        return status;
    }

    /** Plays a move, and returns false, with nothing changed, if it is rejected. */
    public boolean play(Move direction, TurnListener listener) {
        int step = board.step(direction);
        if (status != Status.PLAYING || !move.run(step, listener)) {
            return false;
        }
        if (rules.refresh()) {
            sinkIsSettled = false;
            listener.readAfterMove();
        }
        transform.run(listener);
        if (crumble != null) {
            crumble.run(move, step, listener);
        }
        if (sinkIsSettled) {
            contact.sinkAround(move.movers(), transform.changed(), listener);
        } else {
            contact.sinkEverywhere(listener);
        }
        // Sunk words only take rules away, so the reading below cannot unsettle this.
        sinkIsSettled = true;
        boolean won = contact.defeatThenWin(listener);
        if (rules.refresh()) {
            listener.readAfterContact();
        }
        status = won ? Status.WON : hasYou() ? Status.PLAYING : Status.LOST;
        return true;
    }

    /**
     * Plays on from whatever the board shows now, which must be neither won nor lost.
     *
     * @param settled whether a turn led to this position, so that no SINK object has company
     */
    public void resume(boolean settled) {
        rules.refresh();
        sinkIsSettled = settled;
        status = Status.PLAYING;
    }

    /** Takes whatever the board shows now as the start of a game. */
    public void start() {
        resume(false);
        status = hasYou() ? Status.PLAYING : Status.LOST;
    }

    /** Returns whether a SINK object shares its cell, as it can only at a start. */
    public boolean hasSinkWithCompany() {
        IntList nouns = rules.sinkNouns();
        for (int i = 0; i < nouns.size(); i++) {
            for (int sink = board.firstObject(nouns.get(i)); sink != Board.NONE; sink = board.nextAlike(sink)) {
                if (board.hasCompany(sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean hasYou() {
        IntList nouns = rules.youNouns();
        for (int i = 0; i < nouns.size(); i++) {
            if (board.firstObject(nouns.get(i)) != Board.NONE) {
                return true;
            }
        }
        return false;
    }
}
