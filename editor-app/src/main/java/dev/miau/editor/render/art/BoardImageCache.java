package dev.miau.editor.render.art;

import dev.miau.editor.model.position.Position;
import dev.miau.engine.level.Cell;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The bare cells of a board, kept from frame to frame so that only those that differ are painted again. */
public final class BoardImageCache {
    private static final int MOST_SINGLY = 500;

    private record Sight(Viewport view, Theme theme, NounArt art) {}

    private BufferedImage image = PixelImages.create(1, 1);
    private @Nullable Sight sight;
    private @Nullable Position painted;

    /** Fills an image as {@link BoardPainter#paintAll} would. */
    public void paint(BufferedImage target, Position position, Viewport view, TileCache tiles) {
        if (image.getWidth() != target.getWidth() || image.getHeight() != target.getHeight()) {
            image = PixelImages.create(target.getWidth(), target.getHeight());
            painted = null;
        }
        Sight now = new Sight(view, tiles.theme(), tiles.art());
        if (!now.equals(sight)) {
            sight = now;
            painted = null;
        }
        BoardPainter painter = new BoardPainter(image, position, view, tiles);
        Optional<List<Cell>> changed = painted == null ? Optional.empty() : position.cellsUnlike(painted, MOST_SINGLY);
        changed.ifPresentOrElse(
                cells -> cells.forEach(cell -> painter.paint(
                        cell, AppearanceResolver.of(position.cells().at(cell), position))),
                painter::paintAll);
        painted = position;
        int[] pixels = PixelImages.pixels(image);
        System.arraycopy(pixels, 0, PixelImages.pixels(target), 0, pixels.length);
    }
}
