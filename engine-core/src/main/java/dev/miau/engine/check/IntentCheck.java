package dev.miau.engine.check;

import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.solve.ClaimResult;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Checks a fixture's claims and its other routes. */
final class IntentCheck {

    private IntentCheck() {}

    /** Finds what shows without playing. */
    static List<Problem> inspect(Fixture fixture) {
        List<Problem> found = new ArrayList<>();
        List<Claim> claims = fixture.intent().claims();
        for (int place = 0; place < Math.min(claims.size(), Limits.CLAIMS); place++) {
            String fault = claims.get(place).fault().orElse(null);
            String doubt = fault != null
                    ? fault
                    : claims.get(place).doubt(fixture.level()).orElse(null);
            if (doubt != null) {
                found.add(Problem.of(
                                fault != null ? Problem.Kind.BAD_CLAIM : Problem.Kind.IDLE_CLAIM,
                                "claim " + (place + 1) + " of intent: " + doubt)
                        .ofEntry(place));
            }
        }
        if (claims.size() > Limits.CLAIMS) {
            found.add(Problem.of(
                            Problem.Kind.BAD_CLAIM,
                            "intent has " + claims.size() + " claims, which is past the limit of " + Limits.CLAIMS
                                    + " a level")
                    .ofEntry(Limits.CLAIMS));
        }
        List<OtherRoute> routes = fixture.intent().otherRoutes();
        for (int place = 0; place < routes.size(); place++) {
            String fault = routes.get(place).fault().orElse(null);
            if (fault != null) {
                found.add(Problem.of(Problem.Kind.BAD_OTHER_ROUTE, name(routes.get(place), place) + ": " + fault)
                        .ofEntry(place));
            }
        }
        return found;
    }

    static List<Problem> playOtherRoutes(Fixture fixture) {
        List<Problem> found = new ArrayList<>();
        List<OtherRoute> routes = fixture.intent().otherRoutes();
        for (int place = 0; place < routes.size(); place++) {
            OtherRoute other = routes.get(place);
            State end = other.fault().isPresent()
                    ? null
                    : Replay.of(fixture.level(), Route.parse(other.route()), turn -> checkCancelled())
                            .end();
            if (end != null && !other.allows(end.status())) {
                found.add(Problem.of(
                                Problem.Kind.OTHER_ROUTE_DIFFERS,
                                name(other, place) + ": expected " + other.expect() + ", actual " + end.status()
                                        + " after turn " + end.turn())
                        .ofEntry(place));
            }
        }
        return found;
    }

    /** Holds the claims against the expected route, which wins. */
    static List<Problem> ofWin(Fixture fixture, Route route) {
        List<Problem> found = new ArrayList<>();
        List<Claim> claims = fixture.intent().claims();
        for (int place = 0; place < Math.min(claims.size(), Limits.CLAIMS); place++) {
            checkCancelled();
            Claim claim = claims.get(place);
            List<Integer> turns = claim.fault().isPresent() ? null : Replay.matches(fixture.level(), route, claim);
            if (turns != null && !claim.allows(turns.size())) {
                int turn = claim.atMost() != null && turns.size() > claim.atMost()
                        ? turns.get(claim.atMost())
                        : route.length();
                String count = turns.size() > Limits.CLAIM_COUNT
                        ? "more than " + Limits.CLAIM_COUNT
                        : String.valueOf(turns.size());
                found.add(Problem.atTurn(
                                turn,
                                Problem.Kind.ROUTE_BREAKS_CLAIM,
                                "expectedRoute breaks " + name(claim, place) + ": it has " + count + " such event"
                                        + (turns.size() == 1 ? "" : "s"))
                        .ofEntry(place));
            }
        }
        return found;
    }

    static List<Problem> search(Fixture fixture, Verdict verified, Solver solver) {
        List<Problem> found = new ArrayList<>();
        List<ClaimResult> results = solver.checkClaims(fixture);
        for (int place = 0; place < results.size(); place++) {
            ClaimResult result = results.get(place);
            String name = name(result.claim(), place);
            if (result.answer() == ClaimResult.Answer.REFUTED) {
                found.add(Problem.of(
                                Problem.Kind.CLAIM_REFUTED,
                                name + " is refuted by the win "
                                        + result.route().orElseThrow())
                        .ofEntry(place));
            } else if (result.answer() == ClaimResult.Answer.UNKNOWN) {
                found.add(Problem.of(
                                Problem.Kind.CLAIM_NOT_KNOWN,
                                "the limit on " + result.limit().orElseThrow()
                                        + " ended the search for a win that breaks " + name)
                        .ofEntry(place));
            }
        }
        boolean wins = verified.replay()
                .filter(replay -> replay.end().status() == Status.WON)
                .isPresent();
        if (!results.isEmpty()
                && found.isEmpty()
                && !wins
                && solver.solveAny(fixture.level()).result() == Solution.Result.UNSOLVABLE) {
            found.add(Problem.of(Problem.Kind.IDLE_CLAIM, "the level cannot be won, so every claim holds of it"));
        }
        return found;
    }

    /** A long route takes long, and there may be many to play. */
    private static void checkCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the check was interrupted");
        }
    }

    private static String name(Claim claim, int place) {
        StringBuilder text = new StringBuilder("claim " + (place + 1) + " (" + claim.event());
        claim.fields()
                .forEach((field, value) -> text.append(
                                field == Claim.Field.TO || field == Claim.Field.BY ? " " + field : "")
                        .append(' ')
                        .append(value));
        return text + (claim.atLeast() == null ? "" : ", at least " + claim.atLeast())
                + (claim.atMost() == null ? "" : ", at most " + claim.atMost()) + ")";
    }

    private static String name(OtherRoute other, int place) {
        return "route " + (place + 1) + " of otherRoutes" + (other.name() == null ? "" : " (" + other.name() + ")");
    }
}
