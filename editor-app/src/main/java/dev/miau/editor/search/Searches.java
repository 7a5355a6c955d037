package dev.miau.editor.search;

import dev.miau.editor.document.Workspace;
import dev.miau.engine.level.Level;
import dev.miau.engine.play.State;
import dev.miau.engine.solve.Solver;
import java.time.Duration;

/** The editor's searches, each with its own thread. */
public record Searches(ShortestWins shortestWins, Foresight foresight, Hints hints, Investigation investigation) {
    /** Bounds the memory of a search that nobody asked for: one position can be as large as its level. */
    private static final long THINGS_IN_SMALL_SEARCH = 60_000_000;

    private static final long STATES_IN_SMALL_SEARCH = 200_000;

    public static Searches create(Workspace work) {
        ShortestWins shortestWins = new ShortestWins(work);
        return new Searches(shortestWins, new Foresight(work), new Hints(work), new Investigation(work, shortestWins));
    }

    /** Turns the searches that start by themselves on or off. They are off at first. */
    public void setAutomatic(boolean on) {
        shortestWins.setOn(on);
        foresight.setOn(on);
    }

    /** Returns a solver that leaves a core to the window, and gives up soon. */
    static Solver small(Level level) {
        return new Solver()
                .withThreads(1)
                .withTimeout(Duration.ofSeconds(3))
                .withMaxStates(Math.min(
                        STATES_IN_SMALL_SEARCH,
                        THINGS_IN_SMALL_SEARCH / (level.things().size() + 1)));
    }

    /** Returns a level that starts where a game stands. */
    static Level from(State state) {
        return state.level().withThings(state.things());
    }
}
