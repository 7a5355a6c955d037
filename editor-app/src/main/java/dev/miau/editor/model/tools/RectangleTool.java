package dev.miau.editor.model.tools;

import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import java.util.List;

/** Fills a box, from corner to corner. */
record RectangleTool(StampPlacer placer) implements BoardTool {
    @Override
    public Stroke press(Cell cell, boolean shift) {
        return placer.shape(
                "Draw a rectangle of ", cell, end -> Area.between(cell, end).cells());
    }

    @Override
    public Preview previewAt(Cell cell, boolean shift) {
        return placer.preview(List.of(cell));
    }

    @Override
    public boolean needsTwoCorners() {
        return true;
    }
}
