package dev.miau.editor.render.art;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;

/** The cell pictures of one size and theme, each drawn once. For one thread. */
public final class TileCache {
    private static final int BUDGET_BYTES = 24 << 20;
    private static final int SMALLEST_RULED = 8;

    private final Theme theme;
    private final int pixels;
    private final Map<CellAppearance, int[]> opaque = new HashMap<>();
    private final Map<CellAppearance, BufferedImage> sprites = new HashMap<>();

    private final NounArt art;

    public TileCache(Theme theme, NounArt art, int pixels) {
        this.art = art;
        this.theme = theme;
        this.pixels = pixels;
    }

    public Theme theme() {
        return theme;
    }

    public NounArt art() {
        return art;
    }

    public int pixels() {
        return pixels;
    }

    /** Returns a look with nothing behind it. */
    public BufferedImage sprite(CellAppearance look) {
        makeRoom(sprites);
        return sprites.computeIfAbsent(look, it -> CellPainter.paint(it, pixels, theme, art));
    }

    /** Returns the pixels of a look on the floor, row by row. */
    int[] onFloor(CellAppearance look) {
        makeRoom(opaque);
        return opaque.computeIfAbsent(look, this::draw);
    }

    private int[] draw(CellAppearance look) {
        BufferedImage tile = PixelImages.create(pixels, pixels);
        Graphics2D graphics = tile.createGraphics();
        graphics.setColor(theme.floor());
        graphics.fillRect(0, 0, pixels, pixels);
        if (pixels >= SMALLEST_RULED) {
            graphics.setColor(theme.gridLine());
            graphics.fillRect(0, 0, pixels, 1);
            graphics.fillRect(0, 0, 1, pixels);
        }
        if (!look.pieces().isEmpty()) {
            graphics.drawImage(CellPainter.paint(look, pixels, theme, art), 0, 0, null);
        }
        graphics.dispose();
        return PixelImages.pixels(tile);
    }

    private void makeRoom(Map<CellAppearance, ?> cache) {
        if (cache.size() * (4L * pixels * pixels + 300) > BUDGET_BYTES) {
            cache.clear();
        }
    }
}
