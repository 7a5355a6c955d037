package dev.miau.editor.model.analysis;

import dev.miau.engine.level.Route;
import java.util.List;

/**
 * A win that a search found, as it fares on the level now.
 *
 * @param title what is, or was, special about it
 * @param route its moves
 * @param state whether it gets round what the author meant
 * @param details where it leaves the expected route, what it pushes, and the rules that it forms and breaks
 */
public record Finding(String title, Route route, State state, List<String> details) {
    /** How a finding stands. */
    public enum State {
        /** It gets round what the author meant. */
        OPEN,
        /** It did so before an edit, and still does. */
        STILL_OPEN,
        /** It did so before an edit, and no longer does. */
        CLOSED,
        /** It is a win like any other. */
        HARMLESS
    }

    public boolean isOpen() {
        return state == State.OPEN || state == State.STILL_OPEN;
    }
}
