package dev.miau.editor.ui.panels.changes;

import dev.miau.editor.compare.Change;
import dev.miau.editor.compare.LevelDiff;
import dev.miau.editor.compare.LevelPair;
import dev.miau.editor.model.compare.Comparison;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.GraphicCell;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What differs from another version: each change to the level on show, and then the other levels. Each can be reverted. */
public final class ChangesView extends VBox implements Inspector {
    private sealed interface Row {}

    private record ChangeRow(LevelDiff diff, Change change) implements Row {}

    private record ConsequenceRow(String text) implements Row {}

    private record LevelRow(LevelPair pair, boolean isShown) implements Row {}

    private final Workspace work;
    private final Comparison comparison;
    private final Label summary = Layouts.grow(Labels.paragraph("", "small"));
    private final Button stop;
    private final ListView<Row> list = Layouts.grow(Styles.named(new ListView<>(), "changes", "Changes"));
    private final Label empty = Labels.hint("");
    private @Nullable Object shown;

    public ChangesView(Workspace work, ActionRegistry actions) {
        this.work = work;
        comparison = work.comparison();
        Styles.styled(this, "column");
        summary.setId("changes-summary");
        stop = Styles.styled(actions.button(ActionId.STOP_COMPARING, Feather.X), "flat");
        list.setPlaceholder(empty);
        list.setMinHeight(0);
        list.setCellFactory(view -> new RowCell());
        list.setOnMouseExited(event -> comparison.pointAt(null));
        getChildren()
                .addAll(
                        Styles.styled(
                                Layouts.row(
                                        Styles.styled(actions.toggle(ActionId.COMPARE_SAVED, "Saved file"), "fix"),
                                        Styles.styled(actions.toggle(ActionId.COMPARE_HEAD, "HEAD"), "fix"),
                                        Styles.styled(actions.toggle(ActionId.COMPARE_FILE, "Another file…"), "fix"),
                                        Layouts.spacer(),
                                        stop),
                                "tight"),
                        summary,
                        list);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        List<LevelPair> pairs = comparison.pairs().orElse(null);
        Layouts.show(stop, comparison.isOn());
        Layouts.show(summary, pairs != null && !pairs.isEmpty());
        empty.setText(
                !comparison.isOn()
                        ? "Choose a version to compare with. What differs is then marked in the level list and on the board, and can be reverted here."
                        : pairs == null
                                ? "Comparing…"
                                : "No level differs from " + Escapes.line(comparison.name()) + ".");
        if (Identity.same(shown, pairs)) {
            return;
        }
        shown = pairs;
        List<Row> rows = new ArrayList<>();
        Comparison.Shown own = comparison.shown().orElse(null);
        if (own != null) {
            rows.add(new LevelRow(own.pair(), true));
            Optional.ofNullable(own.diff())
                    .ifPresent(diff -> diff.changes().forEach(change -> rows.add(new ChangeRow(diff, change))));
            own.consequences().forEach(line -> rows.add(new ConsequenceRow(line)));
        }
        if (pairs != null) {
            pairs.stream()
                    .filter(pair -> own == null || !Identity.same(pair, own.pair()))
                    .forEach(pair -> rows.add(new LevelRow(pair, false)));
            summary.setText("Against " + Escapes.line(comparison.name()) + ": " + LevelPair.summary(pairs)
                    + (own == null ? ". This one is the same." : "."));
        }
        list.getItems().setAll(rows);
    }

    private final class RowCell extends GraphicCell<Row> {
        private final Label text = Layouts.grow(Labels.paragraph(""));
        private final Button revert = Styles.styled(
                Buttons.button(Feather.ROTATE_CCW, "Revert this. Undo brings it back", this::revert), "revert");
        private final HBox content = Layouts.row(text, revert);

        RowCell() {
            setOnMouseEntered(event -> comparison.pointAt(
                    getItem() instanceof ChangeRow row && !(row.change instanceof Change.Fields) ? row.change : null));
            setOnMouseClicked(event -> open());
        }

        /** Rows hold whole levels, which take long to compare. */
        @Override
        protected boolean isItemChanged(Row old, Row row) {
            return !Identity.same(old, row);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : content);
            text.getStyleClass().removeAll("strong", "muted", "small");
            if (row instanceof LevelRow level) {
                text.setText(Escapes.line(Phrases.name(level.pair.fixture())) + ": " + level.pair.change()
                        + (level.pair.moved() ? ", and in another place" : ""));
                text.getStyleClass().addAll(level.isShown ? List.of("strong") : List.of());
            } else if (row instanceof ChangeRow change) {
                text.setText(Escapes.line(Phrases.capital(change.change.text())));
            } else if (row instanceof ConsequenceRow consequence) {
                text.setText("→ " + Escapes.line(consequence.text));
                text.getStyleClass().addAll("muted", "small");
            }
            content.setPadding(new Insets(0, 0, 0, row instanceof LevelRow ? 0 : 10));
            Layouts.show(revert, !(row instanceof ConsequenceRow));
            setAccessibleText(row == null ? null : text.getText());
        }

        private void open() {
            if (getItem() instanceof LevelRow row && row.pair.after() != null) {
                work.document()
                        .look(now -> now.showing(
                                Math.min(row.pair.place(), now.keys().size() - 1)));
            }
        }

        private void revert() {
            work.playtest().setPlaying(false);
            if (getItem() instanceof ChangeRow row) {
                comparison.revert(row.diff, row.change);
            } else if (getItem() instanceof LevelRow row) {
                comparison.revert(row.pair);
            }
        }
    }
}
