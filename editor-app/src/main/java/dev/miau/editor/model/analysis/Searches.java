package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.engine.level.Level;
import dev.miau.engine.play.State;

/** The editor's searches, each with its own thread. */
public record Searches(ShortestWins shortestWins, Foresight foresight, Hints hints, Investigation investigation) {
    /** Unless they are {@code timed}, only their counts of positions and bytes end them, on a slow machine as on a fast one. */
    public static Searches create(Document document, Playtest playtest, Checks checks, Workers workers, boolean timed) {
        Solvers solvers = new Solvers(document.memory(), timed);
        ShortestWins shortestWins = new ShortestWins(document, checks, workers, solvers);
        return new Searches(
                shortestWins,
                new Foresight(document, playtest, workers, solvers),
                new Hints(document, playtest, workers, solvers),
                new Investigation(document, workers, solvers, shortestWins));
    }

    /** Turns the searches that start by themselves on or off. They are off at first. */
    public void setAutomatic(boolean on) {
        shortestWins.setOn(on);
        foresight.setOn(on);
    }

    /** Returns a level that starts where a game stands. */
    static Level from(State state) {
        return state.level().withThings(state.things());
    }
}
