package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.query.LevelProfile;
import dev.miau.editor.model.query.LevelState;
import dev.miau.editor.model.query.ProfileRecorder;
import dev.miau.editor.text.EventText;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Difference;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What checking a fixture found, and how to put it in a few words.
 *
 * @param fixture what was checked
 * @param problems its errors, then its warnings
 * @param accepted the warnings that its author has accepted
 * @param route how its stored route fares
 * @param summary that, short enough for the level list
 * @param reason why the route fails, or empty
 * @param turn the move at which to look, or 0
 * @param differences each way in which the route's results differ from those stored
 * @param profile what the search for levels goes by
 */
public record CheckSummary(
        Fixture fixture,
        List<Problem> problems,
        List<Problem> accepted,
        RouteState route,
        String summary,
        String reason,
        int turn,
        List<Difference> differences,
        LevelProfile profile) {
    /** How a stored route fares. */
    public enum RouteState {
        NONE,
        UNPLAYABLE,
        HOLDS,
        CHANGED,
        BREAKS
    }

    private record RouteResult(
            RouteState state, String summary, String reason, int turn, List<Difference> differences) {}

    /** Verifies a fixture of the checker's world. It may take long, and ends if its thread is interrupted. */
    public static CheckSummary of(Checker checker, Fixture fixture) {
        ProfileRecorder recorder = new ProfileRecorder(fixture);
        Verdict verdict = checker.verify(fixture, turn -> {
            Workers.checkCancelled();
            recorder.expectedTurn(turn);
        });
        RouteResult route = routeResult(fixture, verdict);
        LevelState state = switch (route.state()) {
            case UNPLAYABLE -> LevelState.ERROR;
            case BREAKS -> LevelState.BREAKS;
            case CHANGED -> LevelState.CHANGED;
            case NONE -> verdict.ok() ? LevelState.DRAFT : LevelState.ERROR;
            case HOLDS -> verdict.ok() ? LevelState.HOLDS : LevelState.ERROR;
        };
        return new CheckSummary(
                fixture,
                verdict.problems(),
                verdict.accepted(),
                route.state(),
                route.summary(),
                route.reason(),
                route.turn(),
                route.differences(),
                recorder.finish(state, route.state() != RouteState.UNPLAYABLE, Workers::checkCancelled));
    }

    private static RouteResult routeResult(Fixture fixture, Verdict verdict) {
        List<Problem> problems = verdict.problems();
        Optional<Problem> unplayable = verdict.whyUnplayable();
        if (unplayable.isPresent()) {
            return new RouteResult(
                    RouteState.UNPLAYABLE, "cannot be played", unplayable.get().message(), 0, List.of());
        }
        if (verdict.replay().isEmpty()) {
            return new RouteResult(RouteState.NONE, "no route yet", "", 0, List.of());
        }
        Replay replay = verdict.replay().get();
        Optional<Problem> broken = first(problems, Problem.Kind.REJECTED_MOVE, Problem.Kind.NO_WIN);
        if (broken.isPresent()) {
            return breaks(verdict, replay);
        }
        boolean won = replay.end().status() == Status.WON;
        Optional<Problem> changed = first(
                problems, Problem.Kind.OBSERVATIONS_DIFFER, Problem.Kind.OUTCOME_DIFFERS, Problem.Kind.STEPS_DIFFER);
        if (changed.isPresent()) {
            String summary = changed.get().kind() == Problem.Kind.OBSERVATIONS_DIFFER && won
                    ? "wins, but with other observations"
                    : changed.get().kind() == Problem.Kind.STEPS_DIFFER
                            ? "steps is wrong"
                            : replay.end().turn() == 0 ? "the start is not as pinned" : "ends with another outcome";
            return new RouteResult(
                    RouteState.CHANGED,
                    summary,
                    changed.get().message(),
                    changed.get().turn().orElse(0),
                    differences(fixture.expected(), replay, problems));
        }
        String summary = replay.end().turn() == 0
                ? "holds: pinned at the start"
                : "holds: " + (won ? "wins in " : "pinned, " + replay.end().status() + " after ")
                        + Phrases.number(replay.end().turn());
        return new RouteResult(RouteState.HOLDS, summary, "", 0, List.of());
    }

    /** Returns what is wrong with one of the {@code otherRoutes}, by its place. */
    public Optional<Problem> ofOtherRoute(int place) {
        return problems.stream()
                .filter(problem -> problem.kind() == Problem.Kind.BAD_OTHER_ROUTE
                        || problem.kind() == Problem.Kind.OTHER_ROUTE_DIFFERS)
                .filter(problem -> problem.entry().equals(OptionalInt.of(place)))
                .findFirst();
    }

    public long errors() {
        return problems.stream().filter(Problem::isError).count();
    }

    private static RouteResult breaks(Verdict verdict, Replay replay) {
        List<Problem> problems = verdict.problems();
        Turn rejected = replay.firstRejected().orElse(null);
        State last = rejected == null ? replay.end() : rejected.before();
        int move = last.turn();
        String reason;
        if (last.status() == Status.LOST) {
            reason = "the game is lost: " + EventText.whyLost(last);
        } else if (rejected != null) {
            move++;
            reason = rejected.whyRejected().orElseThrow();
        } else {
            // The end is seldom where it went wrong.
            Problem astray = first(problems, Problem.Kind.OBSERVATIONS_DIFFER).orElse(null);
            if (astray != null && astray.turn().orElse(move) < move) {
                move = astray.turn().getAsInt();
                reason = "the route no longer wins, and " + astray.message();
            } else {
                reason = "the route ends there without a win";
            }
        }
        return new RouteResult(
                RouteState.BREAKS,
                move == 0 ? "breaks at the start" : "breaks at move " + Phrases.number(move),
                reason,
                move,
                List.of());
    }

    private static List<Difference> differences(Expected expected, Replay replay, List<Problem> problems) {
        List<Difference> all = new ArrayList<>();
        if (expected.observations() != null) {
            all.addAll(Difference.ofObservations(expected.observations(), replay.observations()));
        }
        Outcome pinned = expected.outcome();
        if (pinned != null
                && pinned.events() != null
                && first(problems, Problem.Kind.OUTCOME_DIFFERS).isPresent()) {
            all.addAll(Difference.ofEvents(
                    pinned.events(), Objects.requireNonNull(replay.outcome().events())));
        }
        return List.copyOf(all);
    }

    private static Optional<Problem> first(List<Problem> problems, Problem.Kind... kinds) {
        return Stream.of(kinds)
                .flatMap(kind -> problems.stream().filter(problem -> problem.kind() == kind))
                .findFirst();
    }
}
