package dev.miau.editor.compare;

import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Recording;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.World;
import dev.miau.engine.play.Replay;
import java.util.List;
import java.util.Objects;

/** Derives {@code steps}, {@code observations} and {@code expectedOutcome} again, for a level that is made of two versions. */
final class RouteResults {
    private RouteResults() {}

    /**
     * Adds no field that was not there. A route that no longer ends as it should keeps its old results, since new ones would
     * hide that.
     */
    static Fixture derive(Fixture fixture) {
        Expected old = fixture.expected();
        Replay replay = verify(fixture).replay().orElse(null);
        if (replay == null || old.route() == null) {
            return old.route() == null ? fixture.withExpected(Expected.NOTHING) : fixture;
        }
        Outcome pinned = old.outcome();
        Status due = pinned == null
                ? Status.WON
                : Objects.requireNonNullElse(pinned.status(), replay.end().status());
        boolean endsAsDue = replay.firstRejected().isEmpty() && replay.end().status() == due;
        Expected fresh = Recording.keep(fixture, Route.parse(old.route())).expected();
        Outcome outcome = fresh.outcome();
        return fixture.withExpected(new Expected(
                old.route(),
                old.steps() == null ? null : fresh.steps(),
                old.observations() == null || !endsAsDue ? old.observations() : fresh.observations(),
                pinned == null || outcome == null || !endsAsDue
                        ? pinned
                        : new Outcome(
                                pinned.status(),
                                pinned.rules() == null ? null : outcome.rules(),
                                pinned.nouns() == null ? null : outcome.nouns(),
                                pinned.events() == null ? null : outcome.events(),
                                outcome.extras())));
    }

    /** Checks a level by itself, whatever the ids of the others. */
    static Verdict verify(Fixture fixture) {
        return new Checker(World.of(List.of(fixture))).verify(fixture);
    }
}
