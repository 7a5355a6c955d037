package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.MaximizeRestorer;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ButtonType;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The system's file dialog. */
public final class SystemFilePicker implements FilePicker {
    private @Nullable File lastFolder;

    @Override
    public Optional<Path> pick(Window owner, Purpose purpose, @Nullable Path near, String name) {
        FileChooser chooser = chooser(purpose, near);
        // A level's id is the author's text, and must not steer the path.
        chooser.setInitialFileName(OperatingSystem.current().fileName(name));
        MaximizeRestorer.keep(owner, true);
        File file = purpose.writes() ? chooser.showSaveDialog(owner) : chooser.showOpenDialog(owner);
        MaximizeRestorer.keep(owner, false);
        if (file == null) {
            return Optional.empty();
        }
        lastFolder = file.getParentFile();
        if (!purpose.writes() || file.getName().contains(".")) {
            return Optional.of(Arguments.path(file.getPath()));
        }
        // The system asked only about the name as it was typed.
        Path named = Arguments.path(file.getPath() + "." + purpose.extensions().get(0));
        ButtonType replace = Dialogs.other("Replace");
        boolean free = !Files.exists(named)
                || Dialogs.ask(
                                owner,
                                "Replace " + named.getFileName() + "?",
                                "A file of that name is already there.",
                                ButtonType.CANCEL,
                                replace)
                        .equals(replace);
        return free ? Optional.of(named) : Optional.empty();
    }

    @Override
    public List<Path> pickMany(Window owner, Purpose purpose, @Nullable Path near) {
        MaximizeRestorer.keep(owner, true);
        List<File> files = chooser(purpose, near).showOpenMultipleDialog(owner);
        MaximizeRestorer.keep(owner, false);
        return files == null
                ? List.of()
                : files.stream().map(file -> Arguments.path(file.getPath())).toList();
    }

    private FileChooser chooser(Purpose purpose, @Nullable Path near) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(purpose.title());
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(
                                purpose.kind(),
                                purpose.extensions().stream()
                                        .map(extension -> "*." + extension)
                                        .toList()),
                        new FileChooser.ExtensionFilter("All files", "*"));
        Stream.of(
                        near == null ? null : near.toAbsolutePath().toFile().getParentFile(),
                        lastFolder,
                        new File("").getAbsoluteFile())
                .filter(folder -> folder != null && folder.isDirectory())
                .findFirst()
                .ifPresent(chooser::setInitialDirectory);
        return chooser;
    }
}
