package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.play.State;
import dev.miau.engine.solve.ClaimResult;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The editor's searches, each with its own thread, and the reviews that they report to. */
public final class SearchServices {
    private final SearchRunner solvers;
    private final LevelReviews reviews;
    private final BackgroundSearcher background;
    private final DeadEndFinder deadEndFinder;
    private final HintFinder hints;
    private final SolverSession solverSession;
    private final TrialServices trials;
    private final BatchCheck batchCheck;

    /** Unless they are {@code timed}, only their counts of positions and bytes end them, on a slow machine as on a fast one. */
    public SearchServices(Document document, Playtest playtest, Workers workers, boolean timed) {
        solvers = new SearchRunner(document.memory(), timed);
        reviews = new LevelReviews(document, workers);
        background = new BackgroundSearcher(document, reviews, workers, solvers);
        deadEndFinder = new DeadEndFinder(document, playtest, workers, solvers);
        hints = new HintFinder(document, playtest, workers, solvers);
        solverSession = new SolverSession(document, workers, solvers, reviews);
        trials = new TrialServices(document, workers, solvers, reviews);
        batchCheck = new BatchCheck(document, workers, solvers, reviews);
    }

    public BatchCheck batchCheck() {
        return batchCheck;
    }

    public TrialServices trials() {
        return trials;
    }

    public LevelReviews reviews() {
        return reviews;
    }

    public DeadEndFinder deadEndFinder() {
        return deadEndFinder;
    }

    /** Any thread may call this. */
    public DeadEndSearch deadEndSearch(Level level, List<Route> wins) {
        return new DeadEndSearch(level, wins, solvers::chance);
    }

    public HintFinder hints() {
        return hints;
    }

    public SolverSession solverSession() {
        return solverSession;
    }

    /** Turns the searches that start by themselves on or off. They are off at first. */
    public void setAutomatic(boolean on) {
        reviews.setSearching(on);
        background.setOn(on);
        deadEndFinder.setOn(on);
    }

    /** Returns a level that starts where a game stands. */
    static Level from(State state) {
        return state.level().withThings(state.things());
    }

    /** Returns whether two fixtures have the same level, routes and claims. */
    static boolean asksTheSame(Fixture one, Fixture other) {
        return Identity.same(one.level(), other.level())
                && Identity.same(one.expected(), other.expected())
                && one.intent().equals(other.intent());
    }

    /** Returns why a level cannot be played, taken on its own. */
    public static Optional<Problem> whyUnplayable(Fixture fixture) {
        return new Checker(World.of(List.of(fixture))).inspect(fixture).whyUnplayable();
    }

    /** Returns the level and its route with these claims for its own. */
    static Fixture asking(Fixture fixture, List<Claim> claims) {
        return Fixture.of(fixture.level()).withExpected(fixture.expected()).withIntent(Intent.NONE.withClaims(claims));
    }

    /** Answers any number of claims, as many at a time as a level may have. */
    static SearchFacts checkClaims(Fixture fixture, List<Claim> claims, Function<Fixture, List<ClaimResult>> search) {
        SearchFacts facts = SearchFacts.NONE;
        for (int from = 0; from < claims.size(); from += Limits.CLAIMS) {
            facts = facts.plus(SearchFacts.of(search.apply(asking(
                    fixture, claims.subList(from, Math.min(claims.size(), from + Limits.CLAIMS))))));
        }
        return facts;
    }
}
