package dev.miau.editor.render.export;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;

/** The colour table of a GIF. */
final class GifPalette {
    /** The index of no colour, through which the frame before shows. */
    static final int CLEAR = 0;

    static final int MOST_COLORS = 255;

    private final int[] colors;

    /** The index of each of the 2²⁴ colours, or {@link #CLEAR} until it is first asked for. */
    private final byte[] nearest = new byte[1 << 24];

    GifPalette(int[] colors) {
        this.colors = colors;
    }

    /** Returns the square of how far apart two colours look. The eye is keenest for green. */
    static int distance(int one, int other) {
        int red = ((one >> 16) & 0xff) - ((other >> 16) & 0xff);
        int green = ((one >> 8) & 0xff) - ((other >> 8) & 0xff);
        int blue = (one & 0xff) - (other & 0xff);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }

    byte indexOf(int color) {
        int rgb = color & 0xffffff;
        if (nearest[rgb] == CLEAR) {
            int best = 0;
            for (int i = 1; i < colors.length; i++) {
                if (distance(color, colors[i]) < distance(color, colors[best])) {
                    best = i;
                }
            }
            nearest[rgb] = (byte) (best + 1);
        }
        return nearest[rgb];
    }

    IndexColorModel colorModel() {
        int[] table = new int[MOST_COLORS + 1];
        System.arraycopy(colors, 0, table, 1, colors.length);
        return new IndexColorModel(Byte.SIZE, table.length, table, 0, false, CLEAR, DataBuffer.TYPE_BYTE);
    }
}
