package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.Health;
import dev.miau.editor.model.analysis.Searches;
import dev.miau.editor.model.document.Same;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.Act;
import dev.miau.editor.ui.actions.Actions;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.input.Host;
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
    private final Searches searches;
    private final Keymap keymap;
    private final Settings settings;
    private final Label state = Labels.label("", "state");
    private final Label branch = Layouts.rigid(Labels.label("Other route", "tag"));
    private final Button stored;
    private final RouteStrip strip;
    private final RouteReport report;
    private @Nullable TurnView turnView;
    private @Nullable Health reported;

    public TimelineView(
            Workspace work, Searches searches, Actions actions, Keymap keymap, Settings settings, Host host) {
        this.work = work;
        this.searches = searches;
        this.keymap = keymap;
        this.settings = settings;
        Styles.styled(this, "panel", "timeline");
        setMinWidth(0);
        Tooltips.tip(
                branch,
                () -> "The timeline shows your own moves, or a finding. expectedRoute stays until you replace it");
        Runner runner = new Runner(work, settings);
        actions.on(Act.RUN, runner::toggle)
                .when(() -> work.playtest()
                        .moment()
                        .filter(it -> !it.tape().moves().isEmpty())
                        .isPresent());
        Button run = actions.button(Act.RUN, Feather.PLAY);
        runner.running()
                .addListener((property, old, running) ->
                        run.setGraphic(Labels.icon(running ? Feather.PAUSE : Feather.PLAY)));
        state.setId("route-state");
        state.setOnMouseClicked(event -> work.checks()
                .current()
                .filter(health -> health.turn() > 0)
                .ifPresent(health -> work.playtest().load(null, health.turn())));
        Tooltips.tip(
                state,
                () -> work.checks()
                        .current()
                        .map(health -> health.reason().isEmpty() ? health.summary() : health.reason())
                        .orElse(""));
        stored = Styles.styled(actions.button(Act.STORED_ROUTE, Feather.CORNER_UP_LEFT), "flat");
        strip = new RouteStrip(work, searches, settings, host);
        report = Layouts.grow(new RouteReport(work, actions, keymap));
        getChildren()
                .addAll(
                        new Shelf(
                                Layouts.row(Layouts.rigid(Labels.label("expectedRoute", "strong")), state),
                                Styles.styled(
                                        Layouts.row(
                                                branch,
                                                stored,
                                                Styles.styled(actions.button(Act.TYPE_ROUTE, Feather.EDIT_3), "flat"),
                                                actions.button(Act.RESTART, Feather.SKIP_BACK),
                                                actions.button(Act.STEP_BACK, Feather.CHEVRON_LEFT),
                                                run,
                                                actions.button(Act.STEP_FORWARD, Feather.CHEVRON_RIGHT),
                                                actions.button(Act.TO_END, Feather.SKIP_FORWARD),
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
        Health health = work.checks().latest(work.now().key()).orElse(null);
        StatusLabels.showHealth(state, health);
        if (health != null && !Same.object(health, reported)) {
            report.show(health);
        }
        reported = health;
        boolean branched =
                work.playtest().isBranched() && work.now().fixture().expected().route() != null;
        Layouts.show(branch, branched);
        Layouts.show(stored, branched);
        Layouts.show(strip, work.playtest().moment().isPresent());
        boolean playing =
                work.playtest().isPlaying() && work.playtest().moment().isPresent();
        Layouts.show(report, !playing && health != null);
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
