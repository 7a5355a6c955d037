package dev.miau.editor.timeline;

import dev.miau.editor.document.BoundLevel;
import dev.miau.editor.document.Moment;
import dev.miau.editor.document.RefusedEdit;
import dev.miau.editor.document.Same;
import dev.miau.editor.document.Snapshot;
import dev.miau.editor.document.Workers;
import dev.miau.editor.document.Workspace;
import dev.miau.editor.edits.WorldEdits;
import dev.miau.editor.explain.Phrases;
import dev.miau.editor.ui.Dialogs;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import java.util.Objects;
import java.util.function.BiFunction;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Window;

/** Stores a play in the level that it was played on, and asks before a win gives way to anything less. */
final class RouteRecorder {
    private final Workspace work;
    private final Window owner;
    private final Workers.Lane lane;

    RouteRecorder(Workspace work, Window owner) {
        this.work = work;
        this.owner = owner;
        lane = work.workers().lane("record");
    }

    void keep(String name, Route route) {
        record(work.document().bind(), name, route, Recording::keep, false);
    }

    void pin(Moment play) {
        BoundLevel level = work.document().bind();
        Fixture fixture = work.now().fixture();
        Route route = play.route();
        Status status = play.state().status();
        if (status == Status.WON || !replacesWin(fixture.expected(), route)) {
            record(level, "Pin the outcome", route, Recording::pin, false);
            return;
        }
        ButtonType replace = Dialogs.other("Replace it");
        ButtonType copy = Dialogs.other("Pin in a copy of the level");
        Dialog<ButtonType> question = Dialogs.question(
                owner,
                "Replace the winning expectedRoute?",
                "The stored route has "
                        + Phrases.count(
                                Objects.requireNonNull(fixture.expected().route())
                                        .length(),
                                "move") + ". This play "
                        + (status == Status.LOST ? "is lost" : "has not won") + " after "
                        + Phrases.count(route.length(), "move")
                        + ", so the level would no longer test its win.",
                ButtonType.CANCEL,
                replace,
                copy);
        Dialogs.showFor(question, "Pinning", level, fixture::equals, work.notices());
        if (replace.equals(question.getResult()) || copy.equals(question.getResult())) {
            record(level, "Pin the outcome", route, Recording::pin, copy.equals(question.getResult()));
        }
    }

    /** A route that an edit has broken is still the author's win. Only a pin says that one is not meant to win. */
    private static boolean replacesWin(Expected stored, Route route) {
        Status pinned = stored.outcome() == null ? null : stored.outcome().status();
        return stored.route() != null
                && !stored.route().isEmpty()
                && !stored.route().equals(route.toString())
                && (pinned == null || pinned == Status.WON);
    }

    private void record(
            BoundLevel level, String name, Route route, BiFunction<Fixture, Route, Fixture> recording, boolean inCopy) {
        Fixture asked = level.fixture().orElseThrow();
        lane.queue(() -> recording.apply(asked, route).expected(), derived -> {
            boolean kept = level.edit(name, now -> {
                if (!Same.object(now.level(), asked.level())) {
                    throw new RefusedEdit("The level changed meanwhile, so the route was not kept");
                }
                Snapshot target = inCopy ? WorldEdits.duplicate(now) : now;
                return target.withFixture(target.fixture().withExpected(derived));
            });
            if (kept) {
                work.notices()
                        .tell("expectedRoute has " + Phrases.count(route.length(), "move") + " and "
                                + Phrases.count(
                                        Objects.requireNonNull(derived.observations())
                                                .size(),
                                        "observation")
                                + (derived.outcome() == null ? "" : ", and its outcome is pinned"));
            }
        });
    }
}
