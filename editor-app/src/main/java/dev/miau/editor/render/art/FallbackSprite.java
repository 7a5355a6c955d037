package dev.miau.editor.render.art;

import static dev.miau.editor.render.art.SpriteShapes.circle;
import static dev.miau.editor.render.art.SpriteShapes.pair;
import static dev.miau.editor.render.art.SpriteShapes.path;
import static dev.miau.editor.render.art.SpriteShapes.union;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.UUID;

/** The look of a noun with no art: a crest in a shape and colours drawn from its name, with its initial and name. */
final class FallbackSprite {
    private static final double SMALLEST_NAMED = 27;
    private static final Color INK = new Color(0x201a2b);

    private FallbackSprite() {}

    static Sprite sprite(String noun) {
        // A digest sets similar names far apart, and Random's sequence is the same on every Java.
        UUID digest = UUID.nameUUIDFromBytes(noun.getBytes(StandardCharsets.UTF_8));
        Random random = new Random(digest.getLeastSignificantBits());
        float hue = random.nextFloat();
        float saturation = 0.38f + 0.2f * random.nextFloat();
        int main = Color.HSBtoRGB(hue, saturation, 0.92f);
        int second = Color.HSBtoRGB(hue + 0.12f * (random.nextFloat() - 0.5f), saturation - 0.2f, 1);
        int outline = random.nextInt(6);
        int division = random.nextInt(4);
        return new Sprite(noun, main, false, true, pen -> {
            Area part = new Area(division(division));
            part.intersect(new Area(outline(outline)));
            pen.body(main, outline(outline));
            pen.fill(second, part);
        });
    }

    /** Writes on a crest that has been drawn in the box. */
    static void label(Graphics2D graphics, String noun, Rectangle2D box) {
        double unit = box.getWidth() / SpritePainter.SIDE;
        AffineTransform toPixels = new AffineTransform(unit, 0, 0, unit, box.getX(), box.getY());
        String initial = TextFitter.initial(noun);
        if (box.getWidth() < SMALLEST_NAMED) {
            TextFitter.draw(graphics, initial, part(toPixels, 22, 24, 56, 54), 52 * unit, INK);
            return;
        }
        TextFitter.draw(graphics, initial, part(toPixels, 28, 23, 44, 38), 36 * unit, INK);
        Color ribbon = ColorMath.mix(new Color(sprite(noun).rgb()), INK, 0.68);
        graphics.setColor(ribbon);
        graphics.fill(toPixels.createTransformedShape(path("M1 62 L99 62 94 75 99 88 1 88 6 75 Z")));
        TextFitter.draw(graphics, noun, part(toPixels, 9, 62, 82, 26), Math.max(19 * unit, 7), Color.WHITE);
    }

    private static Rectangle2D part(AffineTransform toPixels, double x, double y, double width, double height) {
        return toPixels.createTransformedShape(new Rectangle2D.Double(x, y, width, height))
                .getBounds2D();
    }

    // None is a box, a disc or an octagon, which are the shapes of words.
    private static Shape outline(int choice) {
        return switch (choice) {
            case 0 -> path("M50 9 Q66 19 84 18 L84 52 Q82 80 50 93 Q18 80 16 52 L16 18 Q34 19 50 9 Z");
            case 1 -> path("M50 7 L91 50 50 93 9 50 Z");
            case 2 -> path("M50 8 L90 42 80 42 80 84 20 84 20 42 10 42 Z");
            case 3 -> union(circle(50, 30, 21), circle(50, 70, 21), pair(circle(31, 49, 21)), circle(50, 50, 20));
            case 4 -> path("M50 7 C62 22 84 36 84 59 C84 102 16 102 16 59 C16 36 38 22 50 7 Z");
            default -> path("M16 14 L34 24 50 9 66 24 84 14 80 72 50 93 20 72 Z");
        };
    }

    private static Shape division(int choice) {
        return switch (choice) {
            case 0 -> path("M0 0 L50 0 50 100 0 100 Z");
            case 1 -> path("M0 0 L92 0 0 92 Z");
            case 2 -> path("M0 0 L50 0 50 100 100 100 100 44 0 44 Z");
            default -> path("M34 0 L66 0 66 100 34 100 Z");
        };
    }
}
