package dev.miau.editor.render.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;

/** Draws a cell too small for art as flat blocks: ground to the edge, words as bars, figures as squares. */
final class BlockPainter {
    private BlockPainter() {}

    static void draw(Graphics2D graphics, CellComposition layers, int pixels, Theme theme) {
        List<Color> ground =
                layers.ground().stream().map(pile -> color(pile, theme)).toList();
        stripes(graphics, ground, new Rectangle(pixels, pixels));

        List<Color> upper = new ArrayList<>();
        layers.figures().stream().filter(pile -> !pile.piece().you()).forEach(pile -> upper.add(color(pile, theme)));
        layers.words().forEach(word -> upper.add(color(word, theme)));
        layers.figures().stream().filter(pile -> pile.piece().you()).forEach(pile -> upper.add(color(pile, theme)));
        int margin = pixels < 4 ? 0 : Math.max(1, pixels / 4);
        int side = layers.words().isEmpty() ? margin : pixels / 7;
        stripes(graphics, upper, new Rectangle(side, margin, pixels - 2 * side, pixels - 2 * margin));
    }

    private static Color color(ObjectGroup pile, Theme theme) {
        Color color = new Color(pile.sprite().rgb());
        // A block has no edge, so a pale one would vanish on the light floor.
        boolean pale = color.getRed() + color.getGreen() + color.getBlue() > 600;
        return theme == Theme.LIGHT && pale ? ColorMath.mix(color, theme.text(), 0.3) : color;
    }

    private static Color color(DrawnThing word, Theme theme) {
        Color color = WordStyle.of(word.name()).inks(theme, false).edge();
        return word.dimmed() ? ColorMath.mix(color, theme.floor(), 0.45) : color;
    }

    /** Shares the box between the colours, or between the last of them if each cannot have a pixel. */
    private static void stripes(Graphics2D graphics, List<Color> colors, Rectangle box) {
        int shown = Math.min(colors.size(), box.width);
        for (int i = 0; i < shown; i++) {
            int from = box.width * i / shown;
            graphics.setColor(colors.get(colors.size() - shown + i));
            graphics.fillRect(box.x + from, box.y, box.width * (i + 1) / shown - from, box.height);
        }
    }
}
