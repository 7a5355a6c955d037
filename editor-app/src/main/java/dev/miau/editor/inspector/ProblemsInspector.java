package dev.miau.editor.inspector;

import dev.miau.editor.document.BoundLevel;
import dev.miau.editor.document.Health;
import dev.miau.editor.document.Light;
import dev.miau.editor.document.Selection;
import dev.miau.editor.document.Workspace;
import dev.miau.editor.edits.Fix;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Inspector;
import dev.miau.editor.ui.Ui;
import dev.miau.engine.check.Problem;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The level's errors and warnings. A click shows the place, and a button mends what is plain to mend. */
public final class ProblemsInspector implements Inspector {
    private final Context context;
    private final ListView<Problem> list = Ui.named(Ui.styled(new ListView<>(), "problems"), "problems", "Problems");
    private final Label empty = Ui.hint("");

    private BoundLevel level;

    public ProblemsInspector(Context context) {
        this.context = context;
        level = context.document().bind();
        list.setPlaceholder(empty);
        list.setCellFactory(view -> new ProblemCell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
                point(list.getSelectionModel().getSelectedItem());
            }
        });
    }

    /** Returns the tab's title, which counts the problems even while another tab shows. */
    public static String title(Workspace work) {
        int count = work.checks()
                .latest(work.now().key())
                .map(health -> health.problems().size())
                .orElse(0);
        return count == 0 ? "Problems" : "Problems " + (count > 99 ? "99+" : count);
    }

    @Override
    public Node node() {
        return list;
    }

    @Override
    public void update() {
        level = context.document().bind();
        Optional<Health> health =
                context.work().checks().latest(context.work().now().key());
        List<Problem> problems = health.map(Health::problems).orElse(List.of());
        empty.setText(health.isPresent() ? "No problems. Errors and warnings show here as you edit." : "Checking…");
        if (!problems.equals(list.getItems())) {
            list.getItems().setAll(problems);
        }
    }

    private void point(Problem problem) {
        if (problem.turn().isPresent()) {
            context.playtest().load(null, problem.turn().getAsInt());
            return;
        }
        problem.cell().ifPresent(cell -> {
            context.playtest().setPlaying(false);
            context.document().look(now -> now.withSelection(Selection.NONE).withCursor(cell));
            context.work()
                    .spotlight()
                    .reveal(Light.NONE.withCells(
                            Set.of(context.work().now().selection().cursor())));
        });
        switch (problem.kind()) {
            case UNUSED_LEAVES -> context.actions().run(Act.SHOW_MECHANICS);
            case ID_MISMATCH, DUPLICATE_LEVEL_ID -> context.actions().run(Act.SHOW_LEVEL);
            case BAD_ROUTE_LETTER -> context.actions().run(Act.TYPE_ROUTE);
            default -> list.getSelectionModel().select(problem);
        }
    }

    private final class ProblemCell extends ListCell<Problem> {
        private final Label grade = Ui.rigid(Ui.label("", "state"));
        private final Label message = Ui.paragraph("");
        private final HBox fixes = Ui.row();
        private final HBox content = new HBox(6, grade, Ui.grow(new VBox(4, message, fixes)));

        ProblemCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (getItem() != null) {
                    point(getItem());
                }
            });
        }

        @Override
        protected double computePrefHeight(double width) {
            return isEmpty()
                    ? 26
                    : content.prefHeight(list.getWidth() - 16 - snappedLeftInset() - snappedRightInset())
                            + snappedTopInset()
                            + snappedBottomInset();
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            setGraphic(problem == null ? null : content);
            setAccessibleText(problem == null ? null : problem.toString());
            if (problem == null) {
                return;
            }
            grade.setGraphic(Ui.icon(problem.isError() ? Feather.X_OCTAGON : Feather.ALERT_TRIANGLE));
            Ui.state(grade, "bad", problem.isError());
            Ui.state(grade, "doubtful", !problem.isError());
            message.setText((problem.isError() ? "Error: " : "Warning: ") + problem.message());
            fixes.getChildren()
                    .setAll(Fix.of(problem).stream()
                            .map(fix ->
                                    Ui.styled(Ui.button(fix.name(), () -> level.edit(fix.name(), fix.edit())), "fix"))
                            .toList());
            if (Set.of(Problem.Kind.OBSERVATIONS_DIFFER, Problem.Kind.OUTCOME_DIFFERS, Problem.Kind.STEPS_DIFFER)
                            .contains(problem.kind())
                    && context.actions().isEnabled(Act.ACCEPT_CHANGES)) {
                fixes.getChildren()
                        .add(Ui.styled(
                                Ui.button(
                                        "Accept the new results",
                                        () -> context.actions().run(Act.ACCEPT_CHANGES)),
                                "fix"));
            }
            Ui.show(fixes, !fixes.getChildren().isEmpty());
        }
    }
}
