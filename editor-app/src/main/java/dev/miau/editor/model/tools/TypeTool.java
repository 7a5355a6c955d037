package dev.miau.editor.model.tools;

import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Signal;
import dev.miau.engine.level.Cell;
import org.jspecify.annotations.Nullable;

/** Puts the cursor in a cell, and asks for a line to be typed from there. */
record TypeTool(Document document, Signal typingWanted) implements BoardTool {
    @Override
    public @Nullable Stroke press(Cell cell, boolean shift) {
        document.look(now -> now.withSelection(Selection.at(cell)));
        typingWanted.fire();
        return null;
    }
}
