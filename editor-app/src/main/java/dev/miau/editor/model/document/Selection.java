package dev.miau.editor.model.document;

import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the author is pointing at.
 *
 * @param things the selected things
 * @param cursor the cell that the keyboard and the inspector work on
 * @param box the cells that were boxed to select them, so that a copy keeps its empty margins
 */
public record Selection(
        Set<Thing> things, Cell cursor, @Nullable Area box) {
    public static final Selection NONE = at(new Cell(0, 0));

    public Selection {
        things = Set.copyOf(things);
    }

    public static Selection at(Cell cursor) {
        return new Selection(Set.of(), cursor, null);
    }

    public Selection withCursor(Cell cell) {
        return new Selection(things, cell, box);
    }

    /** Returns the area of the box and the things together. */
    public Optional<Area> bounds() {
        return Stream.concat(Area.around(things).stream(), Stream.ofNullable(box))
                .reduce(Area::union);
    }

    /** Drops what the level does not have. */
    Selection within(Level level) {
        Area grid = Area.of(level);
        Set<Thing> left = things.isEmpty()
                ? things
                : level.things().stream().filter(things::contains).collect(Collectors.toSet());
        boolean boxFits = box != null && grid.union(box).equals(grid);
        return new Selection(left.size() == things.size() ? things : left, grid.clamp(cursor), boxFits ? box : null);
    }
}
