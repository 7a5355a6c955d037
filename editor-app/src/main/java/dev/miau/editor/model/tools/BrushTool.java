package dev.miau.editor.model.tools;

import dev.miau.engine.level.Cell;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Places along a drag. With Shift it draws a line: along the drag, or for a click from the last cell painted. */
final class BrushTool implements BoardTool {
    private final StampPlacer placer;
    private @Nullable Cell lastPainted;

    BrushTool(StampPlacer placer) {
        this.placer = placer;
    }

    @Override
    public Stroke press(Cell cell, boolean shift) {
        Cell earlier = Objects.requireNonNullElse(lastPainted, cell);
        return shift
                ? placer.shape("Draw a line of ", cell, end -> CellShapes.line(end.equals(cell) ? earlier : cell, end))
                : new TrailStroke(
                        placer.document(), "Place " + placer.toolSettings().stamp(), cell, placer::paint);
    }

    @Override
    public Preview previewAt(Cell cell, boolean shift) {
        return placer.preview(CellShapes.line(shift && lastPainted != null ? lastPainted : cell, cell));
    }

    @Override
    public void released(Cell cursor) {
        lastPainted = cursor;
    }

    @Override
    public void reset() {
        lastPainted = null;
    }
}
