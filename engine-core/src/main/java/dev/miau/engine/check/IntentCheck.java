package dev.miau.engine.check;

import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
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
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a fixture's claims and its other routes. */
final class IntentCheck {
    private static final List<String> CLAIM_KEYS =
            List.of("event", "rule", "id", "word", "noun", "to", "by", "atleast", "atmost");

    private IntentCheck() {}

    /** Finds what shows without playing. */
    static List<Problem> inspect(Fixture fixture) {
        List<Problem> found = new ArrayList<>();
        List<Claim> claims = fixture.intent().claims();
        for (int place = 0; place < Math.min(claims.size(), Limits.CLAIMS); place++) {
            String fault = claims.get(place).fault().orElse(null);
            String doubt = fault != null ? fault : doubtAbout(claims.get(place), fixture.level());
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
                    : Replay.of(fixture.level(), Route.parse(other.route())).end();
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

    private static @Nullable String doubtAbout(Claim claim, Level level) {
        for (String key : claim.extras().unknownFields().keySet()) {
            if (CLAIM_KEYS.contains(key.toLowerCase(Locale.ROOT).replaceAll("[ _-]", ""))) {
                return "\"" + key
                        + "\" is not read. Its fields are event, rule, id, word, noun, to, by, atLeast and atMost";
            }
        }
        for (Map.Entry<Claim.Field, String> field : claim.fields().entrySet()) {
            String value = field.getValue();
            String missing = switch (field.getKey()) {
                case ID ->
                    level.things().stream().anyMatch(thing -> thing.id().equals(value))
                            ? null
                            : "thing with the id " + value;
                case RULE, WORD ->
                    Stream.of(value.split(" "))
                            .filter(word -> level.things().stream()
                                    .noneMatch(thing ->
                                            thing.isWord() && thing.name().equals(word)))
                            .findFirst()
                            .map(word -> "word " + word)
                            .orElse(null);
                case NOUN, TO, BY -> value.equals(Claim.NOTHING) || hasNoun(level, value) ? null : value;
            };
            if (missing != null) {
                return "the level has no " + missing + ", so no event can match";
            }
        }
        return null;
    }

    private static boolean hasNoun(Level level, String noun) {
        return level.things().stream().anyMatch(thing -> thing.name().equals(noun))
                || level.frail()
                        .filter(frail -> frail.leaves().containsValue(noun))
                        .isPresent();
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
