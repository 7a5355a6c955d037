package dev.miau.engine.check;

import dev.miau.engine.check.Problem.Kind;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Parse;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Compares what a route does with what its fixture expects. */
final class RouteCheck {
    private RouteCheck() {}

    static List<Problem> of(Expected expected, Route route, Replay replay) {
        List<Problem> found = new ArrayList<>();
        if (replay.firstRejected().isPresent()) {
            Turn turn = replay.firstRejected().get();
            int number = turn.before().turn() + 1;
            found.add(Problem.atTurn(
                    number,
                    Kind.REJECTED_MOVE,
                    "move " + number + " (" + turn.move().letter() + ") is rejected: "
                            + turn.whyRejected().orElseThrow()));
        } else if (expected.outcome() == null && replay.end().status() != Status.WON) {
            found.add(Problem.atTurn(
                    route.length(),
                    Kind.NO_WIN,
                    "the route does not win: after turn " + route.length() + ", expected won, actual "
                            + replay.end().status()));
        }
        if (expected.steps() != null && expected.steps() != route.length()) {
            found.add(Problem.of(
                    Kind.STEPS_DIFFER,
                    "steps differs: expected " + expected.steps() + ", but the route's length is " + route.length()));
        }
        if (expected.observations() != null) {
            Difference.ofObservations(expected.observations(), replay.observations()).stream()
                    .findFirst()
                    .ifPresent(first -> found.add(
                            Problem.atTurn(first.turn(), Kind.OBSERVATIONS_DIFFER, "observations differ at " + first)));
        }
        if (expected.outcome() != null) {
            compareOutcome(expected.outcome(), replay, found);
        }
        return found;
    }

    private static void compareOutcome(Outcome pinned, Replay replay, List<Problem> found) {
        Outcome actual = replay.outcome();
        if (pinned.events() != null) {
            Difference.ofEvents(pinned.events(), Objects.requireNonNull(actual.events())).stream()
                    .findFirst()
                    .ifPresent(first -> found.add(Problem.atTurn(
                            first.turn(), Kind.OUTCOME_DIFFERS, "expectedOutcome.events differ at " + first)));
        }
        List<String> ends = new ArrayList<>();
        if (pinned.status() != null && pinned.status() != actual.status()) {
            ends.add("status differs: expected " + pinned.status() + ", actual " + actual.status());
        }
        if (pinned.rules() != null && !pinned.rules().equals(actual.rules())) {
            ends.add(firstOtherRule(pinned.rules(), Objects.requireNonNull(actual.rules())));
        }
        if (pinned.nouns() != null && !pinned.nouns().equals(actual.nouns())) {
            ends.add(firstOtherNoun(pinned.nouns(), Objects.requireNonNull(actual.nouns())));
        }
        Parse parse = pinned.parse();
        // Other rules have other sources, which need not be said too.
        if (parse != null && (pinned.rules() == null || pinned.rules().equals(actual.rules()))) {
            ends.addAll(ParseCheck.differences(parse, replay.end().ledger()));
        }
        ends.forEach(text ->
                found.add(Problem.atTurn(replay.end().turn(), Kind.OUTCOME_DIFFERS, "expectedOutcome." + text)));
    }

    private static String firstOtherRule(List<String> expected, List<String> actual) {
        int index = 0;
        while (ruleAt(expected, index).equals(ruleAt(actual, index))) {
            index++;
        }
        return "rules differ at rule " + (index + 1) + ": expected " + ruleAt(expected, index) + ", actual "
                + ruleAt(actual, index)
                + (index < expected.size() && index < actual.size() && !actual.contains(expected.get(index))
                        ? " (" + expected.get(index) + " is lost)"
                        : "");
    }

    private static String ruleAt(List<String> rules, int index) {
        return index < rules.size() ? rules.get(index) : "no more rules";
    }

    private static String firstOtherNoun(Map<String, @Nullable String> expected, Map<String, @Nullable String> actual) {
        Set<String> ids = new TreeSet<>(expected.keySet());
        ids.addAll(actual.keySet());
        String id = ids.stream()
                .filter(it -> !fate(expected, it).equals(fate(actual, it)))
                .findFirst()
                .orElseThrow();
        return "nouns differ for " + id + ": expected " + fate(expected, id) + ", actual " + fate(actual, id);
    }

    private static String fate(Map<String, @Nullable String> nouns, String id) {
        return nouns.containsKey(id) ? Objects.requireNonNullElse(nouns.get(id), "removed") : "unchanged";
    }
}
