package dev.miau.player.page;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;

/** Where the grid lies on the canvas, in its pixels. */
record CanvasView(int cell, double left, double top) {
    /** In the page's points. The words of a stack cannot be read in a smaller cell. */
    private static final int SMALLEST_READABLE = 34;

    private static final int ZOOMED = 44;

    private static final int LARGEST = 96;
    private static final int MARGIN = 4;

    /** Shows the whole level. */
    static CanvasView fitting(Level level, int width, int height, double scale) {
        double room =
                Math.min((width - 2 * MARGIN * scale) / level.width(), (height - 2 * MARGIN * scale) / level.height());
        int cell = (int) Math.max(1, Math.min(LARGEST * scale, room));
        return new CanvasView(
                cell,
                Math.floor((width - cell * level.width()) / 2.0),
                Math.floor((height - cell * level.height()) / 2.0));
    }

    /** Shows cells large enough to read, with a point of the level as near the middle as its edges allow. */
    static CanvasView following(Level level, double x, double y, int width, int height, double scale) {
        int cell = (int) Math.ceil(ZOOMED * scale);
        return new CanvasView(cell, offset(x, level.width(), cell, width), offset(y, level.height(), cell, height));
    }

    boolean isReadable(double scale) {
        return cell >= SMALLEST_READABLE * scale;
    }

    Box box(double x, double y) {
        return new Box(left + x * cell, top + y * cell, cell, cell);
    }

    Cell cellAt(double x, double y) {
        return new Cell((int) Math.floor((x - left) / cell), (int) Math.floor((y - top) / cell));
    }

    private static double offset(double focus, int cells, int cell, int room) {
        double spare = room - cells * cell;
        return Math.floor(spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, room / 2.0 - (focus + 0.5) * cell)));
    }
}
