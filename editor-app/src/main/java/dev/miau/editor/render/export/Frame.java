package dev.miau.editor.render.export;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.Locale;

/**
 * What one picture shows.
 *
 * @param position the board
 * @param title the left of the caption
 * @param note the right of the caption, which says where the game stands
 * @param status colours the note and the board's edge
 */
public record Frame(Position position, String title, String note, Status status) {
    /** Returns the level as it is written. It need not be playable. */
    public static Frame of(Fixture fixture) {
        return new Frame(Position.of(fixture.level()), Phrases.name(fixture), "", Status.PLAYING);
    }

    /** Returns a state on a route of so many turns. */
    public static Frame of(Fixture fixture, State state, int turns) {
        String note = switch (state.status()) {
            case PLAYING -> "Turn " + Phrases.number(state.turn()) + " of " + Phrases.number(turns);
            case WON -> "Won in " + Phrases.count(state.turn(), "move");
            case LOST -> "Lost after " + Phrases.count(state.turn(), "move");
        };
        return new Frame(Position.of(state), Phrases.name(fixture), note, state.status());
    }

    /** Returns the board partway through a turn. */
    public static Frame during(Fixture fixture, Turn turn, Phase phase) {
        String note = "Turn " + Phrases.number(turn.after().turn()) + ", "
                + phase.name().toLowerCase(Locale.ROOT) + " phase";
        return new Frame(Position.after(turn, phase), Phrases.name(fixture), note, Status.PLAYING);
    }
}
