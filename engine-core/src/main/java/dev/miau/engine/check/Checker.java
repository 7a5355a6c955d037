package dev.miau.engine.check;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.World;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Checks the fixtures of one world. Immutable. */
public final class Checker {
    private final Set<String> repeatedIds = new HashSet<>();

    /** Prepares to check fixtures of this world. */
    public Checker(World world) {
        Set<String> seen = new HashSet<>();
        for (Fixture fixture : world.fixtures()) {
            if (!seen.add(fixture.id())) {
                repeatedIds.add(fixture.id());
            }
        }
    }

    /** Finds what is wrong with a fixture as it is written, without playing its route. */
    public Verdict inspect(Fixture fixture) {
        List<Problem> problems = new ArrayList<>();
        if (repeatedIds.contains(fixture.id())) {
            problems.add(Problem.of(
                    Problem.Kind.DUPLICATE_LEVEL_ID, "the id " + fixture.id() + " is used by more than one level"));
        }
        Ledger ledger = Ledger.of(fixture.level());
        problems.addAll(Errors.of(fixture, ledger));
        problems.addAll(Warnings.of(fixture, ledger));
        problems.addAll(FrailWarnings.of(fixture.level(), ledger));
        problems.addAll(IntentCheck.inspect(fixture));
        return new Verdict(fixture, problems, null);
    }

    /** Inspects a fixture, then plays its routes and compares all that it expects, as {@code miau verify} does. */
    public Verdict verify(Fixture fixture) {
        return verify(fixture, turn -> {});
    }

    /** Verifies a fixture, and shows each turn of its route to the watcher, which may throw to give up. */
    public Verdict verify(Fixture fixture, Consumer<Turn> watcher) {
        Verdict inspected = inspect(fixture);
        String letters = fixture.expected().route();
        if (inspected.whyUnplayable().isPresent()) {
            return inspected;
        }
        List<Problem> others = IntentCheck.playOtherRoutes(fixture);
        if (letters == null) {
            return inspected.plus(fixture, others, null);
        }
        Route route = Route.parse(letters);
        RouteReview review = new RouteReview();
        TurnMentionCheck mentions = new TurnMentionCheck();
        Replay replay =
                Replay.of(fixture.level(), route, watcher.andThen(review::watch).andThen(mentions::watch));
        List<Problem> problems = new ArrayList<>(RouteCheck.of(fixture.expected(), route, replay));
        if (replay.end().status() == Status.WON) {
            problems.addAll(IntentCheck.ofWin(fixture, route));
        }
        problems.addAll(others);
        problems.addAll(review.warnings());
        problems.addAll(mentions.warnings(fixture.prose(), route, replay));
        return inspected.plus(fixture, problems, replay);
    }

    /**
     * Adds to the verdict on a fixture what a search finds of its claims, as {@code verify --intent} does. It takes the result of
     * {@link #verify} or {@link #verifyShortest}.
     */
    public Verdict verifyIntent(Fixture fixture, Verdict verified, Solver solver) {
        return verified.whyUnplayable().isPresent()
                ? verified
                : verified.plus(
                        fixture,
                        IntentCheck.search(fixture, verified, solver),
                        verified.replay().orElse(null));
    }

    /** Verifies a fixture and, if it passes with a route that wins, looks for a shorter one, as {@code verify --shortest} does. */
    public Verdict verifyShortest(Fixture fixture, Solver solver) {
        Verdict verdict = verify(fixture);
        Replay replay = verdict.replay().orElse(null);
        if (!verdict.ok() || replay == null || replay.end().status() != Status.WON) {
            return verdict;
        }
        int moves = replay.end().turn();
        Solution solution = solver.solveShorter(
                fixture.level(),
                Route.parse(Objects.requireNonNull(fixture.expected().route())));
        List<Problem> problems = new ArrayList<>();
        solution.route()
                .ifPresent(route -> problems.add(Problem.of(
                        Problem.Kind.ROUTE_BEATEN,
                        "expectedRoute has " + moves + " moves, but " + route + " wins in " + route.length())));
        solution.limit()
                .filter(limit ->
                        limit != Solution.Limit.LENGTH && solution.route().isEmpty())
                .ifPresent(limit -> problems.add(Problem.of(
                        Problem.Kind.SHORTEST_NOT_KNOWN,
                        "the limit on " + limit
                                + " ended the search for a shorter route, having ruled out wins of up to "
                                + solution.ruledOut() + " moves")));
        return verdict.plus(fixture, problems, replay);
    }
}
