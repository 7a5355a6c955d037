package dev.miau.editor.render.art;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;

/** Inter, which ships with the editor so that pictures are the same on every machine. */
public final class Fonts {
    private Fonts() {}

    /** Returns bold Inter, or the system's bold sans-serif if Inter cannot display the text. */
    public static Font bold(String text, float size) {
        return choose(Bold.INTER, Font.BOLD, text).deriveFont(size);
    }

    /** Returns regular Inter, or the system's sans-serif if Inter cannot display the text. */
    public static Font regular(String text, float size) {
        return choose(Regular.INTER, Font.PLAIN, text).deriveFont(size);
    }

    private static Font choose(Font inter, int style, String text) {
        return inter.canDisplayUpTo(text) < 0 ? inter : new Font(Font.SANS_SERIF, style, 1);
    }

    private static Font load(String file, int style) {
        try (InputStream in = Fonts.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + file)) {
            if (in == null) {
                throw new IllegalStateException(file + " is not on the class path");
            }
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            // Java unpacks a font into the temporary folder, which may be full or read-only.
            return new Font(Font.SANS_SERIF, style, 1);
        }
    }

    // Each weight has its own holder, so it loads once, on first use, whichever thread asks.
    private static final class Bold {
        static final Font INTER = load("Inter-Bold.otf", Font.BOLD);
    }

    private static final class Regular {
        static final Font INTER = load("Inter-Regular.otf", Font.PLAIN);
    }
}
