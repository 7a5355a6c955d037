package dev.miau.editor.render.art;

import java.awt.Color;

/** Colour arithmetic. */
final class ColorMath {
    private static final Color SHADOW = new Color(0x1c1424);

    private ColorMath() {}

    /** Returns the opaque colour that lies a share of the way from one colour to another. */
    static Color mix(Color from, Color to, double share) {
        return new Color(
                mix(from.getRed(), to.getRed(), share),
                mix(from.getGreen(), to.getGreen(), share),
                mix(from.getBlue(), to.getBlue(), share));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }

    /** Returns the colour to draw around a fill. */
    static Color edge(Color fill) {
        return mix(fill, SHADOW, 0.62);
    }
}
