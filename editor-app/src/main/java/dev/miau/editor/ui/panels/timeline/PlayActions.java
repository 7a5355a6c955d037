package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.edits.IntentEdits;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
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

    public static void bind(Workspace work, ActionRegistry actions, Window owner) {
        PlayActions play = new PlayActions(work);
        play.bindMoves(actions);
        play.bindRecording(actions, owner);
    }

    private void bindMoves(ActionRegistry actions) {
        actions.on(ActionId.TOGGLE_PLAY, () -> {
                    playtest.setPlaying(!playtest.isPlaying());
                    actions.run(ActionId.GO_TO_BOARD);
                })
                .checked(playtest::isPlaying);
        actions.on(ActionId.MOVE_UP, () -> playtest.move(Move.UP));
        actions.on(ActionId.MOVE_DOWN, () -> playtest.move(Move.DOWN));
        actions.on(ActionId.MOVE_LEFT, () -> playtest.move(Move.LEFT));
        actions.on(ActionId.MOVE_RIGHT, () -> playtest.move(Move.RIGHT));
        // While playing these are always on: a key must count even if the timeline is still being made.
        BooleanSupplier hasTimeline =
                () -> playtest.isPlaying() || playtest.playCursor().isPresent();
        actions.on(ActionId.RESTART, () -> playtest.seek(0)).when(hasTimeline);
        actions.on(ActionId.STEP_BACK, playtest::back).when(hasTimeline);
        actions.on(ActionId.STEP_FORWARD, playtest::forward).when(hasTimeline);
        actions.on(ActionId.TO_END, () -> playtest.seek(Limits.MOVES)).when(hasTimeline);
        actions.on(ActionId.PHASE_BACK, () -> playtest.stepPhase(false)).when(hasTimeline);
        actions.on(ActionId.PHASE_FORWARD, () -> playtest.stepPhase(true)).when(hasTimeline);
        actions.on(ActionId.STORED_ROUTE, () -> playtest.load(null, 0))
                .when(() -> expected().route() != null);
        actions.on(ActionId.COPY_POSITION, this::copyPosition)
                .when(() -> playtest.shown().isPresent());
    }

    private void bindRecording(ActionRegistry actions, Window owner) {
        RouteRecorder recorder = new RouteRecorder(work, owner);
        actions.on(
                        ActionId.KEEP_ROUTE,
                        () -> playtest.command(now -> {
                            if (now.state().status() == Status.WON) {
                                recorder.keep("Keep the route", now.route());
                            }
                        }))
                .when(() -> playtest.isCatchingUp()
                        || playtest.shown()
                                .filter(now -> now.state().status() == Status.WON && !isStored(now))
                                .isPresent());
        actions.on(ActionId.PIN_ROUTE, () -> playtest.command(recorder::pin))
                .when(() -> playtest.isCatchingUp()
                        || playtest.shown()
                                .filter(now -> !(isStored(now) && expected().outcome() != null))
                                .isPresent());
        actions.on(ActionId.PIN_PARSE, () -> {
            if (playtest.isPlaying()) {
                playtest.command(now -> recorder.pinParse(now.route()));
            } else {
                recorder.pinParse(new Route(List.of()));
            }
        });
        actions.on(ActionId.KEEP_OTHER_ROUTE, () -> playtest.command(this::keepOther))
                .when(() -> playtest.isCatchingUp()
                        || (playtest.shown().filter(now -> now.turn() > 0).isPresent() && !isWholeOfStored()));
        actions.on(
                        ActionId.ACCEPT_CHANGES,
                        () -> recorder.keep(
                                "Accept the new results",
                                Route.parse(Objects.requireNonNull(expected().route()))))
                .when(() -> work.checks()
                        .current()
                        .filter(checkSummary -> checkSummary.route() == CheckSummary.RouteState.CHANGED)
                        .isPresent());
        actions.on(ActionId.UNPIN_ROUTE, () -> work.document().edit("Remove expectedOutcome", WorldEdits::unpin))
                .when(() -> expected().outcome() != null);
        actions.on(ActionId.CLEAR_ROUTE, () -> work.document().edit("Remove expectedRoute", WorldEdits::clearRoute))
                .when(() -> !expected().equals(Expected.NOTHING));
        actions.on(
                ActionId.TYPE_ROUTE,
                () -> RouteDialog.ask(owner, currentLetters(), work.document().bind(), work.notices())
                        .ifPresent(route -> playtest.load(route, route.length())));
    }

    private boolean isWholeOfStored() {
        return (!playtest.isBranched() || playtest.otherRoute().isPresent())
                && playtest.shown()
                        .filter(now -> now.turn() == now.timeline().moves().size())
                        .isPresent();
    }

    private void keepOther(PlayCursor play) {
        Status status = play.state().status();
        String name = status == Status.WON ? "another win" : status == Status.LOST ? "a trap" : "a wrong turn";
        if (work.document()
                .bind()
                .edit(
                        "Keep in otherRoutes",
                        now -> IntentEdits.addRoute(
                                now, name, play.route(), status == Status.PLAYING ? "notWon" : status.toString()))) {
            playtest.load(play.route(), play.turn());
        }
    }

    /** Returns whether keeping this play would change nothing. */
    private boolean isStored(PlayCursor now) {
        Expected expected = expected();
        return expected.route() != null
                && expected.route().length() == now.turn()
                && expected.route().equals(now.route().toString())
                && expected.steps() != null
                && expected.observations() != null
                && work.checks()
                        .current()
                        .filter(checkSummary -> checkSummary.route() != CheckSummary.RouteState.HOLDS)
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
        if (work.document()
                .edit("Copy the position to a new level", now -> WorldEdits.addPosition(now, things, turn))) {
            work.document().setNew(work.now().key(), true);
        }
    }

    private Expected expected() {
        return work.now().fixture().expected();
    }
}
