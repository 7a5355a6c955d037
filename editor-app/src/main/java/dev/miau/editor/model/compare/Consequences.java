package dev.miau.editor.model.compare;

import dev.miau.editor.compare.LevelDiff;
import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a change to a level comes to, in an author's words. Working that out plays the routes. */
public final class Consequences {
    private static final int MOST_LISTED = 12;

    private Consequences() {}

    /** Returns lines such as "DRIFT IS FRAIL lost" and "the route breaks at move 5". */
    public static List<String> of(LevelDiff diff) {
        List<String> lines = new ArrayList<>(
                cut(diff.rulesLost().stream().map(rule -> rule + " lost").toList()));
        lines.addAll(
                cut(diff.rulesGained().stream().map(rule -> rule + " gained").toList()));
        CheckSummary was = check(diff.before());
        CheckSummary is = check(diff.after());
        if (is.route() != was.route() || (is.route() != CheckSummary.RouteState.HOLDS && is.turn() != was.turn())) {
            route(is).ifPresent(lines::add);
        }
        Set<Problem.Kind> known = was.problems().stream().map(Problem::kind).collect(Collectors.toSet());
        lines.addAll(cut(is.problems().stream()
                .filter(problem -> !known.contains(problem.kind()) && !isOfRoute(problem))
                .map(problem -> "new " + problem)
                .toList()));
        return lines;
    }

    /** Says how a level that is new stands. */
    public static List<String> of(Fixture added) {
        return route(check(added)).stream().toList();
    }

    private static Optional<String> route(CheckSummary check) {
        return Optional.ofNullable(
                switch (check.route()) {
                    case NONE -> null;
                    case UNPLAYABLE -> "the level cannot be played: " + check.reason();
                    case HOLDS, CHANGED ->
                        "the route " + (check.summary().startsWith("steps") ? "plays, but " : "") + check.summary();
                    case BREAKS -> "the route " + check.summary() + ": " + check.reason();
                });
    }

    private static boolean isOfRoute(Problem problem) {
        return problem.preventsPlay()
                || switch (problem.kind()) {
                    case REJECTED_MOVE,
                            NO_WIN,
                            STEPS_DIFFER,
                            OBSERVATIONS_DIFFER,
                            OUTCOME_DIFFERS,
                            NO_ROUTE,
                            STALE_TURN -> true;
                    default -> false;
                };
    }

    private static List<String> cut(List<String> lines) {
        return lines.size() <= MOST_LISTED
                ? lines
                : Stream.concat(
                                lines.stream().limit(MOST_LISTED),
                                Stream.of("and " + Phrases.number(lines.size() - MOST_LISTED) + " more"))
                        .toList();
    }

    private static CheckSummary check(Fixture fixture) {
        return CheckSummary.of(new Checker(World.of(List.of(fixture))), fixture);
    }
}
