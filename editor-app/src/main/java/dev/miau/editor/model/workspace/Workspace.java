package dev.miau.editor.model.workspace;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.analysis.BackgroundChecker;
import dev.miau.editor.model.analysis.MobilityTracker;
import dev.miau.editor.model.compare.Comparison;
import dev.miau.editor.model.compare.Conflicts;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.position.Position;
import java.util.concurrent.Executor;

/** The open world and all that follows from it. This is what the views are given. */
public record Workspace(
        Document document,
        Playtest playtest,
        DisplayedPosition shown,
        BackgroundChecker checks,
        MobilityTracker mobility,
        Comparison comparison,
        Conflicts conflicts,
        Highlighter highlighter,
        Notices notices,
        Workers workers) {
    /** Makes a workspace with a blank world. Background work reports back through {@code ui}. */
    public static Workspace create(Executor ui) {
        Workers workers = new Workers(ui);
        Notices notices = new Notices();
        Document document = new Document(notices);
        Playtest playtest = new Playtest(document, notices, workers);
        DisplayedPosition shown = new DisplayedPosition(document, playtest, workers);
        return new Workspace(
                document,
                playtest,
                shown,
                new BackgroundChecker(document, workers),
                new MobilityTracker(document, notices, workers),
                new Comparison(document, workers),
                new Conflicts(document, workers),
                new Highlighter(shown),
                notices,
                workers);
    }

    /** Returns the position on the board. */
    public Position position() {
        return shown.position();
    }

    public Snapshot now() {
        return document.now();
    }
}
