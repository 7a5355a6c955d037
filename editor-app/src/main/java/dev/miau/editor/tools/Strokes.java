package dev.miau.editor.tools;

import dev.miau.editor.art.Looks;
import dev.miau.editor.document.BoundLevel;
import dev.miau.editor.document.Document;
import dev.miau.editor.document.Selection;
import dev.miau.editor.document.Snapshot;
import dev.miau.editor.document.Workspace;
import dev.miau.editor.edits.ThingEdits;
import dev.miau.editor.position.Area;
import dev.miau.editor.position.Position;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Starts the stroke of each tool. */
final class Strokes {
    private final Workspace work;
    private final Document document;
    private final Toolbox toolbox;

    Strokes(Workspace work, Toolbox toolbox) {
        this.work = work;
        this.toolbox = toolbox;
        document = work.document();
    }

    Stroke brush(Cell start) {
        return new TrailStroke(document, "Place " + toolbox.stamp(), start, this::paint);
    }

    /** A click draws from {@code earlier}, and a drag from where it began. */
    Stroke line(Cell start, Cell earlier) {
        BoundLevel level = document.bind();
        return new ShapeStroke(
                work.now().level(),
                start,
                end -> ghost(CellShapes.line(end.equals(start) ? earlier : start, end)),
                (shape, end) -> place(level, "Draw a line of ", shape.cells(), end));
    }

    Stroke rectangle(Cell start) {
        BoundLevel level = document.bind();
        return new ShapeStroke(
                work.now().level(),
                start,
                end -> ghost(Area.between(start, end).cells()),
                (shape, end) -> place(level, "Draw a rectangle of ", shape.cells(), end));
    }

    void fill(Cell cell) {
        place(
                document.bind(),
                "Fill with ",
                CellShapes.region(cell, work.shown().position()),
                cell);
    }

    Stroke erase(Cell start) {
        Layer layer = toolbox.layer();
        return new TrailStroke(
                document,
                "Erase",
                start,
                (base, cells) -> ThingEdits.erase(base, thing -> cells.contains(thing.cell()) && layer.has(thing)));
    }

    /** Takes one thing from each cell: the one that was drawn on top when the drag began. */
    Stroke eraseTop(Cell start) {
        Position position = work.shown().position();
        Layer layer = toolbox.tool().paints() || toolbox.tool() == Tool.TYPE ? Layer.ALL : toolbox.layer();
        return new TrailStroke(document, "Erase", start, (base, cells) -> {
            Set<Thing> tops = Collections.newSetFromMap(new IdentityHashMap<>());
            cells.forEach(cell -> Looks.topDown(cell, position).stream()
                    .filter(layer::has)
                    .findFirst()
                    .ifPresent(tops::add));
            return ThingEdits.erase(base, tops::contains);
        });
    }

    Stroke box(Cell start, boolean adding) {
        Selection kept = adding ? work.now().selection() : Selection.NONE;
        return new ShapeStroke(
                work.now().level(),
                start,
                end -> new Preview(List.of(), null, Area.between(start, end)),
                (shape, end) -> select(Area.between(start, end), kept, end));
    }

    Stroke move(Cell start) {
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
    void select(Area area, Selection kept, Cell cursor) {
        Set<Thing> things = new HashSet<>(kept.things());
        work.now().level().things().stream()
                .filter(thing -> area.contains(thing.cell()) && toolbox.layer().has(thing))
                .forEach(things::add);
        Area box = kept.bounds().map(area::union).orElse(area);
        document.look(now -> now.withSelection(new Selection(things, cursor, things.isEmpty() ? null : box)));
    }

    Preview ghost(List<Cell> cells) {
        return new Preview(cells, toolbox.stamp(), null);
    }

    private void place(BoundLevel level, String name, List<Cell> cells, Cell cursor) {
        level.edit(name + toolbox.stamp(), base -> paint(base, cells).withCursor(cursor));
    }

    private Snapshot paint(Snapshot base, Collection<Cell> cells) {
        return ThingEdits.place(
                base.withSelection(Selection.at(base.selection().cursor())),
                cells.stream().map(toolbox.stamp()::at).toList(),
                toolbox.isReplacing());
    }
}
