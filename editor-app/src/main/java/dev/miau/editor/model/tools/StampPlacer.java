package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.engine.level.Cell;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Places what is chosen in the palette, for the tools that paint. */
record StampPlacer(Document document, ToolSettings toolSettings) {
    Preview preview(List<Cell> cells) {
        return new Preview(cells, toolSettings.stamp(), null);
    }

    /** Returns a drag that shows a shape from its start, and places it when it ends. */
    Stroke shape(String name, Cell start, Function<Cell, List<Cell>> cellsTo) {
        BoundLevel level = document.bind();
        return new ShapeStroke(
                document.now().level(),
                start,
                end -> preview(cellsTo.apply(end)),
                (shape, end) -> place(level, name, shape.cells(), end));
    }

    void place(BoundLevel level, String name, List<Cell> cells, Cell cursor) {
        level.edit(name + toolSettings.stamp(), base -> paint(base, cells).withCursor(cursor));
    }

    Snapshot paint(Snapshot base, Collection<Cell> cells) {
        return ThingEdits.place(
                base.withSelection(Selection.at(base.selection().cursor())),
                cells.stream().map(toolSettings.stamp()::at).toList(),
                toolSettings.isReplacing());
    }
}
