package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.model.document.Notices;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.persistence.ImportSummary;
import dev.miau.editor.persistence.WorldSource;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.WrappingCell;
import dev.miau.engine.file.ImportedFile;
import dev.miau.engine.file.PathNames;
import dev.miau.engine.level.Fixture;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ListView;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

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
        List<String> remarks = Stream.concat(
                        imported.leftOut().values().stream()
                                .map(why -> ImportSummary.leftOut(why.replace(PathNames.of(file) + ": ", ""))),
                        fixtures.stream()
                                .flatMap(fixture -> imported.remarks(fixture.id()).stream()
                                        .map(remark -> fixture.id() + ": " + remark)))
                .map(remark -> Escapes.line(WordText.quote(remark, 240)))
                .toList();
        String tally = ImportSummary.tally(fixtures, imported.leftOut().size());
        notices.tell(tally);
        if (remarks.isEmpty()) {
            return;
        }
        ListView<String> list =
                Layouts.grow(Styles.named(Styles.styled(new ListView<>(), "lines"), "import-remarks", "Remarks"));
        list.getItems().setAll(remarks);
        list.setCellFactory(view -> new WrappingCell<>() {
            @Override
            protected void updateItem(@Nullable String remark, boolean empty) {
                super.updateItem(remark, empty);
                setText(remark);
            }
        });
        list.setPrefSize(720, 30 * Math.min(10, remarks.size() + 1) + 4);
        Dialogs.unexpected(Dialogs.of(
                        owner, "Import", Layouts.column(Labels.paragraph(tally, "dialog-title"), list), ButtonType.OK))
                .show();
    }
}
