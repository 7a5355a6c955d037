package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiFunction;

/** Changes each cell that the pointer passes, as it goes, however fast it moves. */
final class TrailStroke implements Stroke {
    private final Document.Gesture gesture;
    private final BiFunction<Snapshot, Set<Cell>, Snapshot> change;
    private final Set<Cell> cells = new LinkedHashSet<>();
    private final Area grid;
    private Cell last;

    TrailStroke(Document document, String name, Cell start, BiFunction<Snapshot, Set<Cell>, Snapshot> change) {
        this.change = change;
        gesture = document.begin(name);
        grid = Area.of(document.now().level());
        last = start;
    }

    @Override
    public void reach(Cell cell) {
        boolean more = cells.addAll(
                CellShapes.line(last, cell).stream().filter(grid::contains).toList());
        last = cell;
        if (more) {
            gesture.update(base -> change.apply(base, cells).withCursor(cell));
        }
    }

    @Override
    public void cancel() {
        gesture.update(base -> base);
    }
}
