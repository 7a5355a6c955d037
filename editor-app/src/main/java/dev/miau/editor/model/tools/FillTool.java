package dev.miau.editor.model.tools;

import dev.miau.editor.model.workspace.DisplayedPosition;
import dev.miau.engine.level.Cell;
import org.jspecify.annotations.Nullable;

/** Fills the adjoining cells that hold the same as the one clicked. */
record FillTool(StampPlacer placer, DisplayedPosition shown) implements BoardTool {
    @Override
    public @Nullable Stroke press(Cell cell, boolean shift) {
        placer.place(placer.document().bind(), "Fill with ", CellShapes.region(cell, shown.position()), cell);
        return null;
    }

    @Override
    public Preview previewAt(Cell cell, boolean shift) {
        return placer.preview(CellShapes.region(cell, shown.position()));
    }
}
