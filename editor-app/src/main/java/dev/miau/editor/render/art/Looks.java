package dev.miau.editor.render.art;

import dev.miau.editor.model.position.Position;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import java.util.Comparator;
import java.util.List;

/** Decides how the things of a position look. */
public final class Looks {
    private Looks() {}

    public static Piece of(Thing thing, Position position) {
        return new Piece(
                thing.kind(),
                thing.name(),
                position.has(thing, Property.YOU),
                thing.isWord() && !position.reading().isInRule(thing));
    }

    public static CellLook of(List<Thing> things, Position position) {
        return new CellLook(things.stream().map(thing -> of(thing, position)).toList());
    }

    /** Returns the look of a thing on its own, as in the palette. */
    public static CellLook plain(Thing.Kind kind, String name) {
        return new CellLook(List.of(new Piece(kind, name, false, false)));
    }

    /** Returns a cell's things, from the one drawn on top downward. */
    public static List<Thing> topDown(Cell cell, Position position) {
        Comparator<Thing> drawn = Comparator.comparing(thing -> of(thing, position), CellLook.DRAWING_ORDER);
        return position.cells().at(cell).stream()
                .sorted(drawn.thenComparing(Thing::id).reversed())
                .toList();
    }
}
