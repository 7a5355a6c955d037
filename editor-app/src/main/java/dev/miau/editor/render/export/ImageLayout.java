package dev.miau.editor.render.export;

import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.Viewport;
import dev.miau.engine.level.Level;
import java.awt.Rectangle;

/**
 * The layout of a picture: a board with a margin around it, and a caption below.
 *
 * @param columns the level's width
 * @param rows the level's height
 * @param cell the side of a cell, in pixels
 * @param theme the colours
 * @param art the look of the nouns
 */
public record ImageLayout(int columns, int rows, int cell, Theme theme, NounArt art) {
    public static final int SMALLEST_CELL = 4;

    private static final int LARGEST_CELL = 128;
    private static final int USUAL_CELL = 48;
    private static final int USUAL_PNG_SIDE = 4096;
    private static final int USUAL_GIF_SIDE = 1280;

    /** A GIF needs nine bytes for each pixel while it is made, and that has to fit in a heap of 512 MB. */
    private static final int MOST_BOARD_PIXELS = 4096 * 4096;

    private static final int MARGIN = 12;
    private static final int CAPTION = 22;
    private static final int NARROWEST = 320;

    public static ImageLayout of(Level level, int cell, Theme theme, NounArt art) {
        return new ImageLayout(level.width(), level.height(), cell, theme, art);
    }

    /** Returns the size of cell to use when the author names none. */
    public static int usualCell(Level level, ImageFormat format) {
        int side = format == ImageFormat.PNG ? USUAL_PNG_SIDE : USUAL_GIF_SIDE;
        return Math.min(USUAL_CELL, side / Math.max(level.width(), level.height()));
    }

    public static int largestCell(Level level) {
        return Math.min(LARGEST_CELL, (int) Math.sqrt((double) MOST_BOARD_PIXELS / (level.width() * level.height())));
    }

    public int width() {
        return Math.max(scaled(NARROWEST), columns * cell + 2 * scaled(MARGIN));
    }

    public int height() {
        return rows * cell + 2 * scaled(MARGIN) + scaled(CAPTION);
    }

    /** Returns how much lines and the caption grow, so that they still show when a large picture is scaled down. */
    double scale() {
        return Math.max(1, Math.max((double) cell / USUAL_CELL, Math.min(columns, rows) * cell / 1000.0));
    }

    Viewport view() {
        return new Viewport(cell, (width() - columns * cell) / 2, scaled(MARGIN));
    }

    Rectangle caption() {
        int margin = scaled(MARGIN);
        return new Rectangle(margin, margin + rows * cell + margin / 2, width() - 2 * margin, scaled(CAPTION));
    }

    private int scaled(int points) {
        return (int) Math.round(points * scale());
    }
}
