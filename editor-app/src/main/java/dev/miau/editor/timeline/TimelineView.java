package dev.miau.editor.timeline;

import dev.miau.editor.document.Health;
import dev.miau.editor.document.Same;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Actions;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Redraw;
import dev.miau.editor.ui.Ui;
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

    private final Context context;
    private final Label state = Ui.label("", "state");
    private final Label branch = Ui.rigid(Ui.label("Other route", "tag"));
    private final Button stored;
    private final RouteStrip strip;
    private final RouteReport report;
    private @Nullable TurnView turnView;
    private @Nullable Health reported;

    public TimelineView(Context context) {
        this.context = context;
        Ui.styled(this, "panel", "timeline");
        setMinWidth(0);
        Ui.tip(
                branch,
                () -> "The timeline shows your own moves, or a finding. expectedRoute stays until you replace it");
        Actions actions = context.actions();
        Runner runner = new Runner(context);
        actions.on(Act.RUN, runner::toggle)
                .when(() -> context.playtest()
                        .moment()
                        .filter(it -> !it.tape().moves().isEmpty())
                        .isPresent());
        Button run = actions.button(Act.RUN, Feather.PLAY);
        runner.running()
                .addListener(
                        (property, old, running) -> run.setGraphic(Ui.icon(running ? Feather.PAUSE : Feather.PLAY)));
        state.setId("route-state");
        state.setOnMouseClicked(event -> context.work()
                .checks()
                .current()
                .filter(health -> health.turn() > 0)
                .ifPresent(health -> context.playtest().load(null, health.turn())));
        Ui.tip(
                state,
                () -> context.work()
                        .checks()
                        .current()
                        .map(health -> health.reason().isEmpty() ? health.summary() : health.reason())
                        .orElse(""));
        stored = Ui.styled(actions.button(Act.STORED_ROUTE, Feather.CORNER_UP_LEFT), "flat");
        strip = new RouteStrip(context);
        report = Ui.grow(new RouteReport(context));
        getChildren()
                .addAll(
                        new Shelf(
                                Ui.row(Ui.rigid(Ui.label("expectedRoute", "strong")), state),
                                Ui.styled(
                                        Ui.row(
                                                branch,
                                                stored,
                                                Ui.styled(actions.button(Act.TYPE_ROUTE, Feather.EDIT_3), "flat"),
                                                actions.button(Act.RESTART, Feather.SKIP_BACK),
                                                actions.button(Act.STEP_BACK, Feather.CHEVRON_LEFT),
                                                run,
                                                actions.button(Act.STEP_FORWARD, Feather.CHEVRON_RIGHT),
                                                actions.button(Act.TO_END, Feather.SKIP_FORWARD),
                                                speedButton()),
                                        "tight")),
                        strip,
                        report);
        context.keymap().changed().listen(() -> reported = null);
        new Redraw(this::update)
                .after(
                        context.keymap().changed(),
                        context.playtest().changed(),
                        context.work().checks().changed(),
                        context.document().changed());
    }

    private Button speedButton() {
        IntegerProperty speed = context.settings().speed;
        Button button = Ui.named(
                Ui.button("", () -> speed.set(SPEEDS.get((SPEEDS.indexOf(speed.get()) + 1) % SPEEDS.size()))),
                "speed",
                "Change the speed");
        button.textProperty().bind(speed.asString().concat("/s"));
        button.setFocusTraversable(false);
        Ui.tip(button, () -> "Turns a second when running. Click to change");
        return button;
    }

    private void update() {
        Health health =
                context.work().checks().latest(context.work().now().key()).orElse(null);
        Ui.showHealth(state, health);
        if (health != null && !Same.object(health, reported)) {
            report.show(health);
        }
        reported = health;
        boolean branched = context.playtest().isBranched()
                && context.work().now().fixture().expected().route() != null;
        Ui.show(branch, branched);
        Ui.show(stored, branched);
        Ui.show(strip, context.playtest().moment().isPresent());
        boolean playing =
                context.playtest().isPlaying() && context.playtest().moment().isPresent();
        Ui.show(report, !playing && health != null);
        if (playing && turnView == null) {
            turnView = Ui.grow(new TurnView(context));
            getChildren().add(turnView);
        }
        if (turnView != null) {
            Ui.show(turnView, playing);
            context.playtest().shown().ifPresent(turnView::show);
        }
    }
}
