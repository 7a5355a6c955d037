package dev.miau.editor.model.tools;

import dev.miau.engine.level.Cell;

/** A drag in progress. It makes one step of the history at most. */
interface Stroke {
    /** The pointer is now in this cell, which may be off the grid. */
    void reach(Cell cell);

    /** The button is let go. */
    default void finish() {}

    /** The author gives the drag up, so what it has changed is put back. */
    default void cancel() {}

    default Preview preview() {
        return Preview.NONE;
    }
}
