package dev.miau.editor.render.art;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Fits bold text into a box: narrows and shrinks it, then wraps it, then cuts it short. Sizes are in pixels. */
final class TextFitter {
    private static final double SMALLEST_LEGIBLE = 5.5;
    private static final double NARROWEST = 0.78;
    private static final double CAP_HEIGHT = 0.727;
    private static final double LINE_HEIGHT = 1.05;
    private static final int MOST_LINES = 3;
    private static final int MOST_LETTERS = 80;
    private static final float MEASURING_SIZE = 100;
    private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

    // A letter with its marks, so that a line never ends inside one.
    private static final Pattern LETTER = Pattern.compile("\\X");

    private final Font font;
    private final List<String> letters;
    private final Rectangle2D box;
    private final double largest;

    private TextFitter(String text, Rectangle2D box, double largest) {
        this.font = Fonts.bold(text, MEASURING_SIZE);
        this.letters = LETTER.matcher(text)
                .results()
                .limit(MOST_LETTERS)
                .map(MatchResult::group)
                .toList();
        this.box = box;
        this.largest = Math.min(largest, box.getHeight() / LINE_HEIGHT);
    }

    /** Draws the text in the middle of the box, at most at the given font size, or nothing if it is illegible. */
    static void draw(Graphics2D graphics, String text, Rectangle2D box, double largest, Color color) {
        if (!text.isEmpty() && Math.min(largest, box.getHeight() / LINE_HEIGHT) >= SMALLEST_LEGIBLE) {
            TextFitter lettering = new TextFitter(text, box, largest);
            graphics.setColor(color);
            lettering.fill(graphics, lettering.lines());
        }
    }

    static String initial(String text) {
        return LETTER.matcher(text)
                .results()
                .findFirst()
                .map(MatchResult::group)
                .orElse("");
    }

    /** Returns the lines that the text would be drawn as. */
    static List<String> lines(String text, Rectangle2D box, double largest) {
        return new TextFitter(text, box, largest).lines();
    }

    private List<String> lines() {
        double smallest = Math.min(largest, Math.max(SMALLEST_LEGIBLE + 0.5, largest * 0.36));
        int room = (int) Math.max(1, Math.min(MOST_LINES, box.getHeight() / (smallest * LINE_HEIGHT)));
        List<String> best = wrap(letters, 1);
        for (int count = 2; count <= room && count * 3 <= letters.size() + 2; count++) {
            List<String> wrapped = wrap(letters, count);
            // A broken word is harder to read, so it has to earn its break.
            if (size(best) < smallest || size(wrapped) > size(best) * 1.45) {
                best = wrapped;
            }
        }
        return size(best) >= smallest ? best : cut(room, smallest);
    }

    private List<String> cut(int room, double smallest) {
        List<String> best = List.of(letters.get(0));
        for (int kept = 3; kept < letters.size(); kept++) {
            List<String> start = new ArrayList<>(letters.subList(0, kept));
            start.add("…");
            List<String> lines = wrap(start, Math.min(room, (kept + 2) / 3));
            if (size(lines) >= smallest) {
                best = lines;
            } else if (kept > 3 * room) {
                break;
            }
        }
        return best;
    }

    private static List<String> wrap(List<String> letters, int count) {
        List<String> lines = new ArrayList<>();
        int from = 0;
        for (int left = count; left > 0 && from < letters.size(); left--) {
            int even = from + (letters.size() - from + left - 1) / left;
            int to = left == 1 ? even : nearestBreak(letters, from, even);
            lines.add(String.join("", letters.subList(from, to)));
            from = to;
        }
        return lines;
    }

    private static int nearestBreak(List<String> letters, int from, int even) {
        for (int shift : new int[] {0, -1, 1, -2, 2}) {
            int to = even + shift;
            if (to > from + 1 && to < letters.size() - 1 && "-_ ".contains(letters.get(to - 1))) {
                return to;
            }
        }
        return even;
    }

    private double size(List<String> lines) {
        double byHeight = box.getHeight() / (lines.size() * LINE_HEIGHT);
        return Math.min(Math.min(largest, byHeight), box.getWidth() / (ems(lines) * NARROWEST));
    }

    private double ems(List<String> lines) {
        double widest = 1;
        for (String line : lines) {
            widest = Math.max(widest, font.getStringBounds(line, CONTEXT).getWidth());
        }
        return widest / MEASURING_SIZE;
    }

    private void fill(Graphics2D graphics, List<String> lines) {
        // Capitals a whole number of pixels tall, on a whole baseline, have sharp tops and feet.
        double capitals = Math.max(1, Math.floor(size(lines) * CAP_HEIGHT + 0.35));
        double size = capitals / CAP_HEIGHT;
        double scaleX = Math.min(size, box.getWidth() / ems(lines)) / MEASURING_SIZE;
        double step = Math.round(size * LINE_HEIGHT);
        double baseline = Math.round(box.getCenterY() + (capitals - step * (lines.size() - 1)) / 2);
        for (String line : lines) {
            TextLayout layout = new TextLayout(line, font, CONTEXT);
            double x = box.getCenterX() - layout.getAdvance() * scaleX / 2;
            AffineTransform place = new AffineTransform(scaleX, 0, 0, size / MEASURING_SIZE, x, baseline);
            graphics.fill(place.createTransformedShape(layout.getOutline(null)));
            baseline += step;
        }
    }
}
