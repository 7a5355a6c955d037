package dev.miau.editor.render.art;

import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.position.Position;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws the cells of a position, by copying tiles. */
public final class BoardPainter {
    private final BufferedImage image;
    private final int[] target;
    private final Position position;
    private final Viewport view;
    private final TileCache tiles;
    private final int[] floor;

    // Most cells hold one thing, whose tile is found by its name alone.
    private final Map<String, int[]> objects = new HashMap<>();
    private final Map<String, int[]> litWords = new HashMap<>();
    private final Map<String, int[]> dimWords = new HashMap<>();

    public BoardPainter(BufferedImage image, Position position, Viewport view, TileCache tiles) {
        this.image = image;
        this.position = position;
        this.view = view;
        this.tiles = tiles;
        target = PixelImages.pixels(image);
        floor = tiles.onFloor(new CellAppearance(List.of()));
    }

    /** Returns a small picture of a level, in the middle of an image of this size. */
    public static BufferedImage thumbnail(Position position, int width, int height, Theme theme, NounArt art) {
        Level level = position.level();
        int cell = Math.max(1, Math.min(9, 2 * Math.min(width / level.width(), height / level.height()) + 1));
        BufferedImage whole = PixelImages.create(level.width() * cell, level.height() * cell);
        new BoardPainter(whole, position, new Viewport(cell, 0, 0), new TileCache(theme, art, cell)).paintAll();
        double scale = Math.min((double) width / whole.getWidth(), (double) height / whole.getHeight());
        int shownWidth = Math.max(1, (int) (whole.getWidth() * scale));
        int shownHeight = Math.max(1, (int) (whole.getHeight() * scale));
        BufferedImage small = PixelImages.create(width, height);
        Graphics2D graphics = small.createGraphics();
        graphics.setColor(theme.backdrop());
        graphics.fillRect(0, 0, width, height);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(whole, (width - shownWidth) / 2, (height - shownHeight) / 2, shownWidth, shownHeight, null);
        graphics.dispose();
        return small;
    }

    /** Paints the backdrop and every cell that shows. */
    public void paintAll() {
        Arrays.fill(target, tiles.theme().backdrop().getRGB());
        Area visible = view.visible(position.level(), image.getWidth(), image.getHeight());
        for (int y = visible.top(); y <= visible.bottom(); y++) {
            for (int x = visible.left(); x <= visible.right(); x++) {
                String noun = position.cells().loneObjectAt(x, y);
                int[] known = noun == null ? null : objects.get(noun);
                copy(known != null ? known : tileOf(position.cells().at(x, y)), x, y);
            }
        }
    }

    /** Paints one cell with another look than its own. */
    public void paint(Cell cell, CellAppearance look) {
        if (view.visible(position.level(), image.getWidth(), image.getHeight()).contains(cell)) {
            copy(tiles.onFloor(look), cell.x(), cell.y());
        }
    }

    private int[] tileOf(List<Thing> things) {
        if (things.isEmpty()) {
            return floor;
        }
        if (things.size() > 1) {
            return tiles.onFloor(AppearanceResolver.of(things, position));
        }
        Thing thing = things.get(0);
        Map<String, int[]> known =
                !thing.isWord() ? objects : position.reading().isInRule(thing) ? litWords : dimWords;
        int[] tile = known.get(thing.name());
        if (tile == null) {
            tile = tiles.onFloor(AppearanceResolver.of(things, position));
            known.put(thing.name(), tile);
        }
        return tile;
    }

    private void copy(int[] tile, int column, int row) {
        int size = view.cell();
        int x = view.x(column);
        int y = view.y(row);
        int width = image.getWidth();
        int skipped = Math.max(0, -x);
        int length = Math.min(size, width - x) - skipped;
        int lines = Math.min(size, image.getHeight() - y);
        for (int line = Math.max(0, -y); line < lines; line++) {
            System.arraycopy(tile, line * size + skipped, target, (y + line) * width + x + skipped, length);
        }
    }
}
