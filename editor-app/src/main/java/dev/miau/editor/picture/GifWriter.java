package dev.miau.editor.picture;

import java.awt.Rectangle;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lays out a GIF89a file that loops. Each frame holds only what changed, and is clear elsewhere. */
final class GifWriter {
    private static final int GLOBAL_TABLE_OF_256 = 0xf7;
    private static final int EXTENSION = 0x21;
    private static final int APPLICATION = 0xff;
    private static final int GRAPHIC_CONTROL = 0xf9;
    private static final int KEEP_FRAME_AND_USE_CLEAR = 0b101;
    private static final int IMAGE = 0x2c;
    private static final int TRAILER = 0x3b;
    private static final int LONGEST_BLOCK = 255;

    private final Palette palette;
    private final byte[] indexes;
    private final Lzw lzw = new Lzw();
    private final ByteArrayOutputStream part = new ByteArrayOutputStream();

    /** One growing array would for a moment need three times the file's size. */
    private final List<byte[]> parts = new ArrayList<>();

    private int size;

    GifWriter(int width, int height, Palette palette) {
        this.palette = palette;
        indexes = new byte[width * height];
        part.writeBytes("GIF89a".getBytes(StandardCharsets.US_ASCII));
        shorts(width, height);
        bytes(GLOBAL_TABLE_OF_256, 0, 0);
        part.writeBytes(palette.table());
        // This is how a GIF says "loop for ever".
        bytes(EXTENSION, APPLICATION, 11);
        part.writeBytes("NETSCAPE2.0".getBytes(StandardCharsets.US_ASCII));
        bytes(3, 1, 0, 0, 0);
    }

    void add(Change change, int millis) {
        Rectangle box = change.bounds();
        int count = box.width * box.height;
        Arrays.fill(indexes, 0, count, (byte) Palette.CLEAR);
        change.forEach((x, y, color) -> indexes[(y - box.y) * box.width + x - box.x] = palette.indexOf(color));
        bytes(EXTENSION, GRAPHIC_CONTROL, 4, KEEP_FRAME_AND_USE_CLEAR);
        shorts(millis / 10);
        bytes(Palette.CLEAR, 0, IMAGE);
        shorts(box.x, box.y, box.width, box.height);
        bytes(0, Lzw.INDEX_BITS);
        byte[] packed = lzw.compress(indexes, count);
        for (int from = 0; from < packed.length; from += LONGEST_BLOCK) {
            int length = Math.min(LONGEST_BLOCK, packed.length - from);
            part.write(length);
            part.write(packed, from, length);
        }
        part.write(0);
        endPart();
    }

    int size() {
        return size;
    }

    byte[] finish() {
        part.write(TRAILER);
        endPart();
        ByteBuffer file = ByteBuffer.wrap(new byte[size]);
        parts.forEach(file::put);
        return file.array();
    }

    private void endPart() {
        parts.add(part.toByteArray());
        size += part.size();
        part.reset();
    }

    private void bytes(int... values) {
        Arrays.stream(values).forEach(part::write);
    }

    private void shorts(int... values) {
        Arrays.stream(values).forEach(value -> bytes(value, value >> 8));
    }
}
