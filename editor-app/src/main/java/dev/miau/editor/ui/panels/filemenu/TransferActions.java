package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.Arrival;
import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.persistence.LevelTransfer;
import dev.miau.editor.persistence.WorldSource;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Remarks;
import dev.miau.engine.file.PathNames;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.stage.Window;

/** Takes levels from another file into the open world, and moves levels out to one. */
final class TransferActions {
    private final Workspace work;
    private final Overview overview;
    private final Window owner;
    private final Workers.Lane lane;
    private final Workers.Lane searching;

    TransferActions(Workspace work, Overview overview, Window owner) {
        this.work = work;
        this.overview = overview;
        this.owner = owner;
        lane = work.workers().lane("transfer");
        searching = work.workers().lane("find levels to import");
    }

    /** A world needs no converting, so its levels are offered to the open one. Anything else goes to {@code otherwise}. */
    void importIfWorld(Path file, Consumer<Path> otherwise) {
        BoundLevel shown = work.document().bind();
        lane.<Runnable>queue(
                () -> {
                    try {
                        List<Fixture> fixtures = WorldFile.read(file).world().fixtures();
                        return () -> offer(shown, file, new LevelTransfer.Levels(fixtures, null));
                    } catch (UnreadableException | OutOfMemoryError noWorld) {
                        return () -> otherwise.accept(file);
                    }
                },
                Runnable::run);
    }

    void importLevels(Path file) {
        BoundLevel shown = work.document().bind();
        lane.<Runnable>queue(
                () -> {
                    try {
                        LevelTransfer.Levels levels = LevelTransfer.read(file);
                        return () -> offer(shown, file, levels);
                    } catch (UnreadableException | OutOfMemoryError refusal) {
                        return () -> Dialogs.tell(owner, "Nothing was imported", FileController.reason(refusal));
                    }
                },
                Runnable::run);
    }

    /** The levels leave this world only once the other file holds them. */
    void send(Path file, WorldSource origin, Map<Integer, Fixture> levels) {
        lane.<Runnable>queue(
                () -> {
                    try {
                        if (ExportDialog.isOpenWorld(file, origin)) {
                            throw new IOException(file + " is the open world. Choose another.");
                        }
                        Arrival arrival = LevelTransfer.append(List.copyOf(levels.values()), file);
                        return () -> remove(levels, file, arrival);
                    } catch (IOException | UnreadableException | OutOfMemoryError refusal) {
                        return () -> Dialogs.tell(owner, "Nothing was moved", FileController.reason(refusal));
                    }
                },
                Runnable::run);
    }

    private void remove(Map<Integer, Fixture> levels, Path file, Arrival arrival) {
        String what = Phrases.count(levels.size(), "level") + " to " + name(file);
        boolean removed = work.document().bind().edit("Move " + what, now -> {
            LevelSetEdits.requireUnchanged(now, levels, "Copied " + what + ", and kept here: changed meanwhile");
            return LevelSetEdits.delete(now, levels.keySet());
        });
        if (removed) {
            Remarks.tellArrival(owner, work.notices(), "Moved " + what + ", which is saved", arrival, List.of());
        }
    }

    private void offer(BoundLevel shown, Path file, LevelTransfer.Levels levels) {
        if (levels.fixtures().isEmpty()) {
            Dialogs.tell(owner, "Nothing was imported", name(file) + " has no levels.");
            return;
        }
        List<Fixture> chosen =
                new ImportLevelsDialog(levels.fixtures(), work.now().world(), searching).ask(owner, name(file));
        if (chosen.isEmpty()) {
            return;
        }
        String count = Phrases.count(chosen.size(), "level");
        overview.receive(shown, "Import " + count, chosen, true)
                .ifPresent(arrival -> Remarks.tellArrival(
                        owner,
                        work.notices(),
                        "Imported " + count + " from " + name(file),
                        arrival,
                        levels.remarksOn(chosen)));
    }

    private static String name(Path file) {
        return PathNames.of(Objects.requireNonNullElse(file.getFileName(), file));
    }
}
