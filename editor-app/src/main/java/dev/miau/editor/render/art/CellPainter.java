package dev.miau.editor.render.art;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws a cell, sharing out its room so that no piece hides another. */
public final class CellPainter {
    /** The most words that a cell shows. Of more, the last band is a count. */
    public static final int MOST_BANDS = WordPainter.MOST_BANDS;

    private static final int SMALLEST_DRAWN = 10;
    private static final double MARGIN = 0.05;

    private CellPainter() {}

    /**
     * Returns a new square, premultiplied image of the cell, transparent where the floor shows.
     *
     * @param pixels the length of its side, from 1 up
     */
    public static BufferedImage paint(CellAppearance look, int pixels, Theme theme, NounArt art) {
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = SpritePainter.graphicsOf(image);
        try {
            if (pixels < SMALLEST_DRAWN) {
                BlockPainter.draw(graphics, CellComposition.of(look, art), pixels, theme);
            } else {
                draw(graphics, CellComposition.of(look, art), pixels, theme);
            }
        } finally {
            graphics.dispose();
        }
        return image;
    }

    /** Does the same with the bundled art alone. */
    public static BufferedImage paint(CellAppearance look, int pixels, Theme theme) {
        return paint(look, pixels, theme, NounArt.BUNDLED);
    }

    private static void draw(Graphics2D graphics, CellComposition layers, int pixels, Theme theme) {
        ObjectPainter objects = new ObjectPainter(graphics, pixels, theme);
        WordPainter words = new WordPainter(graphics, pixels, theme);
        List<ObjectGroup> figures = layers.figures();
        int bands = Math.min(layers.words().size(), WordPainter.MOST_BANDS);
        if (!layers.ground().isEmpty()) {
            objects.ground(layers.ground());
        }
        if (bands > 0 && !figures.isEmpty()) {
            // Words keep the full width, which their text needs, and the figures stand below them.
            double split = 0.26 + 0.12 * bands;
            words.draw(layers.words(), MARGIN, split);
            objects.figures(figures, FigureSlots.row(figures.size(), split - 0.02));
        } else if (bands > 0) {
            double margin = layers.ground().isEmpty() ? MARGIN : 0.24 - 0.04 * bands;
            words.draw(layers.words(), margin, 1 - margin);
        } else if (!figures.isEmpty()) {
            objects.figures(
                    figures,
                    layers.ground().isEmpty() ? FigureSlots.spread(figures.size()) : FigureSlots.onGround(figures));
        }
    }
}
