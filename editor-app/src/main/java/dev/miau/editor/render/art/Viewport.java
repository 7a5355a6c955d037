package dev.miau.editor.render.art;

import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.rules.Span;
import java.awt.Rectangle;

/**
 * Where a grid lies in an image. All is in whole pixels, so that tiles are copied and never scaled.
 *
 * @param cell the side of a cell
 * @param left where column 0 begins
 * @param top where row 0 begins
 */
public record Viewport(int cell, int left, int top) {
    public int x(int column) {
        return left + column * cell;
    }

    public int y(int row) {
        return top + row * cell;
    }

    public Cell cellAt(double x, double y) {
        return new Cell((int) Math.floor((x - left) / cell), (int) Math.floor((y - top) / cell));
    }

    public Rectangle bounds(Area area) {
        return new Rectangle(x(area.left()), y(area.top()), area.width() * cell, area.height() * cell);
    }

    public Rectangle bounds(Span span) {
        return bounds(Area.between(span.start(), span.end()));
    }

    /** Returns the level's cells that show in an image of this size. It may have a negative width or height. */
    public Area visible(Level level, int width, int height) {
        Cell first = cellAt(0, 0);
        Cell last = cellAt(width - 1, height - 1);
        return new Area(
                Math.max(0, first.x()),
                Math.max(0, first.y()),
                Math.min(level.width() - 1, last.x()),
                Math.min(level.height() - 1, last.y()));
    }
}
