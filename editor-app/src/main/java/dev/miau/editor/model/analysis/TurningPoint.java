package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.edits.ClaimChoices;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Something that the expected route does besides moving, as the claim that every win does it.
 *
 * @param turn the first turn on which it happens
 */
public record TurningPoint(Claim claim, int turn) {
    /** Naming an event can take a pass over the level, and a route can have millions. */
    private static final int MOST_EVENTS = 500;

    static List<TurningPoint> of(Level level, Route route) {
        Map<Claim, TurningPoint> points = new LinkedHashMap<>();
        State state = State.start(level);
        int events = 0;
        for (int i = 0; i < route.length() && events < MOST_EVENTS; i++) {
            Workers.checkCancelled();
            Turn turn = state.play(route.moves().get(i));
            state = turn.after();
            for (Event event : turn.events()) {
                if (!(event instanceof Event.Moved || event instanceof Event.Won)
                        && events++ < MOST_EVENTS
                        && points.size() < Limits.CLAIMS) {
                    points.computeIfAbsent(
                            ClaimChoices.general(event, turn),
                            claim -> new TurningPoint(claim, turn.after().turn()));
                }
            }
        }
        return List.copyOf(points.values());
    }
}
