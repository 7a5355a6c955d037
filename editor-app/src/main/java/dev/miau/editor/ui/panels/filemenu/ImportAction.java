package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.model.document.Notices;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.persistence.ImportSummary;
import dev.miau.editor.persistence.WorldSource;
import dev.miau.editor.ui.controls.Remarks;
import dev.miau.engine.file.ImportedFile;
import dev.miau.engine.file.PathNames;
import dev.miau.engine.level.Fixture;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import javafx.stage.Window;

/** Opens a Keke level set or a text board as a new, unsaved world, and says what did not carry over. */
final class ImportAction {
    private final Window owner;
    private final FileController fileController;
    private final Notices notices;

    ImportAction(Window owner, FileController fileController, Notices notices) {
        this.owner = owner;
        this.fileController = fileController;
        this.notices = notices;
    }

    void run(Path file) {
        AtomicReference<ImportedFile> imported = new AtomicReference<>();
        fileController.open(
                () -> {
                    ImportedFile read = ImportedFile.readPartly(file);
                    imported.set(read);
                    return new FileController.Opened(
                            WorldSource.unsaved(ImportSummary.worldName(file)), read.world(), true);
                },
                () -> sumUp(Objects.requireNonNull(imported.get()), file),
                () -> {});
    }

    private void sumUp(ImportedFile imported, Path file) {
        List<Fixture> fixtures = imported.world().fixtures();
        List<String> remarks = ImportSummary.remarks(imported, fixtures).stream()
                .map(remark -> remark.replace(PathNames.of(file) + ": ", ""))
                .toList();
        String tally = ImportSummary.tally(fixtures, imported.leftOut().size());
        notices.tell(tally);
        Remarks.show(owner, "Import", tally, remarks);
    }
}
