package dev.miau.editor.render.art;

import dev.miau.editor.render.art.FigureSlots.Place;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws a cell's objects: the ground, the figures on it, and their counts. */
final class ObjectPainter {
    private final Graphics2D graphics;
    private final int pixels;
    private final Theme theme;

    ObjectPainter(Graphics2D graphics, int pixels, Theme theme) {
        this.graphics = graphics;
        this.pixels = pixels;
        this.theme = theme;
    }

    /** Fills the cell with one terrain, or splits it between two along the diagonal. */
    void ground(List<ObjectGroup> ground) {
        Rectangle cell = new Rectangle(pixels, pixels);
        ObjectGroup first = ground.get(0);
        first.sprite().drawing().accept(new SpritePainter(graphics, cell));
        if (first.piece().you()) {
            // The inner line keeps the blue frame visible on blue water.
            double frame = Math.max(1, Math.round(pixels * 0.04));
            stroke(cell, theme.floor(), 2 * frame + Math.max(2, frame));
            stroke(cell, theme.accent(), 2 * frame);
        }
        if (ground.size() == 1) {
            count(first, cell);
            return;
        }
        AffineTransform toPixels = AffineTransform.getScaleInstance(pixels, pixels);
        texture(ground.get(1).sprite(), cell, toPixels.createTransformedShape(SpriteShapes.path("M1 0 L1 1 0 1 Z")));
        stroke(new Line2D.Double(pixels, 0, 0, pixels), theme.floor(), Math.max(1, pixels * 0.025));
        count(first, new Rectangle(pixels / 2, pixels / 2));
        count(ground.get(1), new Rectangle(0, pixels / 2, pixels, pixels / 2));
    }

    /** Draws the figures in the places; if there are too few, the first place counts the lowest figures. */
    void figures(List<ObjectGroup> figures, List<Place> places) {
        int first = figures.size() > places.size() ? 1 : 0;
        int skipped = figures.size() - places.size();
        for (int i = first; i < places.size(); i++) {
            figure(figures.get(skipped + i), box(places.get(i)));
        }
        for (int i = first; i < places.size(); i++) {
            count(figures.get(skipped + i), box(places.get(i)));
        }
        if (first > 0) {
            int rest = figures.subList(0, skipped + 1).stream()
                    .mapToInt(ObjectGroup::count)
                    .sum();
            Rectangle box = box(places.get(0));
            double height = Math.min(box.height, Math.max(8, badgeHeight(box)));
            badge("+" + rest, new Rectangle2D.Double(box.x + 1, box.getCenterY() - height / 2, box.width - 1, height));
        }
    }

    private Rectangle box(Place place) {
        int side = (int) Math.round(place.side() * pixels);
        return new Rectangle((int) Math.round(place.x() * pixels), (int) Math.round(place.y() * pixels), side, side);
    }

    private void figure(ObjectGroup pile, Rectangle box) {
        Sprite sprite = pile.sprite();
        if (sprite.fillsCell()) {
            swatch(pile, box);
            return;
        }
        if (pile.piece().you()) {
            sprite.drawing().accept(SpritePainter.halo(graphics, box, theme.accent()));
        }
        sprite.drawing().accept(new SpritePainter(graphics, box));
        if (sprite.labelled()) {
            FallbackSprite.label(graphics, sprite.noun(), box);
        }
    }

    private void swatch(ObjectGroup pile, Rectangle box) {
        int margin = (int) Math.round(box.width * 0.12);
        Rectangle tile = new Rectangle(box);
        tile.grow(-margin, -margin);
        Shape shape = SpriteShapes.box(tile.x, tile.y, tile.width, tile.height, tile.width * 0.14);
        if (pile.piece().you()) {
            stroke(shape, theme.accent(), box.width * 0.16);
        }
        stroke(shape, ColorMath.edge(new Color(pile.sprite().rgb())), box.width * 0.07);
        texture(pile.sprite(), tile, shape);
    }

    // A clip would do, but its edge is not antialiased.
    private void texture(Sprite terrain, Rectangle tile, Shape shape) {
        BufferedImage image = new BufferedImage(tile.width, tile.height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D into = SpritePainter.graphicsOf(image);
        terrain.drawing().accept(new SpritePainter(into, new Rectangle(tile.width, tile.height)));
        into.dispose();
        graphics.setPaint(new TexturePaint(image, tile));
        graphics.fill(shape);
    }

    private void count(ObjectGroup pile, Rectangle box) {
        if (pile.count() > 1) {
            String text = "×" + pile.count();
            double height = badgeHeight(box);
            double width = Math.min(pixels - 2, height * (0.4 + 0.45 * text.length()));
            double x = Math.max(1, box.getMaxX() - width - 1);
            badge(text, new Rectangle2D.Double(x, box.y + 1, width, height));
        }
    }

    private double badgeHeight(Rectangle box) {
        double legible = Math.min(9, box.height * 0.6);
        return Math.round(Math.max(legible, Math.min(box.height * 0.5, pixels * 0.2)));
    }

    private void badge(String text, Rectangle2D box) {
        double height = box.getHeight();
        Shape pill = SpriteShapes.box(box.getX(), box.getY(), box.getWidth(), height, height / 2);
        stroke(pill, theme.floor(), Math.max(1, height * 0.12));
        graphics.setColor(theme.badge());
        graphics.fill(pill);
        Rectangle2D inside =
                new Rectangle2D.Double(box.getX() + height * 0.15, box.getY(), box.getWidth() - height * 0.3, height);
        TextFitter.draw(graphics, text, inside, height * 0.78, theme.badgeText());
    }

    private void stroke(Shape shape, Color color, double width) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke((float) width));
        graphics.draw(shape);
    }
}
