package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.render.art.BoardPainter;
import dev.miau.editor.render.art.Marker;
import dev.miau.editor.render.art.Surfaces;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.Tiles;
import dev.miau.editor.render.art.Viewport;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Set;

/** A level as a {@link BoardView} first shows it, less the cursor. It needs no window, and any thread can paint it. */
public final class BoardStill {
    private BoardStill() {}

    /** The size is in pixels, of which {@code scale} make a point. */
    public static BufferedImage paint(Position position, int width, int height, double scale, Theme theme) {
        Camera camera = new Camera();
        camera.frame(position.level(), width, height, scale);
        Viewport view = camera.view();
        BufferedImage image = Surfaces.create(width, height);
        new BoardPainter(image, position, view, new Tiles(theme, view.cell())).paintAll();
        Graphics2D graphics = Surfaces.graphics(image);
        Marker marker = new Marker(graphics, view, theme, scale, new Rectangle(width, height));
        marker.sentences(position);
        marker.ruleNumbers(position, Set.of());
        marker.rulers(position.level(), null);
        graphics.dispose();
        return image;
    }
}
