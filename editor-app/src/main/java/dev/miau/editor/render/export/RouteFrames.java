package dev.miau.editor.render.export;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * The turns of a route on a level. It keeps only the moves and plays them again when asked, so a long route takes no
 * memory. Whatever plays them throws {@link CancellationException} once its thread is interrupted.
 */
public final class RouteFrames {
    private final Fixture fixture;
    private final State start;
    private final List<Move> accepted = new ArrayList<>();

    /**
     * Plays the route, skipping rejected moves as {@code miau play} does.
     *
     * @throws IllegalArgumentException if the level cannot be played
     */
    public RouteFrames(Fixture fixture, Route route) {
        this.fixture = fixture;
        start = State.start(fixture.level());
        play(route.moves(), turn -> accepted.add(turn.move()));
    }

    /** Returns the number of accepted moves. */
    public int turns() {
        return accepted.size();
    }

    /** Returns the frame of a turn from 0 to {@link #turns()}. */
    public Frame frame(int turn) {
        return frame(playTo(turn, passed -> {}));
    }

    Frame frame(State state) {
        return Frame.of(fixture, state, turns());
    }

    State playTo(int turn, Consumer<Turn> watcher) {
        return play(accepted.subList(0, turn), watcher);
    }

    private State play(List<Move> moves, Consumer<Turn> watcher) {
        State state = start;
        for (Move move : moves) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            Turn turn = state.play(move);
            if (turn.accepted()) {
                watcher.accept(turn);
            }
            state = turn.after();
        }
        return state;
    }
}
