package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.DisplayedPosition;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Empties cells along a drag. */
record EraseTool(Document document, DisplayedPosition shown, ToolSettings toolSettings) implements BoardTool {
    @Override
    public Stroke press(Cell cell, boolean shift) {
        ThingFilter filter = toolSettings.filter();
        return new TrailStroke(
                document,
                "Erase",
                cell,
                (base, cells) -> ThingEdits.erase(base, thing -> cells.contains(thing.cell()) && filter.has(thing)));
    }

    @Override
    public Preview previewAt(Cell cell, boolean shift) {
        return new Preview(List.of(cell), null, null);
    }

    /** The other button's drag, with any tool. It takes from each cell the thing that was drawn on top when it began. */
    Stroke eraseTop(Cell start) {
        Position position = shown.position();
        ThingFilter filter = toolSettings.tool().isFiltered() ? toolSettings.filter() : ThingFilter.ALL;
        return new TrailStroke(document, "Erase", start, (base, cells) -> {
            Set<Thing> tops = Collections.newSetFromMap(new IdentityHashMap<>());
            cells.forEach(cell -> AppearanceResolver.topDown(cell, position).stream()
                    .filter(filter::has)
                    .findFirst()
                    .ifPresent(tops::add));
            return ThingEdits.erase(base, tops::contains);
        });
    }
}
