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
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.controls.WrappingCell;
import dev.miau.engine.check.Difference;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** How the stored route fares against the level as it is now, and what can be done about it. */
final class RouteReport extends VBox {
    /** Room for two lines is always kept, so that the board does not move when an edit breaks the route. */
    static final double HEIGHT = 32;

    private final Workspace work;
    private final Keymap keymap;
    private final Label summary = Layouts.grow(Labels.paragraph("", "muted", "small"));
    private final ToggleButton compare = Layouts.rigid(Styles.named(
            Styles.styled(new ToggleButton("Differences"), "fix"), "show-differences", "Show the differences"));
    private final ListView<Difference> differences = Layouts.grow(
            Styles.named(Styles.styled(new ListView<>(), "lines"), "differences", "How the route's results differ"));
    private final Button go;
    private final Button accept;

    private int turn;

    RouteReport(Workspace work, ActionRegistry actions, Keymap keymap) {
        this.work = work;
        this.keymap = keymap;
        setSpacing(4);
        summary.setId("route-reason");
        go = Styles.named(Buttons.button("", () -> work.playtest().load(null, turn)), "go-to-turn", "Go to that turn");
        go.setFocusTraversable(false);
        accept = Styles.styled(actions.button(ActionId.ACCEPT_CHANGES, "Accept"), "accent");

        summary.setMinHeight(HEIGHT);
        summary.setPrefSize(0, HEIGHT);
        Tooltips.tip(summary, summary::getText);
        Stream.of(go, accept).forEach(button -> Layouts.show(Styles.styled(button, "fix"), false));
        compare.setFocusTraversable(false);
        compare.selectedProperty().addListener((property, old, shown) -> Layouts.show(differences, shown));
        Stream.of(compare, differences).forEach(part -> Layouts.show(part, false));
        differences.setPrefHeight(76);
        differences.setCellFactory(view -> new DifferenceCell());
        getChildren().addAll(differences, Layouts.row(summary, compare, go, accept));
    }

    void show(CheckSummary checkSummary) {
        turn = checkSummary.turn();
        boolean changed = checkSummary.route() == CheckSummary.RouteState.CHANGED;
        summary.setText(
                switch (checkSummary.route()) {
                    case NONE ->
                        "Press " + keymap.mention(ActionId.TOGGLE_PLAY)
                                + " and play to a win: you can then keep it as this level's expectedRoute.";
                    case HOLDS ->
                        "".equals(checkSummary.fixture().expected().route())
                                ? "The start is read again after every edit, and compared with the pin."
                                : "The route is played again after every edit. Click a move to step through it.";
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

        Layouts.show(compare, !checkSummary.differences().isEmpty());
        compare.setSelected(compare.isSelected() && compare.isVisible());
        differences.getItems().setAll(checkSummary.differences());
    }

    boolean hasList() {
        return differences.isVisible();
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
