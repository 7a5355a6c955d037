package dev.miau.editor.ui.panels.inspector;

import dev.miau.editor.compare.Conflict;
import dev.miau.editor.compare.Side;
import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.analysis.Finding;
import dev.miau.editor.model.analysis.LevelReviews;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.edits.IntentEdits;
import dev.miau.editor.model.edits.QuickFix;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.GraphicCell;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The level's errors and warnings. A click shows the place, and a button mends what is plain to mend. */
public final class ProblemsInspector implements Inspector {
    private final Workspace work;
    private final ActionRegistry actions;
    private final ListView<Problem> list =
            Styles.named(Styles.styled(new ListView<>(), "problems"), "problems", "Problems");
    private final Label empty = Labels.hint("");

    private final LevelReviews reviews;
    private final Label verdict = Labels.paragraph("", "state", "link");
    private final Label findings = Labels.paragraph("", "muted", "small", "link");
    private final Button nextConflict = Styles.styled(Buttons.button("", this::showNextConflict), "fix");
    private final VBox node = Layouts.column(nextConflict, new VBox(verdict, findings), Layouts.grow(list));
    private List<Conflict> conflicts = List.of();
    private List<Problem> accepted = List.of();
    private BoundLevel level;

    public ProblemsInspector(Workspace work, SearchServices searches, ActionRegistry actions) {
        reviews = searches.reviews();
        verdict.setId("problems-verdict");
        nextConflict.setId("next-conflict");
        findings.setId("problems-findings");
        verdict.getParent().setOnMouseClicked(event -> actions.run(ActionId.SHOW_SOLVER));
        Tooltips.tip(verdict, () -> "What the searches found. Click for the details");
        this.work = work;
        this.actions = actions;
        level = work.document().bind();
        list.setPlaceholder(empty);
        list.setCellFactory(view -> new ProblemCell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
                point(list.getSelectionModel().getSelectedItem());
            }
        });
    }

    /** Returns the tab's title, which counts the problems even while another tab shows. */
    public static String title(Workspace work, SearchServices searches) {
        int count = work.checks()
                        .latest(work.now().key())
                        .map(checkSummary -> checkSummary.problems().size())
                        .orElse(0)
                + (searches.reviews()
                                .verdict(work.now().index())
                                .filter(LevelVerdict::isTrouble)
                                .isPresent()
                        ? 1
                        : 0);
        return count == 0 ? "Problems" : "Problems " + (count > 99 ? "99+" : count);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void update() {
        level = work.document().bind();
        Optional<CheckSummary> checkSummary = work.checks().latest(work.now().key());
        List<Problem> before = accepted;
        accepted = checkSummary.map(CheckSummary::accepted).orElse(List.of());
        List<Problem> problems = Stream.concat(
                        checkSummary.map(CheckSummary::problems).orElse(List.of()).stream(), accepted.stream())
                .toList();
        Optional<LevelVerdict> found = reviews.verdict(work.now().index());
        StatusLabels.showVerdict(verdict, found);
        List<String> open = reviews.findings().stream()
                .filter(Finding::isOpen)
                .map(Finding::title)
                .distinct()
                .limit(2)
                .toList();
        findings.setText(String.join("\n", open) + "\nClick to see these wins in the Solver tab.");
        Layouts.show(findings, !open.isEmpty());
        Layouts.show(verdict.getParent(), found.isPresent());
        empty.setText(
                checkSummary.isEmpty()
                        ? "Checking…"
                        : (found.filter(LevelVerdict::isTrouble).isPresent() ? "No other problems." : "No problems.")
                                + " Errors and warnings show here as you edit.");
        int elsewhere = work.conflicts().elsewhere();
        nextConflict.setText("Next conflict: " + Phrases.count(elsewhere, "other level")
                + (elsewhere == 1 ? " has one" : " have one"));
        Layouts.show(nextConflict, elsewhere > 0);
        if (!problems.equals(list.getItems())
                || !accepted.equals(before)
                || !Identity.same(conflicts, work.conflicts().shown())) {
            conflicts = work.conflicts().shown();
            list.getItems().setAll(problems);
            list.refresh();
        }
    }

    private void point(Problem problem) {
        if (problem.turn().isPresent()) {
            work.playtest().load(null, problem.turn().getAsInt());
            return;
        }
        problem.cell().ifPresent(cell -> {
            work.playtest().setPlaying(false);
            work.document().look(now -> now.withSelection(Selection.NONE).withCursor(cell));
            work.highlighter()
                    .reveal(Highlight.NONE.withCells(
                            Set.of(work.now().selection().cursor())));
        });
        switch (problem.kind()) {
            case UNUSED_LEAVES -> actions.run(ActionId.SHOW_MECHANICS);
            case ID_MISMATCH, DUPLICATE_LEVEL_ID -> actions.run(ActionId.SHOW_LEVEL);
            case BAD_CLAIM, IDLE_CLAIM -> actions.run(ActionId.SHOW_INTENT);
            case OTHER_ROUTE_DIFFERS -> showOtherRoute(problem.entry().orElseThrow());
            case BAD_ROUTE_LETTER -> actions.run(ActionId.TYPE_ROUTE);
            default -> list.getSelectionModel().select(problem);
        }
    }

    private void showNextConflict() {
        work.conflicts().showNext();
    }

    /** Returns Ours and Theirs, if the problem is a merge conflict. */
    private List<Button> sides(Problem problem) {
        int place =
                problem.kind() == Problem.Kind.MERGE_CONFLICT ? problem.entry().orElseThrow() : conflicts.size();
        if (place >= conflicts.size()
                || !problem.message().endsWith(conflicts.get(place).about())) {
            return List.of();
        }
        Conflict conflict = conflicts.get(place);
        List<Button> buttons = new ArrayList<>();
        for (Side side : Side.values()) {
            buttons.add(Styles.styled(
                    Buttons.button(
                            Phrases.capital(side.toString()),
                            () -> work.conflicts().settle(level, conflict, side)),
                    "fix",
                    "take-" + side));
        }
        if (conflict.canTakeBoth()) {
            buttons.add(Styles.styled(
                    Buttons.button("Both, to mend", () -> work.conflicts().settle(level, conflict, null)),
                    "fix",
                    "take-both"));
        }
        return buttons;
    }

    private void showOtherRoute(int place) {
        work.now().fixture().intent().otherRoutes().stream()
                .skip(place)
                .findFirst()
                .filter(other -> other.fault().isEmpty())
                .ifPresent(other -> work.playtest().load(Route.parse(other.route()), Limits.MOVES));
    }

    private final class ProblemCell extends GraphicCell<Problem> {
        private final Label grade = Layouts.rigid(Labels.label("", "state"));
        private final Label message = Labels.paragraph("");
        private final HBox fixes = Layouts.row();
        private final HBox content = new HBox(6, grade, Layouts.grow(new VBox(4, message, fixes)));

        ProblemCell() {
            setOnMouseClicked(event -> {
                if (getItem() != null) {
                    point(getItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            setGraphic(problem == null ? null : content);
            setAccessibleText(problem == null ? null : problem.toString());
            if (problem == null) {
                return;
            }
            boolean meant = accepted.contains(problem);
            grade.setGraphic(Labels.icon(
                    meant ? Feather.CHECK : problem.isError() ? Feather.X_OCTAGON : Feather.ALERT_TRIANGLE));
            Styles.state(grade, "bad", problem.isError());
            Styles.state(grade, "doubtful", !problem.isError() && !meant);
            message.setText((meant ? "Accepted: " : problem.isError() ? "Error: " : "Warning: ") + problem.message());
            setAccessibleText(meant ? message.getText() : problem.toString());
            List<QuickFix> offered = meant
                    ? List.of(new QuickFix(
                            "Warn again",
                            now -> IntentEdits.warnAgain(
                                    now, problem.acceptance().orElseThrow())))
                    : QuickFix.of(problem);
            fixes.getChildren()
                    .setAll(offered.stream()
                            .map(fix -> Styles.styled(
                                    Buttons.button(fix.name(), () -> level.edit(fix.name(), fix.edit())), "fix"))
                            .toList());
            if (Set.of(Problem.Kind.OBSERVATIONS_DIFFER, Problem.Kind.OUTCOME_DIFFERS, Problem.Kind.STEPS_DIFFER)
                            .contains(problem.kind())
                    && actions.isEnabled(ActionId.ACCEPT_CHANGES)) {
                fixes.getChildren()
                        .add(Styles.styled(
                                Buttons.button("Accept the new results", () -> actions.run(ActionId.ACCEPT_CHANGES)),
                                "fix"));
            }
            fixes.getChildren().addAll(sides(problem));
            Layouts.show(fixes, !fixes.getChildren().isEmpty());
        }
    }
}
