package dev.miau.editor.ui.panels.palette;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.edits.NounRename;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.ArtFile;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.persistence.PictureFolder;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.engine.level.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Keeps the look of the nouns in step with the files beside the world, and lets the author choose one. */
public final class LookActions {
    private final Workspace work;
    private final Settings settings;
    private final FileController files;
    private final Workers.Lane lane;
    private ArtFile.Loaded loaded = ArtFile.Loaded.NOTHING;
    private @Nullable ArtFile source;

    private LookActions(Workspace work, Settings settings, FileController files) {
        this.work = work;
        this.settings = settings;
        this.files = files;
        lane = work.workers().lane("art");
    }

    /** Takes a way to ask the author for a PNG, over a given window. */
    public static void bind(
            Workspace work,
            ToolSettings toolSettings,
            ActionRegistry actions,
            Settings settings,
            FileController files,
            Function<Window, Optional<Path>> picker,
            Window window) {
        LookActions looks = new LookActions(work, settings, files);
        files.changed().follow(looks::reload);
        // Pictures are drawn, and pulled, in other windows.
        window.focusedProperty().addListener((property, old, focused) -> {
            if (focused) {
                looks.reload();
            }
        });
        actions.on(
                ActionId.CHOOSE_LOOK,
                () -> looks.ask(window, toolSettings.stamp().name(), picker));
    }

    private void ask(Window owner, String inHand, Function<Window, Optional<Path>> picker) {
        ArtFile file = source;
        if (file == null) {
            work.notices().warn("Looks are kept beside the world's file, so save it first");
            return;
        }
        NavigableSet<String> nouns = NounRename.nouns(work.now().level());
        nouns.addAll(loaded.choices().keySet());
        String first = Words.isNoun(inHand) ? inHand : nouns.isEmpty() ? "MIAU" : nouns.first();
        nouns.add(first);
        LookDialog.ask(owner, settings, nouns, first, loaded, picker).ifPresent(choice -> {
            lane.<Runnable>queue(() -> store(file, choice), Runnable::run);
            reload();
        });
    }

    private Runnable store(ArtFile file, LookDialog.Choice choice) {
        try {
            String look = choice.picture() == null
                    ? choice.sprite()
                    : new PictureFolder(file.folder()).adopt(choice.picture());
            file.choose(choice.noun(), look);
            return () -> work.notices()
                    .tell(choice.noun() + (look == null ? " has its usual look again" : " now looks like " + look)
                            + ". Commit " + ArtFile.NAME + " for your team");
        } catch (IOException failure) {
            return () -> work.notices().warn("The look was not changed: " + failure.getMessage());
        }
    }

    private void reload() {
        ArtFile file =
                Optional.ofNullable(files.origin().path()).map(ArtFile::beside).orElse(null);
        ArtFile.Loaded last = Objects.equals(file, source) ? loaded : ArtFile.Loaded.NOTHING;
        source = file;
        lane.queue(() -> file == null || file.stamp().equals(last.stamp()) ? last : file.load(), next -> {
            if (Objects.equals(file, source) && !next.stamp().equals(loaded.stamp())) {
                loaded = next;
                settings.art.set(next.art());
                next.warnings().stream()
                        .findFirst()
                        .ifPresent(warning -> work.notices()
                                .warn(warning
                                        + (next.warnings().size() > 1
                                                ? ". Edit > Choose a noun's look lists the rest"
                                                : "")));
            }
        });
    }
}
