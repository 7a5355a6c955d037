package dev.miau.editor.ui.window;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Cell;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;

/** The line at the foot of the window: the cell pointed at, the latest notice, and the level's state and size. */
final class StatusLine extends StatusBar {
    private final Workspace work;
    private final ToolController toolController;
    private final SearchServices searches;
    private final Label cell = Layouts.rigid(Labels.label(""));
    private final Label contents = Labels.label("", "muted");
    private final Label notice = Labels.label("", "state");
    private final Label problems = Layouts.rigid(Labels.label("", "state", "link"));
    private final Label verdict = Layouts.rigid(Labels.label("", "state", "link"));
    private final Label size = Layouts.rigid(Labels.label("", "muted"));

    StatusLine(
            Workspace work,
            Overview overview,
            ToolController toolController,
            SearchServices searches,
            ActionRegistry actions,
            Keymap keymap,
            ReadOnlyIntegerProperty zoom) {
        this.work = work;
        this.toolController = toolController;
        this.searches = searches;
        Styles.styled(this, "status-line");
        Label percent = Layouts.rigid(Labels.label("", "muted", "link"));
        percent.textProperty().bind(zoom.asString().concat("%"));
        percent.setOnMouseClicked(event -> actions.run(ActionId.FIT));
        Tooltips.tip(percent, () -> keymap.withKey(ActionId.FIT.label(), ActionId.FIT));
        problems.setOnMouseClicked(event -> actions.run(ActionId.SHOW_PROBLEMS));
        verdict.setId("verdict");
        verdict.setOnMouseClicked(event -> actions.run(ActionId.SHOW_SOLVER));
        Tooltips.tip(
                verdict,
                () -> verdict().map(it -> String.join("\n", it.details())).orElse(""));
        contents.setMaxWidth(260);
        notice.setId("notice");
        Tooltips.tip(notice, notice::getText);
        // A graphic in place of the bar's text, which has no colour of its own for a warning.
        setText("");
        setGraphic(notice);
        getLeftItems().addAll(cell, contents);
        HBox verdictPlace = new HBox(verdict);
        getRightItems().addAll(verdictPlace, problems, size, percent);

        overview.changed()
                .listen(() -> Stream.of(cell, contents, problems, size, percent, verdictPlace)
                        .forEach(part -> Layouts.show(part, !overview.isOpen())));
        PauseTransition fade = new PauseTransition();
        fade.setOnFinished(event -> notice.setText(""));
        work.notices().listen(latest -> {
            notice.setText(
                    (latest.warning() ? "⚠ " : "") + Escapes.line(latest.text().replace('\n', ' ')));
            Styles.state(notice, "doubtful", latest.warning());
            fade.setDuration(Duration.seconds(latest.warning() ? 20 : 8));
            fade.playFromStart();
        });
        new Redraw(this::update)
                .after(
                        toolController.changed(),
                        work.document().changed(),
                        work.checks().changed(),
                        searches.reviews().changed());
    }

    private void update() {
        Cell aim = toolController.aim();
        Snapshot now = work.now();
        cell.setText(aim.toString());
        contents.setText(work.position().stackAt(aim).stream()
                .limit(12)
                .map(thing -> thing.isWord() ? thing.name() : thing.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" + ")));
        size.setText(now.level().width() + " × " + now.level().height());
        StatusLabels.showVerdict(verdict, verdict());
        Optional<CheckSummary> checkSummary = work.checks().latest(now.key());
        long errors = checkSummary.map(CheckSummary::errors).orElse(0L);
        long warnings = checkSummary.map(it -> it.problems().size()).orElse(0) - errors;
        problems.setText(
                errors > 0
                        ? "✗ " + Phrases.count(errors, "error")
                        : warnings > 0 ? "⚠ " + Phrases.count(warnings, "warning") : "");
        Styles.state(problems, "bad", errors > 0);
        Styles.state(problems, "doubtful", errors == 0);
    }

    private Optional<LevelVerdict> verdict() {
        return searches.reviews().verdict(work.now().index());
    }
}
