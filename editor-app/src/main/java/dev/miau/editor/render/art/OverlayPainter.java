package dev.miau.editor.render.art;

import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.position.Position;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Span;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws what lies over a board: outlines, badges and rulers. Sizes are in points, which the scale turns into pixels. */
public final class OverlayPainter {
    private static final int SMALLEST_OUTLINED = 14;

    private final Graphics2D graphics;
    private final Viewport view;
    private final Theme theme;
    private final double scale;
    private final Rectangle canvas;

    public OverlayPainter(Graphics2D graphics, Viewport view, Theme theme, double scale, Rectangle canvas) {
        this.graphics = graphics;
        this.view = view;
        this.theme = theme;
        this.scale = scale;
        this.canvas = canvas;
    }

    /** Outlines each sentence that shows. */
    public void sentences(Position position) {
        if (view.cell() < SMALLEST_OUTLINED * scale) {
            return;
        }
        position.ledger().sentences().stream()
                .map(Sentence::span)
                .distinct()
                .forEach(span -> frame(view.bounds(span), theme.outline(), 1));
    }

    /** Puts the numbers of its rules beside each sentence. */
    public void ruleNumbers(Position position, List<Span> lit) {
        for (RuleBadges.Badge badge :
                RuleBadges.place(position, view, view.visible(position.level(), canvas.width, canvas.height), scale)) {
            boolean isLit = lit.stream()
                    .anyMatch(span -> span.start().equals(badge.span().start())
                            && span.axis() == badge.span().axis());
            pill(
                    badge.box(),
                    badge.text(),
                    isLit ? theme.accent() : theme.badge(),
                    isLit ? theme.floor() : theme.badgeText());
        }
    }

    /** Writes a few characters on a patch with round ends. */
    public void pill(Rectangle box, String text, Color fill, Color ink) {
        graphics.setFont(Fonts.bold(text, box.height * 0.7f));
        RoundRectangle2D patch =
                new RoundRectangle2D.Double(box.x, box.y, box.width, box.height, box.height, box.height);
        graphics.setColor(fill);
        graphics.fill(patch);
        // A rim, so that it shows on a wall of its own colour.
        graphics.setColor(theme.floor());
        graphics.setStroke(new BasicStroke(points(1)));
        graphics.draw(patch);
        graphics.setColor(ink);
        centred(text, box.getCenterX(), box.getCenterY());
    }

    /** Numbers the columns and rows, at the edge of the image where the grid's own edge is out of sight. */
    public void rulers(Level level, @Nullable Cell current) {
        Area visible = view.visible(level, canvas.width, canvas.height);
        int every = IntStream.of(1, 2, 5, 10, 20, 50)
                .filter(step -> step * view.cell() >= 22 * scale)
                .findFirst()
                .orElse(100);
        int band = points(20);
        int side = points(level.height() > 100 ? 28 : 24);
        int top = Math.max(0, view.top() - band - points(5));
        int left = Math.max(0, view.left() - side - points(5));
        graphics.setColor(theme.backdrop());
        graphics.fillRect(0, 0, canvas.width, top == 0 && view.top() < band ? band : 0);
        graphics.fillRect(0, 0, left == 0 && view.left() < side ? side : 0, canvas.height);
        graphics.setFont(Fonts.regular("0", (float) (11 * scale)));
        for (int x = visible.left(); x <= visible.right(); x++) {
            double middle = view.x(x) + view.cell() / 2.0;
            if (x % every == 0 && middle > left + side) {
                graphics.setColor(current != null && current.x() == x ? theme.accent() : theme.mutedText());
                centred(String.valueOf(x), middle, top + band / 2.0);
            }
        }
        for (int y = visible.top(); y <= visible.bottom(); y++) {
            double middle = view.y(y) + view.cell() / 2.0;
            if (y % every == 0 && middle > top + band) {
                graphics.setColor(current != null && current.y() == y ? theme.accent() : theme.mutedText());
                centred(String.valueOf(y), left + side / 2.0, middle);
            }
        }
    }

    /** Draws a line just inside a rectangle. */
    public void frame(Rectangle box, Color color, double weight) {
        if (box.intersects(canvas)) {
            int thick = Math.min(points(weight), Math.max(1, view.cell() / 3));
            graphics.setColor(color);
            // Whole pixels need no smoothing, which is slow on long lines.
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
            graphics.fillRect(box.x, box.y, box.width, thick);
            graphics.fillRect(box.x, box.y + box.height - thick, box.width, thick);
            graphics.fillRect(box.x, box.y, thick, box.height);
            graphics.fillRect(box.x + box.width - thick, box.y, thick, box.height);
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        }
    }

    /** Draws a rounded line along a rectangle, whole or dashed. */
    public void ring(Rectangle box, Color color, double weight, boolean dashed) {
        if (box.intersects(canvas)) {
            float dash = (float) (5 * scale);
            graphics.setStroke(new BasicStroke(
                    (float) (weight * scale),
                    BasicStroke.CAP_BUTT,
                    BasicStroke.JOIN_ROUND,
                    1,
                    dashed ? new float[] {dash, dash * 0.8f} : null,
                    0));
            graphics.setColor(color);
            double corner = Math.min(view.cell() * 0.25, 14 * scale);
            graphics.draw(new RoundRectangle2D.Double(box.x, box.y, box.width, box.height, corner, corner));
        }
    }

    public void tint(Rectangle box, Color color, double opacity) {
        graphics.setColor(new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) (255 * opacity)));
        graphics.fillRect(box.x, box.y, box.width, box.height);
    }

    /** Draws a pin's head on the lower right corner of a cell, clear of its letters and of the rule numbers. */
    public void pin(Cell cell) {
        double size = Math.max(5 * scale, Math.min(10 * scale, view.cell() / 6.0));
        double x = view.x(cell.x() + 1) - size * 0.7;
        double y = view.y(cell.y() + 1) - size * 0.7;
        graphics.setColor(theme.floor());
        graphics.fill(new RoundRectangle2D.Double(
                x - scale, y - scale, size + 2 * scale, size + 2 * scale, 2 * size, 2 * size));
        graphics.setColor(theme.mutedText());
        graphics.fill(new RoundRectangle2D.Double(x, y, size, size, size, size));
        graphics.setColor(theme.floor());
        graphics.setStroke(new BasicStroke((float) (size / 6)));
        graphics.draw(new Line2D.Double(x + size * 0.25, y + size * 0.75, x + size * 0.75, y + size * 0.25));
    }

    /** Writes a few characters on a patch of colour, on the lower edge of a cell. Several stand side by side, from place 0. */
    public void tag(Cell cell, int place, String text, Color color) {
        float size = (float) Math.max(8 * scale, Math.min(11.5 * scale, view.cell() / 4.2));
        graphics.setFont(Fonts.bold(text, size));
        double height = size * 1.3;
        double width = Math.max(height, graphics.getFontMetrics().stringWidth(text) + size * 0.5);
        double x = view.x(cell.x()) + scale + place * (height + scale);
        double y = view.y(cell.y()) + view.cell() - height - scale;
        if (place == 0 || x + width <= view.x(cell.x() + 1)) {
            graphics.setColor(color);
            graphics.fill(new RoundRectangle2D.Double(x, y, width, height, size * 0.6, size * 0.6));
            graphics.setColor(theme.floor());
            centred(text, x + width / 2, y + height / 2);
        }
    }

    /** Draws a line with a head from the middle of one cell towards that of another. */
    public void arrow(Cell from, Cell to, Color color) {
        double half = view.cell() / 2.0;
        double angle = Math.atan2(to.y() - from.y(), to.x() - from.x());
        double x = view.x(to.x()) + half - Math.cos(angle) * half * 0.7;
        double y = view.y(to.y()) + half - Math.sin(angle) * half * 0.7;
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke((float) (2.5 * scale), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(new Line2D.Double(view.x(from.x()) + half, view.y(from.y()) + half, x, y));
        for (double side : new double[] {-0.5, 0.5}) {
            graphics.draw(new Line2D.Double(
                    x, y, x - Math.cos(angle + side) * half * 0.45, y - Math.sin(angle + side) * half * 0.45));
        }
    }

    /** Writes a sign in the middle of a rectangle. */
    public void sign(Rectangle box, String text, Color color) {
        graphics.setFont(Fonts.bold(text, Math.min(box.width, box.height) * 0.45f));
        graphics.setColor(color);
        centred(text, box.getCenterX(), box.getCenterY());
    }

    public boolean shows(Rectangle box) {
        return box.intersects(canvas);
    }

    public int points(double size) {
        return Math.max(1, (int) Math.round(size * scale));
    }

    private void centred(String text, double x, double y) {
        FontMetrics metrics = graphics.getFontMetrics();
        graphics.drawString(text, (int) Math.round(x - metrics.stringWidth(text) / 2.0), (int)
                Math.round(y + graphics.getFont().getSize2D() * 0.36));
    }
}
