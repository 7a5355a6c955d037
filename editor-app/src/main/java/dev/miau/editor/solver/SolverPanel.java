package dev.miau.editor.solver;

import dev.miau.editor.document.Same;
import dev.miau.editor.explain.Phrases;
import dev.miau.editor.explain.WordText;
import dev.miau.editor.search.Finding;
import dev.miau.editor.search.Investigation;
import dev.miau.editor.search.Report;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Actions;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Inspector;
import dev.miau.editor.ui.Keymap;
import dev.miau.editor.ui.Redraw;
import dev.miau.editor.ui.Ui;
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
    private final Context context;
    private final Investigation investigation;
    private final Label task = Ui.label("", "strong");
    private final Label progress = Ui.label("", "muted", "small");
    private final ProgressIndicator spinner = new ProgressIndicator();
    private final HBox running;
    private final Label summary = Ui.paragraph("");
    private final VBox findings = Ui.column();
    private final VBox idle;
    private @Nullable Report shown;
    private @Nullable String storedRoute;

    public SolverPanel(Context context) {
        this.context = context;
        investigation = context.searches().investigation();
        Ui.named(Ui.styled(this, "column"), "solver", "Solver");
        Actions actions = context.actions();
        spinner.setMinSize(18, 18);
        spinner.setMaxSize(18, 18);
        spinner.setAccessibleText("Searching");
        progress.setId("search-progress");
        summary.setId("search-summary");
        running = Ui.row(spinner, Ui.grow(new VBox(task, progress)), actions.button(Act.CANCEL_SEARCH, "Cancel"));
        idle = Ui.column();
        Keymap keymap = context.keymap();
        keymap.changed()
                .follow(() -> idle.getChildren()
                        .setAll(
                                Ui.hint("Solve (" + keymap.mention(Act.SOLVE) + ") finds the shortest win."),
                                Ui.hint("Find shortcuts (" + keymap.mention(Act.FIND_SHORTCUTS)
                                        + ") looks for a win that is shorter than expectedRoute,"
                                        + " a win in which nothing crumbles, and every other way to win.")));
        getChildren()
                .addAll(running, Ui.grow(Ui.scrolling(Ui.styled(Ui.column(idle, summary, findings), "inspector"))));
        new Redraw(this::update).after(investigation.changed());
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        boolean busy = investigation.isRunning();
        Report report = investigation.report();
        Ui.show(running, busy);
        // A spinner that is merely hidden keeps asking for frames.
        spinner.setProgress(busy ? ProgressIndicator.INDETERMINATE_PROGRESS : 0);
        task.setText(investigation.task());
        progress.setText(investigation.progress());
        Ui.show(idle, !busy && report.summary().isEmpty());
        Ui.show(summary, !report.summary().isEmpty());
        summary.setText(report.summary());
        String stored = context.work().now().fixture().expected().route();
        if (!Same.object(report, shown) || !Objects.equals(stored, storedRoute)) {
            shown = report;
            storedRoute = stored;
            findings.getChildren()
                    .setAll(report.findings().stream().map(this::card).toList());
        }
    }

    private Node card(Finding finding) {
        Route route = finding.route();
        boolean stored = route.toString().equals(storedRoute);
        boolean shortcut = finding.shortcut() && !stored;
        Label title = Ui.paragraph((shortcut ? "⚠ " : "") + finding.title(), "strong", "title");
        Button show = Ui.styled(
                Ui.button("Show " + Phrases.count(route.length(), "move"), () -> open(route)), "fix", "show-finding");
        Ui.tip(show, () -> "Run this route on the timeline: " + WordText.quote(route.toString(), 200));
        Node keep = stored
                ? Ui.label("This is the expectedRoute", "muted", "small")
                : Ui.styled(Ui.button("Keep as expectedRoute", () -> keep(route)), "fix", "keep-finding");
        String changes = finding.ruleChanges().isEmpty()
                ? "It forms and breaks no rule"
                : String.join("\n", finding.ruleChanges());
        VBox card = Ui.styled(new VBox(title, Ui.paragraph(changes, "muted", "small"), Ui.row(show, keep)), "finding");
        Ui.state(card, "doubtful", shortcut);
        return card;
    }

    private void open(Route route) {
        context.playtest().load(route, 0);
        context.actions().run(Act.GO_TO_BOARD);
    }

    private void keep(Route route) {
        context.playtest().load(route, route.length());
        context.actions().run(Act.KEEP_ROUTE);
        context.actions().run(Act.GO_TO_BOARD);
    }
}
