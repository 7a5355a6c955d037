package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Status;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The panel under the board: the chosen turn, the route's moves, and its state and controls. */
public final class TimelineView extends VBox {
    private static final List<Integer> SPEEDS = List.of(1, 2, 4, 8, 16, 60);

    private final Workspace work;
    private final SearchServices searches;
    private final Keymap keymap;
    private final Settings settings;
    private final Label state = Labels.label("", "state");
    private final Label title = Layouts.rigid(Labels.label("", "strong"));
    private final Label aside = Labels.paragraph("", "state");
    private final Button keepOther;
    private final RouteTabs tabs;
    private final Button stored;
    private final RouteStrip strip;
    private final RouteReport report;
    private @Nullable TurnView turnView;
    private @Nullable CheckSummary reported;
    private final Label invitation = Labels.label("", "muted", "small");
    private final Button problems;
    private final HBox transport;
    private final Button fold;
    private final VBox body = Layouts.grow(new VBox(4));
    private boolean folded;

    public TimelineView(
            Workspace work,
            SearchServices searches,
            ActionRegistry actions,
            Keymap keymap,
            Settings settings,
            HostEnvironment host) {
        this.work = work;
        this.searches = searches;
        this.keymap = keymap;
        this.settings = settings;
        Styles.styled(this, "panel", "timeline");
        setMinWidth(0);
        title.setId("route-title");
        aside.setId("route-aside");
        aside.setMinHeight(RouteReport.HEIGHT);
        aside.setPrefHeight(RouteReport.HEIGHT);
        tabs = new RouteTabs(work, () -> actions.run(ActionId.GO_TO_BOARD));
        keepOther = Styles.styled(actions.button(ActionId.KEEP_OTHER_ROUTE, Feather.BOOKMARK), "flat");
        AutoPlayer runner = new AutoPlayer(work, settings);
        actions.on(ActionId.RUN, runner::toggle)
                .when(() -> work.playtest()
                        .playCursor()
                        .filter(it -> !it.timeline().moves().isEmpty())
                        .isPresent());
        Button run = actions.button(ActionId.RUN, Feather.PLAY);
        runner.running()
                .addListener((property, old, running) ->
                        run.setGraphic(Labels.icon(running ? Feather.PAUSE : Feather.PLAY)));
        wireState();
        stored = Styles.styled(actions.button(ActionId.STORED_ROUTE, Feather.CORNER_UP_LEFT), "flat");
        strip = new RouteStrip(work, searches, settings, host);
        report = Layouts.grow(new RouteReport(work, actions, keymap));
        transport = Styles.styled(
                Layouts.row(
                        actions.button(ActionId.RESTART, Feather.SKIP_BACK),
                        actions.button(ActionId.STEP_BACK, Feather.CHEVRON_LEFT),
                        run,
                        actions.button(ActionId.STEP_FORWARD, Feather.CHEVRON_RIGHT),
                        actions.button(ActionId.TO_END, Feather.SKIP_FORWARD),
                        speedButton()),
                "tight",
                "transport");
        fold = Styles.styled(actions.button(ActionId.SHOW_TIMELINE, Feather.CHEVRONS_DOWN), "flat");
        problems = Styles.styled(actions.button(ActionId.SHOW_PROBLEMS, "Show the problems"), "fix", "tiny");
        problems.setId("route-problems");
        // The panel grows upward, so what is clicked again and again comes last and stays under the pointer.
        body.setAlignment(Pos.BOTTOM_LEFT);
        body.getChildren().addAll(aside, report, tabs, strip);
        getChildren()
                .addAll(
                        body,
                        new WrappingRow(
                                Layouts.row(title, state, invitation, problems),
                                Styles.styled(
                                        Layouts.row(
                                                keepOther,
                                                stored,
                                                Styles.styled(
                                                        actions.button(ActionId.TYPE_ROUTE, Feather.EDIT_3), "flat"),
                                                transport,
                                                fold),
                                        "tight")));
        keymap.changed().listen(() -> reported = null);
        new Redraw(this::update)
                .after(
                        keymap.changed(),
                        work.playtest().changed(),
                        work.checks().changed(),
                        work.document().changed());
    }

    /** A folded timeline is its heading and its buttons alone. */
    public void setFolded(boolean now) {
        if (now != folded) {
            folded = now;
            fold.setGraphic(Labels.icon(folded ? Feather.CHEVRONS_UP : Feather.CHEVRONS_DOWN));
            update();
        }
    }

    /** Returns whether it shows a list, which could use more room. */
    public boolean hasList() {
        return body.isVisible()
                && ((turnView != null && turnView.isVisible()) || (report.isVisible() && report.hasList()));
    }

    private void wireState() {
        state.setId("route-state");
        Supplier<Optional<CheckSummary>> check =
                () -> work.checks().current().filter(any -> !work.playtest().isBranched());
        state.setOnMouseClicked(event -> check.get()
                .filter(it -> it.turn() > 0)
                .ifPresent(it -> work.playtest().load(null, it.turn())));
        Tooltips.tip(
                state,
                () -> check.get()
                        .map(it -> it.reason().isEmpty() ? it.summary() : it.reason())
                        .orElse(""));
    }

    private Button speedButton() {
        IntegerProperty speed = settings.speed;
        Button button = Styles.named(
                Buttons.button("", () -> speed.set(SPEEDS.get((SPEEDS.indexOf(speed.get()) + 1) % SPEEDS.size()))),
                "speed",
                "Change the speed");
        button.textProperty().bind(speed.asString().concat("/s"));
        button.setFocusTraversable(false);
        Tooltips.tip(button, () -> "Turns a second when running. Click to change");
        return button;
    }

    private void update() {
        CheckSummary checkSummary = work.checks().latest(work.now().key()).orElse(null);
        boolean branched = work.playtest().isBranched();
        if (branched) {
            showOtherRoute(checkSummary);
        } else {
            title.setText("expectedRoute");
            StatusLabels.showCheckSummary(state, checkSummary);
        }
        tabs.update();
        if (checkSummary != null && !Identity.same(checkSummary, reported)) {
            report.show(checkSummary);
        }
        reported = checkSummary;
        Layouts.show(
                keepOther,
                branched
                        && work.playtest().otherRoute().isEmpty()
                        && work.playtest().isPlaying());
        Layouts.show(stored, branched && work.now().fixture().expected().route() != null);
        Fixture fixture = work.now().fixture();
        boolean draft = fixture.expected().route() == null;
        boolean hasMoves = work.playtest().isPlaying()
                || branched
                || !(draft || "".equals(fixture.expected().route()));
        boolean empty = draft && !hasMoves && fixture.intent().otherRoutes().isEmpty();
        invitation.setText("Press " + keymap.mention(ActionId.TOGGLE_PLAY) + " and play to a win to record one");
        Layouts.show(
                invitation, empty && (checkSummary == null || checkSummary.route() == CheckSummary.RouteState.NONE));
        Layouts.show(body, !folded && !empty);
        Layouts.show(problems, checkSummary != null && checkSummary.route() == CheckSummary.RouteState.UNPLAYABLE);
        Layouts.show(fold, !empty);
        Layouts.show(transport, hasMoves);
        Layouts.show(strip, hasMoves);
        boolean playing = work.playtest().isPlaying();
        Layouts.show(report, !playing && !branched);
        Layouts.show(aside, !playing && branched);
        if (playing && turnView == null) {
            turnView = Layouts.grow(new TurnView(work, searches, keymap));
            body.getChildren().add(0, turnView);
        }
        if (turnView != null) {
            Layouts.show(turnView, playing);
            work.playtest().shown().ifPresent(turnView::show);
        }
    }

    /** The heading speaks only of the moves on show. How the expected route fares is said apart, by name. */
    private void showOtherRoute(@Nullable CheckSummary checkSummary) {
        int place = work.playtest().otherRoute().orElse(-1);
        OtherRoute other =
                place < 0 ? null : work.now().fixture().intent().otherRoutes().get(place);
        title.setText(other == null ? "This play" : RouteTabs.nameOf(other, place));
        RouteTimeline timeline =
                work.playtest().playCursor().map(PlayCursor::timeline).orElse(null);
        if (timeline == null) {
            StatusLabels.show(state, LevelVerdict.Grade.OPEN, "");
        } else if (other == null) {
            StatusLabels.show(state, LevelVerdict.Grade.OPEN, ending(timeline));
        } else {
            boolean holds = other.allows(timeline.status());
            StatusLabels.show(
                    state,
                    holds ? LevelVerdict.Grade.PROVEN : LevelVerdict.Grade.FAILED,
                    ending(timeline) + (holds ? "" : ", but must " + RouteTabs.verb(other.expect())));
        }
        StatusLabels.showCheckSummary(aside, checkSummary);
        aside.setText("These moves are not expectedRoute. That one: " + aside.getText());
    }

    private static String ending(RouteTimeline timeline) {
        if (timeline.status() == Status.PLAYING && timeline.rejectedMove().isPresent()) {
            return "blocked at move " + Phrases.number(timeline.length() + 1);
        }
        return switch (timeline.status()) {
                    case WON -> "wins in ";
                    case LOST -> "lost after ";
                    case PLAYING -> "not won after ";
                }
                + Phrases.number(timeline.length());
    }
}
