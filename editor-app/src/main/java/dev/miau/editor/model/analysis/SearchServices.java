package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.engine.level.Level;
import dev.miau.engine.play.State;

/** The editor's searches, each with its own thread. */
public record SearchServices(
        ShortestWinFinder shortestWins, DeadEndFinder deadEndFinder, HintFinder hints, SolverSession solverSession) {
    /** Unless they are {@code timed}, only their counts of positions and bytes end them, on a slow machine as on a fast one. */
    public static SearchServices create(
            Document document, Playtest playtest, BackgroundChecker checks, Workers workers, boolean timed) {
        SearchRunner solvers = new SearchRunner(document.memory(), timed);
        ShortestWinFinder shortestWins = new ShortestWinFinder(document, checks, workers, solvers);
        return new SearchServices(
                shortestWins,
                new DeadEndFinder(document, playtest, workers, solvers),
                new HintFinder(document, playtest, workers, solvers),
                new SolverSession(document, workers, solvers, shortestWins));
    }

    /** Turns the searches that start by themselves on or off. They are off at first. */
    public void setAutomatic(boolean on) {
        shortestWins.setOn(on);
        deadEndFinder.setOn(on);
    }

    /** Returns a level that starts where a game stands. */
    static Level from(State state) {
        return state.level().withThings(state.things());
    }
}
