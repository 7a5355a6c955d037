package dev.miau.editor.render.art;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;

/** Draws one word as a tile, or a stack of them as bands, on whole pixels. */
final class WordPainter {
    static final int MOST_BANDS = 4;

    private final Graphics2D graphics;
    private final int pixels;
    private final Theme theme;

    WordPainter(Graphics2D graphics, int pixels, Theme theme) {
        this.graphics = graphics;
        this.pixels = pixels;
        this.theme = theme;
    }

    /** Draws the words between two heights, given as shares of the cell. */
    void draw(List<DrawnThing> words, double from, double to) {
        int bands = Math.min(words.size(), MOST_BANDS);
        double margin = Math.max(1, Math.round(pixels * 0.05));
        double gap = Math.floor(pixels * 0.022);
        double top = Math.round(pixels * from);
        double pitch = (pixels - Math.round(pixels * (1 - to)) - top + gap) / bands;
        for (int i = 0; i < bands; i++) {
            double y = Math.round(top + i * pitch);
            double height = Math.round(top + (i + 1) * pitch) - gap - y;
            Rectangle2D place = new Rectangle2D.Double(margin, y, pixels - 2 * margin, height);
            if (i == bands - 1 && words.size() > bands) {
                rest(words.subList(i, words.size()), place);
            } else {
                tile(words.get(i), place);
            }
        }
    }

    private void tile(DrawnThing word, Rectangle2D place) {
        WordStyle style = WordStyle.of(word.name());
        WordStyle.Inks inks = style.inks(theme, word.dimmed());
        Rectangle2D box = style.bounds(place);
        double edge = Math.max(1, Math.round(Math.min(pixels * 0.026, box.getHeight() * 0.06)));
        Shape shape = style.shape(inset(box, edge / 2, edge / 2));
        graphics.setColor(inks.fill());
        graphics.fill(shape);
        // In a thin band the letters touch the edge, so the edge gives way.
        graphics.setColor(isThin(box) ? ColorMath.mix(inks.edge(), inks.fill(), 0.7) : inks.edge());
        graphics.setStroke(new BasicStroke((float) edge, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
        Rectangle2D text = inset(box, edge + pixels * 0.035, padding(box));
        TextFitter.draw(graphics, word.name(), text, largestText(), inks.text());
    }

    private void rest(List<DrawnThing> words, Rectangle2D place) {
        graphics.setColor(theme.badge());
        graphics.fill(WordStyle.NOUN.shape(place));
        Rectangle2D box = inset(place, pixels * 0.04, padding(place));
        String text = "+" + words.size();
        if (words.size() == 2) {
            // Two names often fit beside the count, and then nothing is left to guess.
            String named = words.stream().map(DrawnThing::name).collect(Collectors.joining(" ", text + " ", ""));
            text = TextFitter.lines(named, box, largestText()).equals(List.of(named)) ? named : text;
        }
        TextFitter.draw(graphics, text, box, largestText(), theme.badgeText());
    }

    private static boolean isThin(Rectangle2D band) {
        return band.getHeight() < 9 && band.getWidth() > 2 * band.getHeight();
    }

    private static double padding(Rectangle2D band) {
        return band.getHeight() < 8 ? 0 : band.getHeight() * 0.08;
    }

    private double largestText() {
        return Math.max(8, pixels * 0.29);
    }

    private static Rectangle2D inset(Rectangle2D box, double x, double y) {
        return new Rectangle2D.Double(box.getX() + x, box.getY() + y, box.getWidth() - 2 * x, box.getHeight() - 2 * y);
    }
}
