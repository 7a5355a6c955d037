package dev.miau.engine.level;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a fixture says should happen. A part that the file leaves out is null, and is not checked.
 *
 * @param route {@code expectedRoute}, as text because it may hold a wrong letter: see {@link Route#parse}
 * @param steps the route's length
 * @param observations the turns with a crumble, a handover, a FRAIL mover or a win
 * @param outcome {@code expectedOutcome}, which makes this a regression fixture whose route need not win
 */
public record Expected(
        @Nullable String route,
        @Nullable Integer steps,
        @Nullable List<Observation> observations,
        @Nullable Outcome outcome) {
    /** What a draft expects. */
    public static final Expected NOTHING = new Expected(null, null, null, null);

    /** Copies the list. */
    public Expected {
        observations = observations == null ? null : List.copyOf(observations);
    }
}
