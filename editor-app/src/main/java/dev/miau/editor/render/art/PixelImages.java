package dev.miau.editor.render.art;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Images in the one pixel format that Java2D and JavaFX can share. */
public final class PixelImages {
    private PixelImages() {}

    public static BufferedImage create(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    /** Returns the image's own pixels, not a copy. */
    public static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** Returns graphics that draw smoothly. */
    public static Graphics2D graphics(BufferedImage image) {
        return SpritePainter.graphicsOf(image);
    }
}
