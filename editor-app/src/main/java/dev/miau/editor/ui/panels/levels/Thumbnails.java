package dev.miau.editor.ui.panels.levels;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.BoardPainter;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.engine.level.Level;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.image.Image;

/** Small pictures of levels, drawn in the background for the rows in sight. */
final class Thumbnails {
    static final int WIDTH = 64;
    static final int HEIGHT = 42;

    private static final int MOST_KEPT = 300;
    private static final int PAUSE_MILLIS = 120;

    private record Wanted(Level level, Theme theme, double scale) {
        boolean isSame(Wanted other) {
            return Identity.same(level, other.level) && theme == other.theme && scale == other.scale;
        }
    }

    private record Drawn(Wanted wanted, Image image) {}

    private final Settings settings;
    private final Workers.Lane lane;
    private final Runnable onDrawn;
    private final Map<Integer, Drawn> drawn = new HashMap<>();
    private Map<Integer, Wanted> drawing = Map.of();

    Thumbnails(Workspace work, Settings settings, Runnable onDrawn) {
        this.onDrawn = onDrawn;
        this.settings = settings;
        lane = work.workers().lane("thumbnails");
    }

    /** Returns the newest picture of a level, which may be an edit behind. */
    Optional<Image> of(int key) {
        return Optional.ofNullable(drawn.get(key)).map(Drawn::image);
    }

    /** Draws those of these levels, by key, that have changed. */
    void want(Map<Integer, Level> levels) {
        Map<Integer, Wanted> stale = new HashMap<>();
        levels.forEach((key, level) -> {
            Wanted wanted = new Wanted(level, settings.theme.get(), settings.scale.get());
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

    private static Drawn draw(Wanted wanted) {
        Workers.checkCancelled();
        return new Drawn(
                wanted,
                FxImages.image(BoardPainter.thumbnail(
                        Position.of(wanted.level()),
                        (int) (WIDTH * wanted.scale()),
                        (int) (HEIGHT * wanted.scale()),
                        wanted.theme())));
    }
}
