package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.FoundWin;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.analysis.SolverReport;
import dev.miau.editor.model.analysis.SolverSession;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Route;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** How Solve or Find shortcuts is getting on, and the wins that it has found. */
public final class SolverPanel extends VBox implements Inspector {
    private final Workspace work;
    private final ActionRegistry actions;
    private final SolverSession solverSession;
    private final Label task = Labels.label("", "strong");
    private final Label progress = Labels.label("", "muted", "small");
    private final ProgressIndicator spinner = new ProgressIndicator();
    private final HBox running;
    private final Label summary = Labels.paragraph("");
    private final VBox findings = Layouts.column();
    private final VBox idle;
    private @Nullable SolverReport shown;
    private @Nullable String storedRoute;

    public SolverPanel(Workspace work, SearchServices searches, ActionRegistry actions, Keymap keymap) {
        this.work = work;
        this.actions = actions;
        solverSession = searches.solverSession();
        Styles.named(Styles.styled(this, "column"), "solver", "Solver");
        spinner.setMinSize(18, 18);
        spinner.setMaxSize(18, 18);
        spinner.setAccessibleText("Searching");
        progress.setId("search-progress");
        summary.setId("search-summary");
        running = Layouts.row(
                spinner, Layouts.grow(new VBox(task, progress)), actions.button(ActionId.CANCEL_SEARCH, "Cancel"));
        idle = Layouts.column();
        keymap.changed()
                .follow(() -> idle.getChildren()
                        .setAll(
                                Labels.hint("Solve (" + keymap.mention(ActionId.SOLVE) + ") finds the shortest win."),
                                Labels.hint("Find shortcuts (" + keymap.mention(ActionId.FIND_SHORTCUTS)
                                        + ") looks for a win that is shorter than expectedRoute,"
                                        + " a win in which nothing crumbles, and every other way to win.")));
        getChildren()
                .addAll(
                        running,
                        Layouts.grow(Scrolling.scrolling(
                                Styles.styled(Layouts.column(idle, summary, findings), "inspector"))));
        new Redraw(this::update).after(solverSession.changed());
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        boolean busy = solverSession.isRunning();
        SolverReport report = solverSession.report();
        Layouts.show(running, busy);
        // A spinner that is merely hidden keeps asking for frames.
        spinner.setProgress(busy ? ProgressIndicator.INDETERMINATE_PROGRESS : 0);
        task.setText(solverSession.task());
        progress.setText(solverSession.progress());
        Layouts.show(idle, !busy && report.summary().isEmpty());
        Layouts.show(summary, !report.summary().isEmpty());
        summary.setText(report.summary());
        String stored = work.now().fixture().expected().route();
        if (!Identity.same(report, shown) || !Objects.equals(stored, storedRoute)) {
            shown = report;
            storedRoute = stored;
            findings.getChildren()
                    .setAll(report.findings().stream().map(this::card).toList());
        }
    }

    private Node card(FoundWin finding) {
        Route route = finding.route();
        boolean stored = route.toString().equals(storedRoute);
        boolean shortcut = finding.shortcut() && !stored;
        Label title = Labels.paragraph((shortcut ? "⚠ " : "") + finding.title(), "strong", "title");
        Button show = Styles.styled(
                Buttons.button("Show " + Phrases.count(route.length(), "move"), () -> open(route)),
                "fix",
                "show-finding");
        Tooltips.tip(show, () -> "Run this route on the timeline: " + WordText.quote(route.toString(), 200));
        Node keep = stored
                ? Labels.label("This is the expectedRoute", "muted", "small")
                : Styles.styled(Buttons.button("Keep as expectedRoute", () -> keep(route)), "fix", "keep-finding");
        String changes = finding.ruleChanges().isEmpty()
                ? "It forms and breaks no rule"
                : String.join("\n", finding.ruleChanges());
        VBox card = Styles.styled(
                new VBox(title, Labels.paragraph(changes, "muted", "small"), Layouts.row(show, keep)), "finding");
        Styles.state(card, "doubtful", shortcut);
        return card;
    }

    private void open(Route route) {
        work.playtest().load(route, 0);
        actions.run(ActionId.GO_TO_BOARD);
    }

    private void keep(Route route) {
        work.playtest().load(route, route.length());
        actions.run(ActionId.KEEP_ROUTE);
        actions.run(ActionId.GO_TO_BOARD);
    }
}
