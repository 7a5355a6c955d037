package dev.miau.engine.level;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A grid and the things on it, as they stand before the first move.
 *
 * @param id the level's name in commands and messages
 * @param title its name for people
 * @param width the number of columns, 1 to {@link Limits#SIDE}
 * @param height the number of rows, 1 to {@link Limits#SIDE}
 * @param things the file's {@code objects}, in the file's order, which never affects an outcome
 * @param mechanics the declared mechanics
 * @param extras what else its file said
 */
public record Level(
        String id,
        @Nullable String title,
        int width,
        int height,
        List<Thing> things,
        List<Mechanic> mechanics,
        Extras extras) {
    /**
     * Copies the lists.
     *
     * @throws IllegalArgumentException if a side is out of range
     */
    public Level {
        if (width < 1 || height < 1 || width > Limits.SIDE || height > Limits.SIDE) {
            throw new IllegalArgumentException("a grid of " + width + " × " + height
                    + " is outside the limit of 1 × 1 to " + Limits.SIDE + " × " + Limits.SIDE + " cells");
        }
        things = List.copyOf(things);
        mechanics = List.copyOf(mechanics);
    }

    /** Returns a level with nothing on it. */
    public static Level empty(String id, int width, int height) {
        return new Level(id, null, width, height, List.of(), List.of(), Extras.NONE);
    }

    /** Returns whether the cell is on the grid. */
    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width && cell.y() < height;
    }

    /** Returns the FRAIL mechanic, if the level declares it. */
    public Optional<Mechanic.Frail> frail() {
        for (Mechanic mechanic : mechanics) {
            if (mechanic instanceof Mechanic.Frail frail) {
                return Optional.of(frail);
            }
        }
        return Optional.empty();
    }

    /** Returns this level with other things. */
    public Level withThings(List<Thing> newThings) {
        return new Level(id, title, width, height, newThings, mechanics, extras);
    }

    /** Returns this level with other mechanics. */
    public Level withMechanics(List<Mechanic> newMechanics) {
        return new Level(id, title, width, height, things, newMechanics, extras);
    }

    /** Returns this level on another grid. The things stay where they are, on it or not. */
    public Level withSize(int newWidth, int newHeight) {
        return new Level(id, title, newWidth, newHeight, things, mechanics, extras);
    }

    Level withNames(String newId, @Nullable String newTitle) {
        return new Level(newId, newTitle, width, height, things, mechanics, extras);
    }
}
