package dev.miau.editor.model.tools;

import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Stretches a line, a rectangle or a box from where the drag began, and acts on it when the drag ends. */
final class ShapeStroke implements Stroke {
    private final Area grid;
    private final Function<Cell, Preview> shape;
    private final BiConsumer<Preview, Cell> action;
    private Cell end;

    ShapeStroke(Level level, Cell start, Function<Cell, Preview> shape, BiConsumer<Preview, Cell> action) {
        this.shape = shape;
        this.action = action;
        grid = Area.of(level);
        end = start;
    }

    @Override
    public void reach(Cell cell) {
        end = grid.clamp(cell);
    }

    @Override
    public void finish() {
        action.accept(preview(), end);
    }

    @Override
    public Preview preview() {
        return shape.apply(end);
    }
}
