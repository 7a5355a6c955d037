package dev.miau.editor.model.playtest;

import dev.miau.engine.level.Route;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Where a playtest stands.
 *
 * @param tape the route
 * @param state the settled state at the chosen turn
 * @param last the turn that led there; null at the start
 * @param phase how far into that turn the board is shown
 * @param rejected a move just tried from there, and rejected
 * @param stepped whether the turn was reached by playing one move, and so is worth animating
 */
public record Moment(
        Tape tape,
        State state,
        @Nullable Turn last,
        Phase phase,
        @Nullable Turn rejected,
        boolean stepped) {
    static Moment at(Tape tape, int turn) {
        Turn last = turn == 0 ? null : tape.turn(turn);
        return new Moment(tape, last == null ? tape.state(0) : last.after(), last, Phase.SETTLE, null, false);
    }

    static Moment reachedBy(Tape tape, Turn turn) {
        return new Moment(tape, turn.after(), turn, Phase.SETTLE, null, true);
    }

    public int turn() {
        return state.turn();
    }

    /** Returns the moves that lead here, with no rejected or undone ones. */
    public Route route() {
        return new Route(tape.moves().subList(0, turn()));
    }

    Moment rejecting(@Nullable Turn attempt) {
        return new Moment(tape, state, last, Phase.SETTLE, attempt, false);
    }

    Moment inPhase(Phase other) {
        return new Moment(tape, state, last, other, null, false);
    }
}
