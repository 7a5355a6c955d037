package dev.miau.editor.render.export;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a GIF that loops. Each frame holds only what changed, and is clear elsewhere. */
final class GifWriter {
    private static final String IMAGE_FORMAT = "javax_imageio_gif_image_1.0";

    private final GifPalette palette;
    private final IndexColorModel colors;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam settings = writer.getDefaultWriteParam();
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();

    /** ImageIO's own choice of stream would need a temporary file. */
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(file);

    private boolean begun;

    /** The first frame must be whole, since it gives the file its size and its table of colours. */
    GifWriter(GifPalette palette) {
        this.palette = palette;
        colors = palette.colorModel();
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(out);
    }

    void add(FrameDiff change, int millis) {
        Rectangle box = change.bounds();
        BufferedImage frame = new BufferedImage(box.width, box.height, BufferedImage.TYPE_BYTE_INDEXED, colors);
        byte[] indexes = ((DataBufferByte) frame.getRaster().getDataBuffer()).getData();
        change.forEach((x, y, color) -> indexes[(y - box.y) * box.width + x - box.x] = palette.indexOf(color));
        try {
            if (!begun) {
                writer.prepareWriteSequence(null);
            }
            writer.writeToSequence(new IIOImage(frame, null, metadata(frame, box, millis)), settings);
            begun = true;
            out.flush();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    int size() {
        return file.size();
    }

    byte[] finish() {
        try (out) {
            writer.endWriteSequence();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return file.toByteArray();
    }

    private IIOMetadata metadata(BufferedImage frame, Rectangle box, int millis) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), settings);
        IIOMetadataNode root = new IIOMetadataNode(IMAGE_FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        box.x,
                        "imageTopPosition",
                        box.y,
                        "imageWidth",
                        box.width,
                        "imageHeight",
                        box.height,
                        "interlaceFlag",
                        false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        true,
                        "delayTime",
                        millis / 10,
                        "transparentColorIndex",
                        GifPalette.CLEAR)));
        if (!begun) {
            // This is how a GIF says "loop for ever".
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loop);
        }
        metadata.mergeTree(IMAGE_FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
