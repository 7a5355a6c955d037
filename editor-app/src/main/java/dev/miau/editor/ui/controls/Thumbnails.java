package dev.miau.editor.ui.controls;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.BoardPainter;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.PixelImages;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.render.art.Viewport;
import dev.miau.engine.level.Level;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.image.Image;

/** Small pictures of levels, drawn in the background for the rows in sight. */
public final class Thumbnails {

    private static final int MOST_KEPT = 300;
    private static final int MOST_SIZES = 12;
    private static final int PAUSE_MILLIS = 120;
    private static final int LEAST_CELL_FOR_SPRITES = 10;
    private static final int LEAST_HEIGHT_FOR_SPRITES = 64;
    private static final int LARGEST_CELL = 48;

    private record Wanted(Level level, Theme theme, NounArt art, double scale) {
        boolean isSame(Wanted other) {
            return Identity.same(level, other.level)
                    && theme == other.theme
                    && art.equals(other.art)
                    && scale == other.scale;
        }
    }

    private record Drawn(Wanted wanted, Image image) {}

    private final Settings settings;
    private final int width;
    private final int height;
    private final Workers.Lane lane;
    private final Runnable onDrawn;
    private final Map<Integer, Drawn> drawn = new HashMap<>();
    private Map<Integer, Wanted> drawing = Map.of();

    /** Only the lane's thread uses it. */
    private final Map<Integer, TileCache> tilesBySize = new HashMap<>();

    public Thumbnails(Workspace work, Settings settings, int width, int height, Runnable onDrawn) {
        this.width = width;
        this.height = height;
        this.onDrawn = onDrawn;
        this.settings = settings;
        lane = work.workers().lane("thumbnails");
    }

    /** Returns the newest picture of a level, which may be an edit behind. */
    public Optional<Image> of(int key) {
        return Optional.ofNullable(drawn.get(key)).map(Drawn::image);
    }

    /** Draws those of these levels, by key, that have changed. */
    public void want(Map<Integer, Level> levels) {
        Map<Integer, Wanted> stale = new HashMap<>();
        levels.forEach((key, level) -> {
            Wanted wanted = new Wanted(level, settings.theme.get(), settings.art.get(), settings.scale.get());
            Drawn old = drawn.get(key);
            if (old == null || !old.wanted().isSame(wanted)) {
                stale.put(key, wanted);
            }
        });
        boolean underWay = lane.isBusy()
                && stale.entrySet().stream()
                        .allMatch(entry -> drawing.containsKey(entry.getKey())
                                && drawing.get(entry.getKey()).isSame(entry.getValue()));
        if (stale.isEmpty() || underWay) {
            return;
        }
        drawing = stale;
        long pause = stale.values().stream()
                .mapToLong(wanted -> PAUSE_MILLIS + Workers.pauseFor(wanted.level()))
                .max()
                .orElseThrow();
        lane.runAfter(
                drawn.keySet().containsAll(stale.keySet()) ? pause : 0,
                () -> stale.entrySet().stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, entry -> draw(entry.getValue()))),
                results -> {
                    if (drawn.size() > MOST_KEPT) {
                        drawn.keySet().retainAll(levels.keySet());
                    }
                    drawn.putAll(results);
                    onDrawn.run();
                });
    }

    private Drawn draw(Wanted wanted) {
        Workers.checkCancelled();
        Level level = wanted.level();
        int across = (int) (width * wanted.scale());
        int down = (int) (height * wanted.scale());
        int cell = Math.min(LARGEST_CELL, Math.min(across / level.width(), down / level.height()));
        if (cell < LEAST_CELL_FOR_SPRITES || height < LEAST_HEIGHT_FOR_SPRITES) {
            return new Drawn(
                    wanted,
                    FxImages.image(
                            BoardPainter.thumbnail(Position.of(level), across, down, wanted.theme(), wanted.art())));
        }
        if (tilesBySize.size() > MOST_SIZES) {
            tilesBySize.clear();
        }
        TileCache tiles = tilesBySize.compute(
                cell,
                (size, old) -> old != null
                                && old.theme() == wanted.theme()
                                && old.art().equals(wanted.art())
                        ? old
                        : new TileCache(wanted.theme(), wanted.art(), size));
        BufferedImage picture = PixelImages.create(across, down);
        Viewport view = new Viewport(cell, (across - cell * level.width()) / 2, (down - cell * level.height()) / 2);
        new BoardPainter(picture, Position.of(level), view, tiles).paintAll();
        return new Drawn(wanted, FxImages.image(picture));
    }
}
