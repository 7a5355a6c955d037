package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.render.art.BoardPainter;
import dev.miau.editor.render.art.OverlayPainter;
import dev.miau.editor.render.art.PixelImages;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.render.art.Viewport;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Set;

/** A level as a {@link BoardView} first shows it, less the cursor. It needs no window, and any thread can paint it. */
public final class BoardPreview {
    private BoardPreview() {}

    /** The size is in pixels, of which {@code scale} make a point. */
    public static BufferedImage paint(Position position, int width, int height, double scale, Theme theme) {
        Camera camera = new Camera();
        camera.frame(position.level(), width, height, scale);
        Viewport view = camera.view();
        BufferedImage image = PixelImages.create(width, height);
        new BoardPainter(image, position, view, new TileCache(theme, view.cell())).paintAll();
        Graphics2D graphics = PixelImages.graphics(image);
        OverlayPainter overlay = new OverlayPainter(graphics, view, theme, scale, new Rectangle(width, height));
        overlay.sentences(position);
        overlay.ruleNumbers(position, Set.of());
        overlay.rulers(position.level(), null);
        graphics.dispose();
        return image;
    }
}
