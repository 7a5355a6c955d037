package dev.miau.editor.model.tools;

import dev.miau.engine.level.Cell;
import org.jspecify.annotations.Nullable;

/** What one tool does with the pointer. */
sealed interface BoardTool permits BrushTool, RectangleTool, FillTool, EraseTool, SelectTool, TypeTool {
    /** The main button goes down on a cell. Returns the drag that this begins, or null if the click was all. */
    @Nullable
    Stroke press(Cell cell, boolean shift);

    /** Returns what a click on a cell of the grid would do. */
    default Preview previewAt(Cell cell, boolean shift) {
        return Preview.NONE;
    }

    /** Returns whether a drag may begin beside the grid. */
    default boolean startsOffGrid() {
        return false;
    }

    /** Returns whether Enter only begins a drag, which a second Enter ends. */
    default boolean needsTwoCorners() {
        return false;
    }

    /** A drag that this tool began has ended, with the cursor in this cell. */
    default void released(Cell cursor) {}

    /** Forgets what earlier clicks left behind. */
    default void reset() {}
}
