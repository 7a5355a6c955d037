package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.persistence.Autosave;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.persistence.RecoveryCopy;
import dev.miau.editor.persistence.WorldSource;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.engine.file.PathNames;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Window;

/** Offers back the work that an editor left unsaved when it died. */
final class RecoveryPrompt {
    private record Found(RecoveryCopy copy, WorldSource origin, Instant time, boolean fileChanged) {}

    private final Window owner;
    private final FileController fileController;
    private final Autosave autosave;
    private final Workers.Lane lane;
    private final Path root;

    RecoveryPrompt(Window owner, FileController fileController, Autosave autosave, Workers.Lane lane, Path root) {
        this.owner = owner;
        this.fileController = fileController;
        this.autosave = autosave;
        this.lane = lane;
        this.root = root;
    }

    void offer(Runnable ifNone) {
        lane.queue(
                () -> RecoveryCopy.claimLeftBehind(root).stream()
                        .map(copy -> new Found(copy, copy.origin(), copy.time(), copy.isFileChanged()))
                        .toList(),
                found -> {
                    if (found.isEmpty()) {
                        ifNone.run();
                    }
                    boolean restored = false;
                    for (Found one : found) {
                        if (restored) {
                            one.copy().close();
                        } else {
                            restored = ask(one, found.size() - found.indexOf(one) - 1);
                        }
                    }
                });
    }

    private boolean ask(Found found, int older) {
        ButtonType restore = Dialogs.confirm("Restore");
        ButtonType discard = Dialogs.other("Discard");
        String time = DateTimeFormatter.ofPattern("d MMMM, HH:mm:ss", Locale.ENGLISH)
                .format(found.time().atZone(ZoneId.systemDefault()));
        Path file = found.origin().path();
        ButtonType later = new ButtonType("Later", ButtonBar.ButtonData.CANCEL_CLOSE);
        ButtonType answer = Dialogs.interrupt(
                owner,
                "Restore unsaved work on " + WordText.quote(found.origin().name(), 120) + "?",
                "The editor closed before it was saved. This copy is from " + time + ".\n\n"
                        + (file == null
                                ? "It had no file yet."
                                : "It belongs to " + PathNames.of(file) + ", which stays as it is until you save.")
                        + (found.fileChanged() ? " That file has changed since, and may hold newer work." : "")
                        + "\n\n"
                        + (older == 0
                                ? ""
                                : older == 1 ? "There is 1 older copy. " : "There are " + older + " older copies. ")
                        + "What you leave for later is in File > Recover unsaved work.",
                found.fileChanged() ? later : restore,
                discard,
                found.fileChanged() ? restore : later);
        RecoveryCopy copy = found.copy();
        if (answer.equals(restore)) {
            fileController.open(copy::load, () -> autosave.adopt(copy), copy::close);
        } else if (answer.equals(discard)) {
            lane.queue(
                    () -> {
                        copy.delete();
                        return true;
                    },
                    done -> {});
        } else {
            copy.close();
        }
        return answer.equals(restore);
    }
}
