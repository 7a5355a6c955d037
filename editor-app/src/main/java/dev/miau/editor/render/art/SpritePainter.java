package dev.miau.editor.render.art;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Draws a sprite, written on a square of {@link #SIDE} units in 0xRRGGBB colours, into a box of any size. */
final class SpritePainter {
    static final double SIDE = 100;

    private static final double EDGE = 2.6;
    private static final double HALO = 3.4;

    private final Graphics2D graphics;
    private final AffineTransform toPixels;
    private final double scale;
    private final @Nullable Color halo;

    SpritePainter(Graphics2D graphics, Rectangle2D box) {
        this(graphics, box, null);
    }

    private SpritePainter(Graphics2D graphics, Rectangle2D box, @Nullable Color halo) {
        this.graphics = graphics;
        this.scale = box.getWidth() / SIDE;
        this.toPixels = new AffineTransform(scale, 0, 0, scale, box.getX(), box.getY());
        this.halo = halo;
    }

    /** Returns a painter that draws only a sprite's silhouette, a little enlarged, to go behind the sprite. */
    static SpritePainter halo(Graphics2D graphics, Rectangle2D box, Color color) {
        return new SpritePainter(graphics, box, color);
    }

    /** Returns antialiased graphics that leave strokes where they are put. */
    static Graphics2D graphicsOf(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return graphics;
    }

    /** Covers the whole square. */
    void flood(int rgb) {
        fill(rgb, new Rectangle2D.Double(0, 0, SIDE, SIDE));
    }

    /** Draws a solid part, with the dark edge that keeps it visible on any ground. */
    void body(int rgb, Shape shape) {
        edge(rgb, 0, shape);
        fill(rgb, shape);
    }

    /** Draws a thick line with the same edge as a body. */
    void limb(int rgb, double width, Shape shape) {
        edge(rgb, width, shape);
        line(rgb, width, shape);
    }

    void fill(int rgb, Shape shape) {
        if (halo == null) {
            graphics.setColor(new Color(rgb));
            graphics.fill(toPixels.createTransformedShape(shape));
        }
    }

    void line(int rgb, double width, Shape shape) {
        if (halo == null) {
            stroke(new Color(rgb), width, shape);
        }
    }

    /** Draws a picture in the middle, as large as fits. */
    void picture(BufferedImage picture) {
        double fit = SIDE * scale / Math.max(picture.getWidth(), picture.getHeight());
        BufferedImage sized = PictureSprite.scaled(
                picture, (int) Math.round(picture.getWidth() * fit), (int) Math.round(picture.getHeight() * fit));
        int x = (int) Math.round(toPixels.getTranslateX() + (SIDE * scale - sized.getWidth()) / 2);
        int y = (int) Math.round(toPixels.getTranslateY() + (SIDE * scale - sized.getHeight()) / 2);
        if (halo == null) {
            graphics.drawImage(sized, x, y, null);
            return;
        }
        Graphics2D silhouette = sized.createGraphics();
        silhouette.setComposite(AlphaComposite.SrcIn);
        silhouette.setColor(halo);
        silhouette.fillRect(0, 0, sized.getWidth(), sized.getHeight());
        silhouette.dispose();
        int reach = (int) Math.ceil(HALO * scale);
        for (int way = 0; way < 9; way++) {
            graphics.drawImage(sized, x + reach * (way % 3 - 1), y + reach * (way / 3 - 1), null);
        }
    }

    /** Draws equal dots at the given x, y pairs. */
    void dots(int rgb, double radius, double... points) {
        for (int i = 0; i < points.length; i += 2) {
            fill(rgb, SpriteShapes.circle(points[i], points[i + 1], radius));
        }
    }

    private void edge(int rgb, double width, Shape shape) {
        if (halo == null) {
            stroke(ColorMath.edge(new Color(rgb)), width + 2 * EDGE, shape);
        } else {
            stroke(halo, width + 2 * (EDGE + HALO), shape);
        }
    }

    private void stroke(Color color, double width, Shape shape) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke((float) (width * scale), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(toPixels.createTransformedShape(shape));
    }
}
