package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import java.util.Objects;
import java.util.function.BiFunction;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Window;

/** Stores a play in the level that it was played on, and asks before a win gives way to anything less. */
final class RouteRecorder {
    private static final ButtonType REPLACE = Dialogs.other("Replace it");
    private static final ButtonType COPY = Dialogs.other("Pin in a copy of the level");

    private final Workspace work;
    private final Window owner;
    private final Workers.Lane lane;

    RouteRecorder(Workspace work, Window owner) {
        this.work = work;
        this.owner = owner;
        lane = work.workers().lane("record");
    }

    void keep(String name, Route route) {
        record(name, route, Recording::keep);
    }

    /** At the start there is nothing to pin but how the board reads. */
    void pin(PlayCursor play) {
        if (play.turn() == 0) {
            pinParse(play.route());
        } else {
            record("Pin the outcome", play.route(), Recording::pin);
        }
    }

    void pinParse(Route route) {
        record("Pin the parse", route, Recording::pinParse);
    }

    private void record(String name, Route route, BiFunction<Fixture, Route, Fixture> recording) {
        BoundLevel level = work.document().bind();
        Fixture asked = work.now().fixture();
        lane.<Runnable>queue(
                () -> {
                    try {
                        Expected derived = recording.apply(asked, route).expected();
                        return () -> offer(level, asked.level(), name, derived);
                    } catch (IllegalArgumentException refusal) {
                        return () -> work.notices().warn(name + " was not done: " + refusal.getMessage());
                    }
                },
                Runnable::run);
    }

    private void offer(BoundLevel level, Level played, String name, Expected derived) {
        Expected stored = level.fixture().map(Fixture::expected).orElse(Expected.NOTHING);
        boolean losesMoves = "".equals(derived.route())
                && stored.route() != null
                && !stored.route().isEmpty();
        ButtonType answer =
                losesMoves || (isMeantToWin(stored) && !isMeantToWin(derived)) ? ask(level, stored, derived) : REPLACE;
        if (answer.equals(REPLACE) || answer.equals(COPY)) {
            store(level, played, name, derived, answer.equals(COPY));
        }
    }

    /** A route that an edit has broken is still the author's win. Only a pin says that one is not meant to win. */
    private static boolean isMeantToWin(Expected expected) {
        Status pinned = expected.outcome() == null ? null : expected.outcome().status();
        return expected.route() != null && !expected.route().isEmpty() && (pinned == null || pinned == Status.WON);
    }

    private ButtonType ask(BoundLevel level, Expected stored, Expected derived) {
        boolean lost = derived.outcome() != null && derived.outcome().status() == Status.LOST;
        Dialog<ButtonType> question = Dialogs.unexpected(Dialogs.question(
                owner,
                isMeantToWin(stored) ? "Replace the winning expectedRoute?" : "Replace the pinned expectedRoute?",
                (isMeantToWin(stored) ? "The stored route is meant to win in " : "The stored route has ")
                        + moves(stored)
                        + ("".equals(derived.route())
                                ? ". This pins the start, with no move"
                                : ". This play " + (lost ? "is lost" : "has not won") + " after " + moves(derived))
                        + ", so the level would no longer test " + (isMeantToWin(stored) ? "its win." : "that route."),
                ButtonType.CANCEL,
                REPLACE,
                COPY));
        Dialogs.showFor(question, "Pinning", level, level.fixture().orElseThrow()::equals, work.notices());
        return Objects.requireNonNullElse(question.getResult(), ButtonType.CANCEL);
    }

    private void store(BoundLevel level, Level played, String name, Expected derived, boolean inCopy) {
        boolean kept = level.edit(name, now -> {
            if (!Identity.same(now.level(), played)) {
                throw new RefusedEditException("The level changed meanwhile, so the route was not kept");
            }
            Snapshot target = inCopy ? WorldEdits.duplicate(now) : now;
            return target.withFixture(target.fixture().withExpected(derived));
        });
        if (kept && inCopy && !level.isShown()) {
            work.document().setNew(work.now().key(), true);
        }
        if (kept && derived.outcome() != null && derived.outcome().parse() != null) {
            work.notices()
                    .tell("Pinned the parse "
                            + ("".equals(derived.route()) ? "at the start" : "after " + moves(derived))
                            + ": verify now checks each rule's sources and each sentence's alternatives");
        } else if (kept) {
            work.notices()
                    .tell("expectedRoute has " + moves(derived) + " and "
                            + Phrases.count(
                                    Objects.requireNonNull(derived.observations())
                                            .size(),
                                    "observation")
                            + (derived.outcome() == null ? "" : ", and its outcome is pinned"));
        }
    }

    private static String moves(Expected expected) {
        return Phrases.count(Objects.requireNonNull(expected.route()).length(), "move");
    }
}
