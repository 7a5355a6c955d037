package dev.miau.editor.render.art;

import dev.miau.engine.level.Thing;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The art and colours that the playtesters' page takes from the editor. */
public final class PageArt {
    /** Sharp in a large cell, or in a small one on a phone's dense screen. */
    private static final int PIXELS = 128;

    private PageArt() {}

    public static BufferedImage sprite(String noun, NounArt art) {
        return CellPainter.paint(AppearanceResolver.plain(Thing.Kind.OBJECT, noun), PIXELS, Theme.DARK, art);
    }

    public static boolean isTerrain(String noun, NounArt art) {
        return art.of(noun).fillsCell();
    }

    /** Returns the colours by the names of the style sheet's variables. */
    public static SortedMap<String, Color> colors(Theme theme) {
        SortedMap<String, Color> colors = new TreeMap<>(Map.of(
                "backdrop",
                theme.backdrop(),
                "floor",
                theme.floor(),
                "grid",
                theme.gridLine(),
                "text",
                theme.text(),
                "muted",
                theme.mutedText(),
                "badge",
                theme.badge(),
                "badge-text",
                theme.badgeText()));
        colors.putAll(Map.of(
                "accent",
                theme.accent(),
                "success",
                theme.success(),
                "warning",
                theme.warning(),
                "danger",
                theme.danger()));
        for (WordStyle style : WordStyle.values()) {
            for (boolean dimmed : List.of(false, true)) {
                String name = style.name().toLowerCase(Locale.ROOT) + (dimmed ? "-dim" : "");
                WordStyle.Inks inks = style.inks(theme, dimmed);
                colors.putAll(
                        Map.of(name + "-fill", inks.fill(), name + "-edge", inks.edge(), name + "-text", inks.text()));
            }
        }
        return colors;
    }
}
