package dev.miau.editor.ui.panels.changes;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.git.Git;
import dev.miau.editor.model.compare.Comparison;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.engine.file.PathNames;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.stage.Window;

/** What the actions that compare do. The saved file and HEAD are read again whenever they may have changed. */
public final class CompareActions {
    private interface Reading {
        WorldFile read(Path file) throws IOException, UnreadableException;
    }

    private final Workspace work;
    private final ActionRegistry actions;
    private final Workers.Lane lane;
    private ActionId source = ActionId.COMPARE_FILE;

    private CompareActions(Workspace work, ActionRegistry actions) {
        this.work = work;
        this.actions = actions;
        lane = work.workers().lane("versions");
    }

    /** Takes a way to ask the author for a world. */
    public static void bind(
            Workspace work,
            ActionRegistry actions,
            FileController files,
            Supplier<Optional<Path>> picker,
            Window window) {
        CompareActions compare = new CompareActions(work, actions);
        Comparison comparison = work.comparison();
        for (ActionId act : List.of(ActionId.COMPARE_SAVED, ActionId.COMPARE_HEAD, ActionId.COMPARE_FILE)) {
            actions.on(
                            act,
                            () -> (act == ActionId.COMPARE_FILE
                                            ? picker.get()
                                            : Optional.ofNullable(files.origin().path()))
                                    .ifPresent(file -> compare.read(act, file, true)))
                    .when(() -> act == ActionId.COMPARE_FILE || files.origin().path() != null)
                    .checked(() -> comparison.isOn() && compare.source == act);
        }
        actions.on(ActionId.STOP_COMPARING, () -> {
                    compare.lane.cancel();
                    comparison.stop();
                })
                .when(comparison::isOn);
        Runnable refresh = () -> Optional.ofNullable(files.origin().path())
                .filter(any -> comparison.isOn() && compare.source != ActionId.COMPARE_FILE && !compare.lane.isBusy())
                .ifPresent(file -> compare.read(compare.source, file, false));
        files.changed().listen(refresh);
        files.changed().listen(actions::refresh);
        // A commit changes no file of ours, and is made in another window.
        window.focusedProperty().addListener((property, old, focused) -> {
            if (focused && compare.source == ActionId.COMPARE_HEAD) {
                refresh.run();
            }
        });
        comparison.changed().listen(actions::refresh);
        work.conflicts().arrived().listen(() -> {
            work.notices().warn("This world has merge conflicts. Settle each under Problems");
            actions.run(ActionId.SHOW_PROBLEMS);
        });
    }

    private void read(ActionId act, Path file, boolean asked) {
        Reading reading = act == ActionId.COMPARE_HEAD ? Git::committed : WorldFile::read;
        String name = switch (act) {
            case COMPARE_HEAD -> "git's HEAD";
            case COMPARE_SAVED -> "the saved file";
            default -> PathNames.of(Objects.requireNonNull(file.getFileName()));
        };
        lane.<Runnable>run(
                () -> {
                    try {
                        World version = reading.read(file).world();
                        return () -> start(act, name, version, asked);
                    } catch (IOException | UnreadableException failure) {
                        return () -> work.notices().warn("Cannot compare with " + name + ": " + failure.getMessage());
                    } catch (OutOfMemoryError full) {
                        return () ->
                                work.notices().warn("Cannot compare with " + name + ": there is too little memory");
                    }
                },
                Runnable::run);
    }

    private void start(ActionId act, String name, World version, boolean asked) {
        if (asked || work.comparison().isOn()) {
            source = act;
            work.comparison().start(name, version);
        }
        if (asked) {
            actions.run(ActionId.SHOW_CHANGES);
        }
    }
}
