package dev.miau.editor.render.export;

import dev.miau.editor.model.position.Area;
import dev.miau.editor.render.art.BoardPainter;
import dev.miau.editor.render.art.Fonts;
import dev.miau.editor.render.art.OverlayPainter;
import dev.miau.editor.render.art.PixelImages;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.WordText;
import dev.miau.engine.level.Status;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;

/** Draws frames in one layout, as the window would without its rulers and other aids. For one thread. */
public final class FramePainter {
    private static final int TEXT_SIZE = 13;
    private static final int LONGEST_TITLE = 160;

    private final ImageLayout sheet;
    private final Theme theme;
    private final TileCache tiles;

    public FramePainter(ImageLayout sheet) {
        this.sheet = sheet;
        theme = sheet.theme();
        tiles = new TileCache(theme, sheet.art(), sheet.cell());
    }

    /** Returns a new, opaque image of the frame. */
    public BufferedImage paint(Frame frame) {
        BufferedImage image = PixelImages.create(sheet.width(), sheet.height());
        paint(frame, image);
        return image;
    }

    /** Paints over the whole of an image of the layout's size. */
    void paint(Frame frame, BufferedImage image) {
        new BoardPainter(image, frame.position(), sheet.view(), tiles).paintAll();
        Graphics2D graphics = PixelImages.graphics(image);
        Rectangle canvas = new Rectangle(sheet.width(), sheet.height());
        OverlayPainter overlay = new OverlayPainter(graphics, sheet.view(), theme, sheet.scale(), canvas);
        int weight = frame.status() == Status.PLAYING ? 1 : 3;
        Rectangle edge = sheet.view().bounds(Area.of(frame.position().level()));
        edge.grow(overlay.points(weight), overlay.points(weight));
        overlay.frame(edge, color(frame.status(), theme.gridLine()), weight);
        overlay.sentences(frame.position());
        caption(graphics, frame);
        graphics.dispose();
    }

    private void caption(Graphics2D graphics, Frame frame) {
        Rectangle box = sheet.caption();
        float size = (float) (TEXT_SIZE * sheet.scale());
        int baseline = (int) Math.round(box.getCenterY() + size * 0.36);
        graphics.setFont(Fonts.regular(frame.note(), size));
        graphics.setColor(color(frame.status(), theme.mutedText()));
        int noteWidth = graphics.getFontMetrics().stringWidth(frame.note());
        graphics.drawString(frame.note(), box.x + box.width - noteWidth, baseline);

        String whole = Escapes.line(WordText.quote(frame.title(), LONGEST_TITLE).replaceAll("\\p{Cc}", " "));
        graphics.setFont(Fonts.bold(whole, size));
        graphics.setColor(theme.text());
        String title = whole;
        for (int kept = whole.length() - 1; kept > 0; kept--) {
            if (graphics.getFontMetrics().stringWidth(title) <= box.width - noteWidth - size) {
                break;
            }
            title = WordText.quote(whole, kept);
        }
        graphics.drawString(title, box.x, baseline);
    }

    private Color color(Status status, Color playing) {
        return switch (status) {
            case PLAYING -> playing;
            case WON -> theme.success();
            case LOST -> theme.danger();
        };
    }
}
