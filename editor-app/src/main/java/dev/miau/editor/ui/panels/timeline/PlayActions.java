package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.Health;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.editor.model.playtest.Moment;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.Act;
import dev.miau.editor.ui.actions.Actions;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javafx.stage.Window;

/** What the actions of the Play menu do. */
public final class PlayActions {
    private final Workspace work;
    private final Playtest playtest;

    private PlayActions(Workspace work) {
        this.work = work;
        playtest = work.playtest();
    }

    public static void bind(Workspace work, Actions actions, Window owner) {
        PlayActions play = new PlayActions(work);
        play.bindMoves(actions);
        play.bindRecording(actions, owner);
    }

    private void bindMoves(Actions actions) {
        actions.on(Act.TOGGLE_PLAY, () -> {
                    playtest.setPlaying(!playtest.isPlaying());
                    actions.run(Act.GO_TO_BOARD);
                })
                .checked(playtest::isPlaying);
        actions.on(Act.MOVE_UP, () -> playtest.move(Move.UP));
        actions.on(Act.MOVE_DOWN, () -> playtest.move(Move.DOWN));
        actions.on(Act.MOVE_LEFT, () -> playtest.move(Move.LEFT));
        actions.on(Act.MOVE_RIGHT, () -> playtest.move(Move.RIGHT));
        // While playing these are always on: a key must count even if the tape is still being made.
        BooleanSupplier hasTape =
                () -> playtest.isPlaying() || playtest.moment().isPresent();
        actions.on(Act.RESTART, () -> playtest.seek(0)).when(hasTape);
        actions.on(Act.STEP_BACK, playtest::back).when(hasTape);
        actions.on(Act.STEP_FORWARD, playtest::forward).when(hasTape);
        actions.on(Act.TO_END, () -> playtest.seek(Limits.MOVES)).when(hasTape);
        actions.on(Act.PHASE_BACK, () -> playtest.stepPhase(false)).when(hasTape);
        actions.on(Act.PHASE_FORWARD, () -> playtest.stepPhase(true)).when(hasTape);
        actions.on(Act.STORED_ROUTE, () -> playtest.load(null, 0))
                .when(() -> expected().route() != null);
        actions.on(Act.COPY_POSITION, this::copyPosition)
                .when(() -> playtest.shown().isPresent());
    }

    private void bindRecording(Actions actions, Window owner) {
        RouteRecorder recorder = new RouteRecorder(work, owner);
        actions.on(
                        Act.KEEP_ROUTE,
                        () -> playtest.command(now -> {
                            if (now.state().status() == Status.WON) {
                                recorder.keep("Keep the route", now.route());
                            }
                        }))
                .when(() -> playtest.isCatchingUp()
                        || playtest.shown()
                                .filter(now -> now.state().status() == Status.WON && !isStored(now))
                                .isPresent());
        actions.on(Act.PIN_ROUTE, () -> playtest.command(recorder::pin))
                .when(() -> playtest.isCatchingUp()
                        || playtest.shown()
                                .filter(now -> now.turn() > 0
                                        && !(isStored(now) && expected().outcome() != null))
                                .isPresent());
        actions.on(
                        Act.ACCEPT_CHANGES,
                        () -> recorder.keep(
                                "Accept the new results",
                                Route.parse(Objects.requireNonNull(expected().route()))))
                .when(() -> work.checks()
                        .current()
                        .filter(health -> health.route() == Health.RouteState.CHANGED)
                        .isPresent());
        actions.on(Act.UNPIN_ROUTE, () -> work.document().edit("Remove expectedOutcome", WorldEdits::unpin))
                .when(() -> expected().outcome() != null);
        actions.on(Act.CLEAR_ROUTE, () -> work.document().edit("Remove expectedRoute", WorldEdits::clearRoute))
                .when(() -> !expected().equals(Expected.NOTHING));
        actions.on(
                Act.TYPE_ROUTE,
                () -> RouteDialog.ask(owner, currentLetters(), work.document().bind(), work.notices())
                        .ifPresent(route -> playtest.load(route, route.length())));
    }

    /** Returns whether keeping this play would change nothing. */
    private boolean isStored(Moment now) {
        Expected expected = expected();
        return expected.route() != null
                && expected.route().length() == now.turn()
                && expected.route().equals(now.route().toString())
                && expected.steps() != null
                && expected.observations() != null
                && work.checks()
                        .current()
                        .filter(health -> health.route() != Health.RouteState.HOLDS)
                        .isEmpty();
    }

    private String currentLetters() {
        return playtest.shown()
                .filter(now -> now.turn() > 0)
                .map(now -> now.route().toString())
                .orElse(Objects.requireNonNullElse(expected().route(), ""));
    }

    private void copyPosition() {
        List<Thing> things = work.position().level().things();
        int turn = playtest.shown().orElseThrow().turn();
        playtest.setPlaying(false);
        work.document().edit("Copy the position to a new level", now -> WorldEdits.addPosition(now, things, turn));
    }

    private Expected expected() {
        return work.now().fixture().expected();
    }
}
