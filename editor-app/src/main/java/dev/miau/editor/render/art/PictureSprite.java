package dev.miau.editor.render.art;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** Makes a sprite of a team's own picture. */
final class PictureSprite {
    /** A larger picture is scaled down once, so that many fit in memory. */
    private static final int LONGEST_KEPT = 256;

    private PictureSprite() {}

    static Sprite of(String noun, BufferedImage picture) {
        double scale = Math.min(1, (double) LONGEST_KEPT / Math.max(picture.getWidth(), picture.getHeight()));
        BufferedImage kept = scaled(
                picture, (int) Math.round(picture.getWidth() * scale), (int) Math.round(picture.getHeight() * scale));
        long[] sums = new long[4];
        boolean opaque = true;
        for (int pixel : PixelImages.pixels(kept)) {
            opaque &= pixel >>> 24 == 0xff;
            for (int part = 0; part < sums.length; part++) {
                sums[part] += (pixel >>> (8 * part)) & 0xff;
            }
        }
        int rgb = 0;
        for (int part = 0; part < 3; part++) {
            rgb |= (int) Math.min(0xff, 0xff * sums[part] / Math.max(1, sums[3])) << (8 * part);
        }
        return new Sprite(noun, rgb, opaque && kept.getWidth() == kept.getHeight(), false, pen -> pen.picture(kept));
    }

    /** Averages when it shrinks, and keeps the edges of pixel art when it grows. */
    static BufferedImage scaled(BufferedImage picture, int width, int height) {
        BufferedImage result = PixelImages.create(Math.max(1, width), Math.max(1, height));
        Graphics2D graphics = result.createGraphics();
        if (result.getWidth() < picture.getWidth()) {
            graphics.drawImage(
                    picture.getScaledInstance(
                            result.getWidth(), result.getHeight(), java.awt.Image.SCALE_AREA_AVERAGING),
                    0,
                    0,
                    null);
        } else {
            graphics.setRenderingHint(
                    RenderingHints.KEY_INTERPOLATION,
                    width >= 2 * picture.getWidth()
                            ? RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR
                            : RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            graphics.drawImage(picture, 0, 0, result.getWidth(), result.getHeight(), null);
        }
        graphics.dispose();
        return result;
    }
}
