package dev.miau.editor.model.playtest;

import dev.miau.engine.level.Route;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Where a playtest stands.
 *
 * @param timeline the route
 * @param state the settled state at the chosen turn
 * @param last the turn that led there; null at the start
 * @param phase how far into that turn the board is shown
 * @param rejected a move just tried from there, and rejected
 * @param stepped whether the turn was reached by playing one move, and so is worth animating
 */
public record PlayCursor(
        RouteTimeline timeline,
        State state,
        @Nullable Turn last,
        Phase phase,
        @Nullable Turn rejected,
        boolean stepped) {
    static PlayCursor at(RouteTimeline timeline, int turn) {
        Turn last = turn == 0 ? null : timeline.turn(turn);
        return new PlayCursor(
                timeline, last == null ? timeline.state(0) : last.after(), last, Phase.SETTLE, null, false);
    }

    static PlayCursor reachedBy(RouteTimeline timeline, Turn turn) {
        return new PlayCursor(timeline, turn.after(), turn, Phase.SETTLE, null, true);
    }

    public int turn() {
        return state.turn();
    }

    /** Returns the moves that lead here, with no rejected or undone ones. */
    public Route route() {
        return new Route(timeline.moves().subList(0, turn()));
    }

    PlayCursor rejecting(@Nullable Turn attempt) {
        return new PlayCursor(timeline, state, last, Phase.SETTLE, attempt, false);
    }

    PlayCursor inPhase(Phase other) {
        return new PlayCursor(timeline, state, last, other, null, false);
    }
}
