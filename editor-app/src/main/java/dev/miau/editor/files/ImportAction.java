package dev.miau.editor.files;

import dev.miau.editor.document.Notices;
import dev.miau.editor.explain.WordText;
import dev.miau.editor.storage.FileKeeper;
import dev.miau.editor.storage.Imports;
import dev.miau.editor.storage.Origin;
import dev.miau.editor.ui.Dialogs;
import dev.miau.editor.ui.Ui;
import dev.miau.engine.file.ImportedFile;
import dev.miau.engine.level.Fixture;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ListView;
import javafx.stage.Window;

/** Opens a Keke level set or a text board as a new, unsaved world, and says what did not carry over. */
final class ImportAction {
    private final Window owner;
    private final FileKeeper keeper;
    private final Notices notices;

    ImportAction(Window owner, FileKeeper keeper, Notices notices) {
        this.owner = owner;
        this.keeper = keeper;
        this.notices = notices;
    }

    void run(Path file) {
        AtomicReference<ImportedFile> imported = new AtomicReference<>();
        keeper.open(
                () -> {
                    ImportedFile read = ImportedFile.read(file);
                    imported.set(read);
                    return new FileKeeper.Opened(Origin.unsaved(Imports.worldName(file)), read.world(), true);
                },
                () -> sumUp(Objects.requireNonNull(imported.get())),
                () -> {});
    }

    private void sumUp(ImportedFile imported) {
        List<Fixture> fixtures = imported.world().fixtures();
        List<String> remarks = fixtures.stream()
                .flatMap(fixture -> imported.remarks(fixture.id()).stream()
                        .map(remark -> WordText.quote(fixture.id() + ": " + remark, 240)))
                .toList();
        notices.tell(Imports.tally(fixtures));
        if (remarks.isEmpty()) {
            return;
        }
        ListView<String> list = Ui.grow(Ui.named(Ui.styled(new ListView<>(), "lines"), "import-remarks", "Remarks"));
        list.getItems().setAll(remarks);
        list.setFixedCellSize(24);
        list.setPrefSize(600, 24 * Math.min(12, remarks.size() + 1) + 4);
        Dialogs.of(
                        owner,
                        "Import",
                        Ui.column(Ui.paragraph(Imports.tally(fixtures), "dialog-title"), list),
                        ButtonType.OK)
                .show();
    }
}
