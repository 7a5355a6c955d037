package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.WrappingCell;
import dev.miau.engine.check.Difference;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** How the stored route fares against the level as it is now, and what can be done about it. */
final class RouteReport extends VBox {
    private final Workspace work;
    private final Keymap keymap;
    private final Label summary = Layouts.grow(Labels.paragraph("", "muted"));
    private final ListView<Difference> differences = Layouts.grow(
            Styles.named(Styles.styled(new ListView<>(), "lines"), "differences", "How the route's results differ"));
    private final Button go;
    private final Button accept;
    private final Button problems;
    private int turn;

    RouteReport(Workspace work, ActionRegistry actions, Keymap keymap) {
        this.work = work;
        this.keymap = keymap;
        setSpacing(4);
        summary.setId("route-reason");
        go = Styles.named(Buttons.button("", () -> work.playtest().load(null, turn)), "go-to-turn", "Go to that turn");
        go.setFocusTraversable(false);
        accept = Styles.styled(actions.button(ActionId.ACCEPT_CHANGES, "Accept"), "accent");
        problems = actions.button(ActionId.SHOW_PROBLEMS, "Show the problems");
        problems.setId("route-problems");
        differences.setPrefHeight(20);
        differences.setCellFactory(view -> new DifferenceCell());
        getChildren().addAll(Layouts.row(summary, go, accept, problems), differences);
    }

    void show(CheckSummary checkSummary) {
        turn = checkSummary.turn();
        boolean changed = checkSummary.route() == CheckSummary.RouteState.CHANGED;
        summary.setText(
                switch (checkSummary.route()) {
                    case NONE ->
                        "Press " + keymap.mention(ActionId.TOGGLE_PLAY)
                                + " and play to a win: you can then keep it as this level's expectedRoute.";
                    case HOLDS -> "The route is played again after every edit. Click a move to step through it.";
                    case CHANGED ->
                        checkSummary.differences().isEmpty()
                                ? checkSummary.reason()
                                : "The results differ on "
                                        + Phrases.count(
                                                checkSummary.differences().size(), "turn")
                                        + ". Accept them if the change was meant.";
                    case BREAKS, UNPLAYABLE -> checkSummary.reason();
                });
        go.setText("Go to move " + Phrases.number(turn));
        Layouts.show(go, turn > 0);
        Layouts.show(accept, changed);
        Layouts.show(problems, checkSummary.route() == CheckSummary.RouteState.UNPLAYABLE);
        Layouts.show(differences, !checkSummary.differences().isEmpty());
        differences.getItems().setAll(checkSummary.differences());
    }

    private final class DifferenceCell extends WrappingCell<Difference> {
        DifferenceCell() {

            setOnMouseClicked(event -> {
                if (getItem() != null) {
                    work.playtest().load(null, getItem().turn());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Difference difference, boolean empty) {
            super.updateItem(difference, empty);
            setText(
                    difference == null
                            ? null
                            : "Turn " + difference.turn() + "   − stored: " + difference.expected() + "\nTurn "
                                    + difference.turn() + "   + now: " + difference.actual());
        }
    }
}
