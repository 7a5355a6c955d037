package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.records.OpenRecords;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.records.RecordFiles;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Remarks;
import dev.miau.engine.file.PathNames;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.stage.Window;

/** Brings playtest records into the window: from files, from the clipboard or by a drop. */
public final class RecordActions {
    private final Workspace work;
    private final OpenRecords records;
    private final ActionRegistry actions;
    private final Window owner;
    private final Workers.Lane lane;

    /** {@code pick} asks the author for files. */
    public RecordActions(
            Workspace work, OpenRecords records, ActionRegistry actions, Supplier<List<Path>> pick, Window owner) {
        this.work = work;
        this.records = records;
        this.actions = actions;
        this.owner = owner;
        lane = work.workers().lane("read-records");
        actions.on(ActionId.OPEN_RECORDS, () -> open(pick.get()));
        actions.on(ActionId.PASTE_RECORDS, this::paste);
        actions.on(ActionId.CLOSE_RECORDS, records::close).when(() -> records.count() > 0);
        records.changed().listen(actions::refresh);
    }

    public void open(List<Path> files) {
        if (!files.isEmpty()) {
            lane.queue(
                    () -> RecordFiles.Read.of(files.stream()
                            .map(file -> RecordFiles.read(
                                    file, PathNames.of(Objects.requireNonNullElse(file.getFileName(), file))))
                            .toList()),
                    this::arrive);
        }
    }

    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        lane.queue(() -> RecordFiles.parse(text.getBytes(StandardCharsets.UTF_8), "pasted text"), this::arrive);
    }

    private void arrive(RecordFiles.Read read) {
        if (!read.records().isEmpty()) {
            records.add(read.records());
            work.playtest().setPlaying(false);
            actions.run(ActionId.SHOW_PLAYTESTS);
            work.notices().tell("Opened " + Phrases.count(read.records().size(), "playtest record"));
        }
        Remarks.show(
                owner,
                "Playtest records",
                "Refused: " + Phrases.number(read.refusals().size()) + ". Opened: "
                        + Phrases.number(read.records().size()) + ".",
                read.refusals());
    }
}
