package dev.miau.editor.ui.window;

import dev.miau.editor.persistence.DataFolder;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.PathNames;
import dev.miau.engine.file.UnreadableException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What is read from disk to fill the window. It is prepared in the background.
 *
 * @param data the editor's own folder
 * @param preferences as they were left
 * @param opened the world to show
 * @param refusal why the file asked for is not that world, or null
 */
public record StartupData(
        DataFolder data,
        Preferences preferences,
        FileController.Opened opened,
        @Nullable String refusal) {
    /** Opens the file asked for, or else the one last open, or else a sample. */
    public static StartupData prepare(DataFolder data, Preferences preferences, @Nullable Path file) {
        Path wanted = file != null
                ? file
                : preferences.recent().stream()
                        .findFirst()
                        .filter(AtomicFiles::isFile)
                        .orElse(null);
        String refusal = null;
        if (wanted != null) {
            try {
                return new StartupData(data, preferences, FileController.Opened.file(wanted), null);
            } catch (UnreadableException failure) {
                refusal = failure.getMessage();
            } catch (OutOfMemoryError full) {
                // The file last open must not keep the editor from ever starting again.
                refusal = PathNames.of(wanted) + ": " + FileController.NO_MEMORY;
            }
        }
        return new StartupData(data, preferences, FileController.Opened.sample(SampleWorld.FIRST_STEPS), refusal);
    }
}
