package dev.miau.editor.ui.panels.board;

import dev.miau.editor.render.art.Viewport;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;

/** Which part of the grid shows, and how large. All is in the screen's own pixels. */
final class Camera {
    /** The side of a cell at 100%, in points. */
    private static final double USUAL_CELL = 56;

    private static final double LARGEST_CELL = 192;
    private static final double LARGEST_FITTED_CELL = 84;
    private static final double RULER_MARGIN = 32;
    private static final double MARGIN = 17;

    private Viewport view = new Viewport(1, 0, 0);
    private double wantedCell = 1;
    private boolean fitted = true;
    private int width = 1;
    private int height = 1;
    private double scale = 1;
    private int columns = 1;
    private int rows = 1;

    Viewport view() {
        return view;
    }

    int percent() {
        return (int) Math.round(100 * view.cell() / scale / USUAL_CELL);
    }

    /** Until the author zooms or pans, the level stays fitted to the window. */
    void frame(Level level, int newWidth, int newHeight, double newScale) {
        columns = level.width();
        rows = level.height();
        width = newWidth;
        height = newHeight;
        scale = newScale;
        if (fitted) {
            fit();
        } else {
            place(view.cell(), view.left(), view.top());
        }
    }

    void fit() {
        double lead = RULER_MARGIN * scale;
        double roomX = width - lead - MARGIN * scale;
        double roomY = height - lead - MARGIN * scale;
        int cell = (int) Math.max(1, Math.min(LARGEST_FITTED_CELL * scale, Math.min(roomX / columns, roomY / rows)));
        view = new Viewport(
                cell, (int) (lead + (roomX - cell * columns) / 2), (int) (lead + (roomY - cell * rows) / 2));
        wantedCell = cell;
        fitted = true;
    }

    /** Zooms so that what is at this point stays there. */
    void zoom(double factor, double x, double y) {
        wantedCell = Math.max(1, Math.min(LARGEST_CELL * scale, wantedCell * factor));
        int cell = (int) Math.round(wantedCell);
        double growth = (double) cell / view.cell();
        place(cell, x - (x - view.left()) * growth, y - (y - view.top()) * growth);
    }

    void pan(double dx, double dy) {
        place(view.cell(), view.left() + dx, view.top() + dy);
    }

    /** Pans as little as it takes to show a cell. */
    void reveal(Cell cell) {
        double lead = RULER_MARGIN * scale;
        double dx = Math.max(0, lead - view.x(cell.x())) + Math.min(0, width - view.x(cell.x() + 1));
        double dy = Math.max(0, lead - view.y(cell.y())) + Math.min(0, height - view.y(cell.y() + 1));
        if (!fitted && (dx != 0 || dy != 0)) {
            pan(dx, dy);
        }
    }

    /** Some of the grid always stays in sight, so that it cannot be lost. */
    private void place(int cell, double left, double top) {
        double kept = Math.min(60 * scale, (double) cell * Math.min(columns, rows));
        view = new Viewport(cell, (int) Math.round(Math.max(kept - cell * columns, Math.min(width - kept, left))), (int)
                Math.round(Math.max(kept - cell * rows, Math.min(height - kept, top))));
        fitted = false;
    }
}
