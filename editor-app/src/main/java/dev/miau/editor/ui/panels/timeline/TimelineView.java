package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.workspace.Workspace;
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
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The panel under the board: the route's state and controls, its moves, and the chosen turn. */
public final class TimelineView extends VBox {
    private static final List<Integer> SPEEDS = List.of(1, 2, 4, 8, 16, 60);

    private final Workspace work;
    private final SearchServices searches;
    private final Keymap keymap;
    private final Settings settings;
    private final Label state = Labels.label("", "state");
    private final Label branch = Layouts.rigid(Labels.label("Other route", "tag"));
    private final Button stored;
    private final RouteStrip strip;
    private final RouteReport report;
    private @Nullable TurnView turnView;
    private @Nullable CheckSummary reported;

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
        Tooltips.tip(
                branch,
                () -> "The timeline shows your own moves, or a finding. expectedRoute stays until you replace it");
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
        state.setId("route-state");
        state.setOnMouseClicked(event -> work.checks()
                .current()
                .filter(checkSummary -> checkSummary.turn() > 0)
                .ifPresent(checkSummary -> work.playtest().load(null, checkSummary.turn())));
        Tooltips.tip(
                state,
                () -> work.checks()
                        .current()
                        .map(checkSummary ->
                                checkSummary.reason().isEmpty() ? checkSummary.summary() : checkSummary.reason())
                        .orElse(""));
        stored = Styles.styled(actions.button(ActionId.STORED_ROUTE, Feather.CORNER_UP_LEFT), "flat");
        strip = new RouteStrip(work, searches, settings, host);
        report = Layouts.grow(new RouteReport(work, actions, keymap));
        getChildren()
                .addAll(
                        new WrappingRow(
                                Layouts.row(Layouts.rigid(Labels.label("expectedRoute", "strong")), state),
                                Styles.styled(
                                        Layouts.row(
                                                branch,
                                                stored,
                                                Styles.styled(
                                                        actions.button(ActionId.TYPE_ROUTE, Feather.EDIT_3), "flat"),
                                                actions.button(ActionId.RESTART, Feather.SKIP_BACK),
                                                actions.button(ActionId.STEP_BACK, Feather.CHEVRON_LEFT),
                                                run,
                                                actions.button(ActionId.STEP_FORWARD, Feather.CHEVRON_RIGHT),
                                                actions.button(ActionId.TO_END, Feather.SKIP_FORWARD),
                                                speedButton()),
                                        "tight")),
                        strip,
                        report);
        keymap.changed().listen(() -> reported = null);
        new Redraw(this::update)
                .after(
                        keymap.changed(),
                        work.playtest().changed(),
                        work.checks().changed(),
                        work.document().changed());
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
        StatusLabels.showCheckSummary(state, checkSummary);
        if (checkSummary != null && !Identity.same(checkSummary, reported)) {
            report.show(checkSummary);
        }
        reported = checkSummary;
        boolean branched =
                work.playtest().isBranched() && work.now().fixture().expected().route() != null;
        Layouts.show(branch, branched);
        Layouts.show(stored, branched);
        Layouts.show(strip, work.playtest().playCursor().isPresent());
        boolean playing =
                work.playtest().isPlaying() && work.playtest().playCursor().isPresent();
        Layouts.show(report, !playing && checkSummary != null);
        if (playing && turnView == null) {
            turnView = Layouts.grow(new TurnView(work, searches, keymap));
            getChildren().add(turnView);
        }
        if (turnView != null) {
            Layouts.show(turnView, playing);
            work.playtest().shown().ifPresent(turnView::show);
        }
    }
}
