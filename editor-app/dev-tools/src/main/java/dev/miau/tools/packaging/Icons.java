package dev.miau.tools.packaging;

import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.CellPainter;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.export.PngEncoder;
import dev.miau.engine.level.Thing;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;

/** The window's icon, the MIAU sprite, as the file that each system wants. Both containers hold plain PNGs. */
final class Icons {
    private static final int[] ICO_SIZES = {16, 24, 32, 48, 64, 256};
    private static final int ICO_HEADER = 6;
    private static final int ICO_ENTRY = 16;
    private static final Map<String, Integer> ICNS_SIZES =
            new TreeMap<>(Map.of("ic07", 128, "ic08", 256, "ic09", 512, "ic11", 32, "ic12", 64));
    private static final int ICNS_HEADER = 8;

    private Icons() {}

    static byte[] png(int side) {
        return PngEncoder.encode(
                CellPainter.paint(AppearanceResolver.plain(Thing.Kind.OBJECT, "MIAU"), side, Theme.DARK));
    }

    /** For Windows. */
    static byte[] ico() {
        ByteBuffer index =
                ByteBuffer.allocate(ICO_HEADER + ICO_ENTRY * ICO_SIZES.length).order(ByteOrder.LITTLE_ENDIAN);
        index.putShort((short) 0).putShort((short) 1).putShort((short) ICO_SIZES.length);
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        for (int side : ICO_SIZES) {
            byte[] png = png(side);
            // Width and height, where 256 wraps to 0; no palette; one plane of 32 bits.
            index.put((byte) side)
                    .put((byte) side)
                    .putShort((short) 0)
                    .putShort((short) 1)
                    .putShort((short) 32);
            index.putInt(png.length).putInt(index.capacity() + images.size());
            images.writeBytes(png);
        }
        return ByteBuffer.allocate(index.capacity() + images.size())
                .put(index.array())
                .put(images.toByteArray())
                .array();
    }

    /** For macOS. */
    static byte[] icns() {
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        ICNS_SIZES.forEach((type, side) -> images.writeBytes(chunk(type, png(side))));
        return chunk("icns", images.toByteArray());
    }

    private static byte[] chunk(String type, byte[] body) {
        int length = ICNS_HEADER + body.length;
        return ByteBuffer.allocate(length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .putInt(length)
                .put(body)
                .array();
    }
}
