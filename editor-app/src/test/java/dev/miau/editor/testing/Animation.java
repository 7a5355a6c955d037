package dev.miau.editor.testing;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.w3c.dom.Element;

/**
 * A GIF as a viewer shows it, read by ImageIO and not by any code of ours.
 *
 * @param frames each frame laid over those before
 * @param millis how long each shows
 */
public record Animation(List<BufferedImage> frames, List<Integer> millis) {
    /** Reads a file. */
    public static Animation read(Path file) throws IOException {
        return read(Files.readAllBytes(file));
    }

    /** Reads a file's bytes. */
    public static Animation read(byte[] bytes) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(bytes)));
        List<BufferedImage> frames = new ArrayList<>();
        List<Integer> millis = new ArrayList<>();
        for (int index = 0; index < reader.getNumImages(true); index++) {
            Element about = (Element) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
            BufferedImage frame =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_ARGB);
            Graphics2D graphics = frame.createGraphics();
            if (index > 0) {
                graphics.drawImage(frames.get(index - 1), 0, 0, null);
            }
            graphics.drawImage(
                    reader.read(index),
                    number(about, "ImageDescriptor", "imageLeftPosition"),
                    number(about, "ImageDescriptor", "imageTopPosition"),
                    null);
            frames.add(frame);
            millis.add(10 * number(about, "GraphicControlExtension", "delayTime"));
        }
        return new Animation(frames, millis);
    }

    private static int number(Element about, String part, String attribute) {
        return Integer.parseInt(((Element) about.getElementsByTagName(part).item(0)).getAttribute(attribute));
    }
}
