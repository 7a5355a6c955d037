package dev.miau.editor.ui.controls;

import dev.miau.editor.model.analysis.SearchStatus;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the running search is doing, with Cancel. When none runs, it says why the last one ended early, or takes no room. */
public final class SearchProgress extends VBox {
    private final SearchStatus session;
    private final Label task = Labels.paragraph("", "strong");
    private final Label progress = Labels.paragraph("", "muted", "small");
    private final ProgressIndicator spinner = new ProgressIndicator();
    private final Label ending = Labels.paragraph("", "muted");
    private final HBox running;

    public SearchProgress(SearchStatus session, Button cancel) {
        this.session = session;
        spinner.setMinSize(18, 18);
        spinner.setMaxSize(18, 18);
        spinner.setAccessibleText("Searching");
        progress.setId("search-progress");
        ending.setId("search-summary");
        running = Layouts.row(spinner, Layouts.grow(new VBox(task, progress)), cancel);
        getChildren().addAll(running, ending);
        update();
        new Redraw(this::update).after(session.changed());
    }

    private void update() {
        boolean busy = session.isRunning();
        Layouts.show(this, busy || !session.ending().isEmpty());
        Layouts.show(running, busy);
        Layouts.show(ending, !busy);
        // A spinner that is merely hidden keeps asking for frames.
        spinner.setProgress(busy ? ProgressIndicator.INDETERMINATE_PROGRESS : 0);
        task.setText(session.task());
        progress.setText(session.progress());
        ending.setText(session.ending());
    }
}
