package dev.miau.editor.render.art;

import dev.miau.editor.model.position.Position;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import java.util.Comparator;
import java.util.List;

/** Decides how the things of a position look. */
public final class AppearanceResolver {
    private AppearanceResolver() {}

    public static DrawnThing of(Thing thing, Position position) {
        return new DrawnThing(
                thing.kind(),
                thing.name(),
                position.has(thing, Property.YOU),
                thing.isWord() && !position.reading().isInRule(thing));
    }

    public static CellAppearance of(List<Thing> things, Position position) {
        return new CellAppearance(
                things.stream().map(thing -> of(thing, position)).toList());
    }

    /** Returns the look of a thing on its own, as in the palette. */
    public static CellAppearance plain(Thing.Kind kind, String name) {
        return new CellAppearance(List.of(new DrawnThing(kind, name, false, false)));
    }

    /** Returns a cell's things, from the one drawn on top downward. */
    public static List<Thing> topDown(Cell cell, Position position) {
        Comparator<Thing> drawn = Comparator.comparing(thing -> of(thing, position), CellAppearance.DRAWING_ORDER);
        return position.cells().at(cell).stream()
                .sorted(drawn.thenComparing(Thing::id).reversed())
                .toList();
    }
}
