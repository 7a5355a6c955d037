package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.workspace.DisplayedPosition;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Thing;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Selects by box, and moves the selection. The arrow keys do so whichever tool is chosen. */
final class SelectTool implements BoardTool {
    private final Document document;
    private final DisplayedPosition shown;
    private final ToolSettings toolSettings;
    private @Nullable Cell boxCorner;
    private Document.@Nullable Gesture nudging;
    private @Nullable Cell nudgedTo;
    private Cell nudge = new Cell(0, 0);

    SelectTool(Document document, DisplayedPosition shown, ToolSettings toolSettings) {
        this.document = document;
        this.shown = shown;
        this.toolSettings = toolSettings;
    }

    @Override
    public Stroke press(Cell cell, boolean shift) {
        return !shift && isSelected(cell) ? move(cell) : box(grid().clamp(cell), shift);
    }

    @Override
    public boolean startsOffGrid() {
        return true;
    }

    @Override
    public void reset() {
        boxCorner = null;
        nudging = null;
    }

    boolean isSelected(Cell cell) {
        return shown.position().cells().at(cell).stream().anyMatch(selection().things()::contains);
    }

    void selectAll() {
        select(grid(), Selection.NONE, selection().cursor());
    }

    /** Moves the selection if there is one, and else the cursor to {@code next}. With Shift it draws a box. */
    void arrow(Move move, Cell next, boolean shift) {
        if (shift) {
            boxCorner = Objects.requireNonNullElse(boxCorner, selection().cursor());
            nudging = null;
            select(Area.between(boxCorner, next), Selection.NONE, next);
            return;
        }
        boxCorner = null;
        if (selection().things().isEmpty()) {
            document.look(now -> now.withCursor(next));
        } else {
            nudge(move);
        }
    }

    private Stroke box(Cell start, boolean adding) {
        Selection kept = adding ? selection() : Selection.NONE;
        return new ShapeStroke(
                document.now().level(),
                start,
                end -> new Preview(List.of(), null, Area.between(start, end)),
                (shape, end) -> select(Area.between(start, end), kept, end));
    }

    private Stroke move(Cell start) {
        Document.Gesture gesture = document.begin("Move");
        return new Stroke() {
            @Override
            public void reach(Cell cell) {
                gesture.update(base ->
                        ThingEdits.moveSelection(base.withCursor(start), cell.x() - start.x(), cell.y() - start.y()));
            }

            @Override
            public void cancel() {
                gesture.update(base -> base);
            }
        };
    }

    /** Selects what is in an area, besides what is kept. */
    private void select(Area area, Selection kept, Cell cursor) {
        Set<Thing> things = new HashSet<>(kept.things());
        document.now().level().things().stream()
                .filter(thing ->
                        area.contains(thing.cell()) && toolSettings.filter().has(thing))
                .forEach(things::add);
        Area box = kept.bounds().map(area::union).orElse(area);
        document.look(now -> now.withSelection(new Selection(things, cursor, things.isEmpty() ? null : box)));
    }

    /** A run of arrow keys is one step of the history, as a drag is. */
    private void nudge(Move move) {
        if (nudging == null || !nudging.isLive() || !selection().cursor().equals(nudgedTo)) {
            nudging = document.begin("Move");
            nudge = new Cell(0, 0);
        }
        Area bounds = Area.around(selection().things()).orElseThrow().plus(move.dx(), move.dy());
        if (grid().union(bounds).equals(grid())) {
            Cell total = nudge.plus(move.dx(), move.dy());
            if (nudging.update(base -> ThingEdits.moveSelection(base, total.x(), total.y()))) {
                nudge = total;
            }
        }
        nudgedTo = selection().cursor();
    }

    private Selection selection() {
        return document.now().selection();
    }

    private Area grid() {
        return Area.of(document.now().level());
    }
}
