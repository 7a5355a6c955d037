package dev.miau.editor.render.export;

import java.awt.image.BufferedImage;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes the bytes of PNG files. */
public final class PngEncoder {
    private PngEncoder() {}

    public static byte[] of(Frame frame, ImageLayout sheet) {
        return encode(withoutAlpha(new FramePainter(sheet).paint(frame)));
    }

    public static byte[] encode(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // ImageIO's own choice of stream would need a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** Shares the pixels, of which there may be too many to copy. */
    private static BufferedImage withoutAlpha(BufferedImage image) {
        DirectColorModel rgb = new DirectColorModel(24, 0xff0000, 0xff00, 0xff);
        WritableRaster raster = Raster.createPackedRaster(
                image.getRaster().getDataBuffer(),
                image.getWidth(),
                image.getHeight(),
                image.getWidth(),
                rgb.getMasks(),
                null);
        return new BufferedImage(rgb, raster, false, null);
    }
}
