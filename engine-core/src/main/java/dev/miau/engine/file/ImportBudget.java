package dev.miau.engine.file;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;

/** A letter of an imported file can become a whole thing, so a small file could fill the memory before it is refused. */
final class ImportBudget {
    static final String SPENT = "the world would be past the limit of " + (Limits.FILE_BYTES >> 20)
            + " MiB a file; import fewer levels at a time";

    /** No thing takes less in the standard layout. */
    private static final int BYTES_A_THING = 128;

    private long things;

    /** Counts a level, and returns whether the world could still be saved. */
    boolean allows(Level level) {
        things += level.things().size();
        return things * BYTES_A_THING <= Limits.FILE_BYTES;
    }
}
