package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.Shown;
import dev.miau.editor.render.art.Looks;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Empties cells along a drag. */
record EraseTool(Document document, Shown shown, Toolbox toolbox) implements BoardTool {
    @Override
    public Stroke press(Cell cell, boolean shift) {
        Layer layer = toolbox.layer();
        return new TrailStroke(
                document,
                "Erase",
                cell,
                (base, cells) -> ThingEdits.erase(base, thing -> cells.contains(thing.cell()) && layer.has(thing)));
    }

    @Override
    public Preview previewAt(Cell cell, boolean shift) {
        return new Preview(List.of(cell), null, null);
    }

    /** The other button's drag, with any tool. It takes from each cell the thing that was drawn on top when it began. */
    Stroke eraseTop(Cell start) {
        Position position = shown.position();
        Layer layer = toolbox.tool().isFiltered() ? toolbox.layer() : Layer.ALL;
        return new TrailStroke(document, "Erase", start, (base, cells) -> {
            Set<Thing> tops = Collections.newSetFromMap(new IdentityHashMap<>());
            cells.forEach(cell -> Looks.topDown(cell, position).stream()
                    .filter(layer::has)
                    .findFirst()
                    .ifPresent(tops::add));
            return ThingEdits.erase(base, tops::contains);
        });
    }
}
