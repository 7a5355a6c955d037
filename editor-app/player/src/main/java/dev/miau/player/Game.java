package dev.miau.player;

import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One attempt at a level, played key by key. The page plays through it, and the editor replays records through it. */
public final class Game {
    private final State start;
    private final List<Turn> turns = new ArrayList<>();

    public Game(State start) {
        this.start = start;
    }

    /** Returns the move of one of the letters U, D, L and R. */
    public static Optional<Move> moveOf(char key) {
        return Arrays.stream(Move.values()).filter(move -> move.letter() == key).findFirst();
    }

    public State state() {
        return turns.isEmpty() ? start : turns.get(turns.size() - 1).after();
    }

    /** Returns the moves that stand: none that was rejected or undone. */
    public Route route() {
        return new Route(turns.stream().map(Turn::move).toList());
    }

    public Turn play(Move move) {
        Turn turn = state().play(move);
        if (turn.accepted()) {
            turns.add(turn);
        }
        return turn;
    }

    /** A win ends the attempt, so it cannot be taken back. */
    public boolean canUndo() {
        return !turns.isEmpty() && state().status() != Status.WON;
    }

    /** Plays a move's letter or {@link RecordFormat#UNDO}, and returns the turn if a move was accepted. */
    public Optional<Turn> press(char key) {
        if (key == RecordFormat.UNDO && canUndo()) {
            turns.remove(turns.size() - 1);
        }
        return moveOf(key).map(this::play).filter(Turn::accepted);
    }
}
