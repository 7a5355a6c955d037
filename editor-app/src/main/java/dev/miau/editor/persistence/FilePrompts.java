package dev.miau.editor.persistence;

import java.nio.file.Path;
import java.util.Optional;

/** What opening and saving have to ask the author. */
public interface FilePrompts {
    /** What to do with unsaved work. */
    enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** What to do when a save would overwrite another program's changes. */
    enum Clash {
        OVERWRITE,
        RELOAD,
        SAVE_AS,
        CANCEL
    }

    Unsaved unsaved(String name);

    Optional<Path> whereToSave(WorldSource origin);

    /** Returns whether to save although the file's comments will be dropped. */
    boolean dropComments(String name);

    Clash changedOnDisk(String name);

    /** Returns whether to try another place. */
    boolean saveFailed(String message);

    void cannotOpen(String message);
}
