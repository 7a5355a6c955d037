package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.persistence.Autosave;
import dev.miau.editor.persistence.DataFolder;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.persistence.FileWatch;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.records.RecordFiles;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.CommitField;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.engine.file.PathNames;
import dev.miau.engine.level.Fixture;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;

/** What the File menu does, and the care of the open file between times. */
public final class FileActions {
    private static final int TICK_MILLIS = 1000;

    private final Stage stage;
    private final FileController fileController;
    private final Autosave autosave;
    private final Preferences preferences;
    private final RecoveryPrompt recovery;

    /** {@code onQuit} runs once the author has agreed to close, and the recovery copy is gone. */
    public FileActions(
            Workspace work,
            Overview overview,
            ActionRegistry actions,
            Settings settings,
            Stage stage,
            DataFolder data,
            Preferences preferences,
            FilePicker picker,
            Runnable onQuit) {
        this.stage = stage;
        this.preferences = preferences;
        fileController = new FileController(work, new FilePromptDialogs(stage, picker));
        fileController.watchTyping(() -> CommitField.isTypingIn(stage.getScene()));
        autosave = new Autosave(work, fileController, data.recovery());
        Workers.Lane lane = work.workers().lane("export");
        recovery = new RecoveryPrompt(
                stage, fileController, autosave, work.workers().lane("recovery"), data.recovery());
        FileWatch watch = new FileWatch(work, fileController);
        work.workers().every(TICK_MILLIS, () -> {
            autosave.tick();
            watch.look();
        });

        actions.on(ActionId.NEW_WORLD, fileController::newWorld);
        actions.on(
                ActionId.OPEN,
                () -> picker.pick(
                                stage,
                                FilePicker.Purpose.OPEN,
                                fileController.origin().path(),
                                "")
                        .ifPresent(fileController::open));
        actions.on(ActionId.RELOAD, fileController::reloadFromDisk)
                .when(() -> fileController.origin().path() != null);
        fileController.changed().listen(actions::refresh);
        actions.on(
                ActionId.RECOVER,
                () -> recovery.offer(() -> work.notices().tell("There is no unsaved work to recover")));
        actions.on(ActionId.SAVE, () -> fileController.save(autosave::tick));
        actions.on(ActionId.SAVE_AS, () -> fileController.saveAs(autosave::tick));
        bindTransfers(work, overview, actions, picker);
        actions.on(
                ActionId.EXPORT,
                () -> new ExportDialog(work, overview.targets(), lane).show(stage, picker, fileController.origin()));
        actions.on(
                ActionId.SHARE,
                () -> new ShareDialog(work, overview.targets(), lane)
                        .show(stage, picker, fileController.origin(), settings.art.get()));
        Workers.Lane drawing = work.workers().lane("image");
        actions.on(
                ActionId.EXPORT_IMAGE,
                () -> new ImageDialog(work, settings, drawing, stage, picker, fileController.origin()).show());
        actions.on(ActionId.QUIT, () -> fileController.guard(() -> autosave.end(onQuit)));
        stage.setOnCloseRequest(event -> {
            event.consume();
            actions.run(ActionId.QUIT);
        });
        // Work that was given up must not be offered again after a crash.
        fileController.changed().listen(autosave::tick);
        fileController
                .changed()
                .listen(() ->
                        Optional.ofNullable(fileController.origin().path()).ifPresent(preferences::remember));
    }

    private void bindTransfers(Workspace work, Overview overview, ActionRegistry actions, FilePicker picker) {
        ImportAction importing = new ImportAction(stage, fileController, work.notices());
        TransferActions transfers = new TransferActions(work, overview, stage);
        Function<FilePicker.Purpose, Optional<Path>> pick =
                purpose -> picker.pick(stage, purpose, fileController.origin().path(), "");
        actions.on(
                ActionId.IMPORT,
                () -> pick.apply(FilePicker.Purpose.IMPORT)
                        .ifPresent(file -> transfers.importIfWorld(file, importing::run)));
        actions.on(
                ActionId.IMPORT_LEVELS,
                () -> pick.apply(FilePicker.Purpose.IMPORT).ifPresent(transfers::importLevels));
        actions.on(ActionId.SEND_LEVELS, () -> {
                    Map<Integer, Fixture> levels = LevelSetEdits.byKey(work.now(), overview.targets());
                    pick.apply(FilePicker.Purpose.SEND)
                            .ifPresent(file -> transfers.send(file, fileController.origin(), levels));
                })
                .when(overview::canRemoveTargets);
    }

    public FileController fileController() {
        return fileController;
    }

    public void offerRecovery() {
        recovery.offer(() -> {});
    }

    /** Makes sure of the recovery copy now, as after an unexpected exception. */
    public void secureWork() {
        autosave.tick();
    }

    /** Opens a world that is dropped on the scene, or hands on playtest records. */
    public void acceptDrops(Scene scene, Consumer<List<Path>> openRecords) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<Path> files = event.getDragboard().getFiles().stream()
                    .map(file -> Arguments.path(file.getPath()))
                    .toList();
            event.setDropCompleted(!files.isEmpty());
            takeTyping();
            if (files.stream().anyMatch(RecordFiles::isNamedAsRecord)) {
                openRecords.accept(files);
            } else {
                files.stream().findFirst().ifPresent(fileController::open);
            }
        });
    }

    public Menu recentMenu() {
        Menu menu = new Menu("Open recent");
        menu.setId("recent-menu");
        fileController.changed().follow(() -> {
            menu.getItems()
                    .setAll(preferences.recent().stream()
                            .map(path -> item(label(path), () -> fileController.open(path)))
                            .toList());
            menu.setDisable(menu.getItems().isEmpty());
        });
        return menu;
    }

    public Menu samplesMenu() {
        Menu menu = new Menu("Open a copy of a sample");
        menu.setId("samples-menu");
        for (SampleWorld sample : SampleWorld.values()) {
            menu.getItems()
                    .add(item(
                            sample.title(),
                            () -> fileController.open(() -> FileController.Opened.sample(sample), () -> {}, () -> {})));
        }
        return menu;
    }

    private static String label(Path path) {
        return PathNames.of(path.getFileName()) + "  —  " + PathNames.of(Objects.requireNonNull(path.getParent()));
    }

    /** A half-typed field is unsaved work too. Actions see to that themselves. */
    private void takeTyping() {
        CommitField.commitFocused(stage.getScene());
    }

    private MenuItem item(String text, Runnable work) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> {
            takeTyping();
            work.run();
        });
        return item;
    }
}
