package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.persistence.LevelTransfer;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Remarks;
import dev.miau.editor.ui.controls.SystemClipboard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.input.Clipboard;
import javafx.stage.Window;

/** Cut, copy and paste of whole levels, as the JSON of a world. They take their turns on one thread. */
public final class LevelClipboard {
    private final Workspace work;
    private final Overview overview;
    private final Window owner;
    private final Workers.Lane lane;

    public LevelClipboard(Workspace work, Overview overview, Window owner) {
        this.work = work;
        this.overview = overview;
        this.owner = owner;
        lane = work.workers().lane("clipboard");
    }

    public void copy() {
        copy(levels -> work.notices().tell("Copied " + Phrases.count(levels.size(), "level") + " as JSON"));
    }

    public void cut() {
        copy(levels -> {
            String count = Phrases.count(levels.size(), "level");
            boolean done = work.document().bind().edit("Cut " + count, now -> {
                LevelSetEdits.requireUnchanged(now, levels, "Copied " + count + ", and kept here: changed meanwhile");
                return LevelSetEdits.delete(now, levels.keySet());
            });
            if (done) {
                work.notices().tell("Cut " + count + " to the clipboard, as JSON");
            }
        });
    }

    public void paste() {
        BoundLevel shown = work.document().bind();
        lane.<Runnable>queue(
                () -> {
                    // Only now, since a copy before this may still have been under way.
                    String text = lane.onUiAndWait(() -> Objects.requireNonNullElse(
                            Clipboard.getSystemClipboard().getString(), ""));
                    if (!LevelTransfer.isJson(text)) {
                        return () ->
                                work.notices().warn("The clipboard holds no levels. Copy some, or their JSON, first");
                    }
                    try {
                        LevelTransfer.Levels levels = LevelTransfer.parse(text);
                        return () -> add(shown, levels);
                    } catch (UnreadableException | OutOfMemoryError refusal) {
                        return () -> work.notices().warn(FileController.reason(refusal));
                    }
                },
                Runnable::run);
    }

    private void add(BoundLevel shown, LevelTransfer.Levels levels) {
        String count = Phrases.count(levels.fixtures().size(), "level");
        overview.receive(shown, "Paste " + count, levels.fixtures(), false)
                .ifPresent(arrival -> Remarks.tellArrival(
                        owner, work.notices(), "Pasted " + count, arrival, levels.remarksOn(levels.fixtures())));
    }

    private void copy(Consumer<Map<Integer, Fixture>> then) {
        Map<Integer, Fixture> levels = LevelSetEdits.byKey(work.now(), overview.targets());
        lane.<Runnable>queue(
                () -> {
                    try {
                        String json = LevelTransfer.format(List.copyOf(levels.values()));
                        return () -> {
                            SystemClipboard.copy(json);
                            then.accept(levels);
                        };
                    } catch (IOException | OutOfMemoryError refusal) {
                        return () -> work.notices().warn("Nothing was copied: " + FileController.reason(refusal));
                    }
                },
                Runnable::run);
    }
}
