package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.persistence.Autosave;
import dev.miau.editor.persistence.DataFolder;
import dev.miau.editor.persistence.FileKeeper;
import dev.miau.editor.persistence.FileWatch;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.persistence.Samples;
import dev.miau.editor.ui.actions.Act;
import dev.miau.editor.ui.actions.Actions;
import dev.miau.editor.ui.controls.CommitField;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.engine.file.PathNames;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;

/** What the File menu does, and the care of the open file between times. */
public final class FileActions {
    private static final int TICK_MILLIS = 1000;

    private final Stage stage;
    private final FileKeeper keeper;
    private final Autosave autosave;
    private final Preferences preferences;
    private final RecoveryOffer recovery;

    /** {@code onQuit} runs once the author has agreed to close, and the recovery copy is gone. */
    public FileActions(
            Workspace work,
            Actions actions,
            Settings settings,
            Stage stage,
            DataFolder data,
            Preferences preferences,
            FilePicker picker,
            Runnable onQuit) {
        this.stage = stage;
        this.preferences = preferences;
        keeper = new FileKeeper(work, new FileQuestions(stage, picker));
        keeper.watchTyping(() -> CommitField.isTypingIn(stage.getScene()));
        autosave = new Autosave(work, keeper, data.recovery());
        Workers.Lane lane = work.workers().lane("export");
        recovery = new RecoveryOffer(stage, keeper, autosave, work.workers().lane("recovery"), data.recovery());
        FileWatch watch = new FileWatch(work, keeper);
        work.workers().every(TICK_MILLIS, () -> {
            autosave.tick();
            watch.look();
        });

        actions.on(Act.NEW_WORLD, keeper::newWorld);
        actions.on(
                Act.OPEN,
                () -> picker.pick(
                                stage, FilePicker.Purpose.OPEN, keeper.origin().path(), "")
                        .ifPresent(keeper::open));
        actions.on(Act.RELOAD, keeper::reloadFromDisk)
                .when(() -> keeper.origin().path() != null);
        keeper.changed().listen(actions::refresh);
        actions.on(Act.RECOVER, () -> recovery.offer(() -> work.notices().tell("There is no unsaved work to recover")));
        actions.on(Act.SAVE, () -> keeper.save(autosave::tick));
        actions.on(Act.SAVE_AS, () -> keeper.saveAs(autosave::tick));
        ImportAction importing = new ImportAction(stage, keeper, work.notices());
        actions.on(
                Act.IMPORT,
                () -> picker.pick(
                                stage,
                                FilePicker.Purpose.IMPORT,
                                keeper.origin().path(),
                                "")
                        .ifPresent(importing::run));
        actions.on(Act.EXPORT, () -> new ExportDialog(work, lane).show(stage, picker, keeper.origin()));
        Workers.Lane drawing = work.workers().lane("image");
        actions.on(
                Act.EXPORT_IMAGE,
                () -> new ImageDialog(work, settings, drawing, stage, picker, keeper.origin()).show());
        actions.on(Act.QUIT, () -> keeper.guard(() -> autosave.end(onQuit)));
        stage.setOnCloseRequest(event -> {
            event.consume();
            actions.run(Act.QUIT);
        });
        // Work that was given up must not be offered again after a crash.
        keeper.changed().listen(autosave::tick);
        keeper.changed()
                .listen(() -> Optional.ofNullable(keeper.origin().path()).ifPresent(preferences::remember));
    }

    public FileKeeper keeper() {
        return keeper;
    }

    public void offerRecovery() {
        recovery.offer(() -> {});
    }

    /** Makes sure of the recovery copy now, as after an unexpected exception. */
    public void secureWork() {
        autosave.tick();
    }

    /** Opens a file that is dropped on the scene. */
    public void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<File> files = event.getDragboard().getFiles();
            event.setDropCompleted(!files.isEmpty());
            files.stream().findFirst().ifPresent(file -> {
                takeTyping();
                keeper.open(Arguments.path(file.getPath()));
            });
        });
    }

    public Menu recentMenu() {
        Menu menu = new Menu("Open recent");
        menu.setId("recent-menu");
        keeper.changed().follow(() -> {
            menu.getItems()
                    .setAll(preferences.recent().stream()
                            .map(path -> item(label(path), () -> keeper.open(path)))
                            .toList());
            menu.setDisable(menu.getItems().isEmpty());
        });
        return menu;
    }

    public Menu samplesMenu() {
        Menu menu = new Menu("Open a copy of a sample");
        menu.setId("samples-menu");
        for (Samples sample : Samples.values()) {
            menu.getItems()
                    .add(item(
                            sample.title(),
                            () -> keeper.open(() -> FileKeeper.Opened.sample(sample), () -> {}, () -> {})));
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
