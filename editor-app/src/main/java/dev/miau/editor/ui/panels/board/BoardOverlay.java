package dev.miau.editor.ui.panels.board;

import dev.miau.editor.compare.Side;
import dev.miau.editor.model.analysis.TrialServices;
import dev.miau.editor.model.compare.Comparison;
import dev.miau.editor.model.compare.Conflicts;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.records.OpenRecords;
import dev.miau.editor.model.tools.Preview;
import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.BoardPainter;
import dev.miau.editor.render.art.CellAppearance;
import dev.miau.editor.render.art.ChangePainter;
import dev.miau.editor.render.art.DrawnThing;
import dev.miau.editor.render.art.OverlayPainter;
import dev.miau.editor.render.art.PixelImages;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.render.art.Viewport;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Obstacle;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.NearMiss;
import dev.miau.engine.solve.Mobility;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Paints over the cells of a frame what the editor has to point out. */
final class BoardOverlay {
    private static final int MOST_GHOSTS = 1200;

    private final Workspace work;
    private final ToolController toolController;
    private final Settings settings;
    private final Position position;
    private final Viewport view;
    private final TileCache tiles;
    private final Theme theme;
    private final Area visible;
    private final BoardPainter cells;
    private final Graphics2D graphics;
    private final OverlayPainter overlay;

    BoardOverlay(
            Workspace work,
            ToolController toolController,
            Settings settings,
            BufferedImage image,
            Viewport view,
            TileCache tiles) {
        this.work = work;
        this.toolController = toolController;
        this.settings = settings;
        this.view = view;
        this.tiles = tiles;
        position = work.position();
        theme = tiles.theme();
        visible = view.visible(position.level(), image.getWidth(), image.getHeight());
        cells = new BoardPainter(image, position, view, tiles);
        graphics = PixelImages.graphics(image);
        overlay = new OverlayPainter(
                graphics, view, theme, settings.scale.get(), new Rectangle(image.getWidth(), image.getHeight()));
    }

    void paint(@Nullable TurnAnimation animation, boolean focused, TrialServices trials, OpenRecords records) {
        Highlight highlight = work.highlighter().highlight();
        dimUnchosenWords(highlight);
        if (animation != null) {
            animation.draw(cells, graphics, view, tiles);
        }
        border();
        overlay.sentences(position);
        if (!work.playtest().isPlaying()) {
            work.mobility().current().ifPresent(this::mobility);
        }
        gaps();
        RouteOverlay routes = new RouteOverlay(graphics, view, position, tiles, overlay);
        if (!work.playtest().isPlaying()) {
            changes();
            new TrialOverlay(position, visible, view, tiles, cells, graphics, overlay).paint(trials);
            new HeatOverlay(visible, view, theme, overlay).paint(records);
            trials.guarded().ifPresent(shortcut -> routes.paint(shortcut, -1, theme.warning()));
        }
        if (settings.drawRoute.get()) {
            work.playtest()
                    .playCursor()
                    .ifPresent(now -> routes.paint(
                            now.timeline(), work.playtest().isPlaying() ? now.turn() : -1, theme.success()));
        }
        highlight(highlight);
        work.playtest().shown().map(PlayCursor::rejected).ifPresent(this::obstacles);
        preview(toolController.preview());
        selection(focused);
        overlay.ruleNumbers(position, highlight.spans());
        overlay.rulers(position.level(), toolController.aim());
        graphics.dispose();
    }

    private void dimUnchosenWords(Highlight highlight) {
        highlight.words().stream()
                .map(Thing::cell)
                .distinct()
                .forEach(cell -> cells.paint(
                        cell,
                        new CellAppearance(position.cells().at(cell).stream()
                                .map(thing -> thing.isWord()
                                        ? new DrawnThing(
                                                thing.kind(),
                                                thing.name(),
                                                false,
                                                !highlight.words().contains(thing))
                                        : AppearanceResolver.of(thing, position))
                                .toList())));
    }

    private void border() {
        Rectangle box = view.bounds(Area.of(position.level()));
        Optional<Status> status = work.playtest()
                .shown()
                .map(playCursor ->
                        playCursor.phase() == Phase.SETTLE ? playCursor.state().status() : Status.PLAYING);
        int weight = status.isEmpty() ? 1 : 3;
        box.grow(overlay.points(weight), overlay.points(weight));
        overlay.frame(
                box,
                status.map(it -> switch (it) {
                            case PLAYING -> theme.accent();
                            case WON -> theme.success();
                            case LOST -> theme.danger();
                        })
                        .orElse(theme.gridLine()),
                weight);
    }

    /** Marks the words that never move, and shades where the word under the pointer could go. */
    private void mobility(Mobility mobility) {
        toolController
                .pointer()
                .filter(cell -> !mobility.isFixed(cell)
                        && position.cells().at(cell).stream().anyMatch(Thing::isWord))
                .ifPresent(cell -> tintCells(
                        mobility.reach(cell).stream()
                                .filter(it -> visible.contains(it) && !it.equals(cell))
                                .sorted()
                                .toList(),
                        theme.success(),
                        0.16));
        if (view.cell() >= overlay.points(20)) {
            visible.cells().stream()
                    .filter(cell -> mobility.isFixed(cell)
                            && position.cells().at(cell).stream().anyMatch(Thing::isWord))
                    .forEach(overlay::pin);
        }
    }

    /** Marks what differs from the version compared with, and both sides of each merge conflict. */
    private void changes() {
        ChangePainter marks = new ChangePainter(graphics, view, tiles, overlay);
        Comparison comparison = work.comparison();
        comparison
                .onBoard()
                .ifPresent(diff ->
                        marks.after(diff, comparison.pointed().map(List::of).orElse(diff.changes())));
        Map<Cell, Set<Side>> sides = new HashMap<>();
        for (Conflicts.Mark mark : work.conflicts().marks()) {
            Thing thing = mark.thing();
            if (visible.contains(thing.cell())) {
                if (position.cells().at(thing.cell()).stream()
                        .anyMatch(there -> there.id().equals(thing.id()))) {
                    marks.mark(thing.cell(), colorOf(mark.side()));
                } else {
                    marks.ghost(thing, thing.cell(), colorOf(mark.side()));
                }
                sides.computeIfAbsent(thing.cell(), cell -> EnumSet.noneOf(Side.class))
                        .add(mark.side());
            }
        }
        sides.forEach((cell, there) -> overlay.tag(
                cell,
                0,
                there.size() > 1 ? "both" : there.iterator().next().toString(),
                colorOf(there.iterator().next())));
    }

    private Color colorOf(Side side) {
        return side == Side.OURS ? theme.accent() : theme.warning();
    }

    private void gaps() {
        if (view.cell() < overlay.points(14)) {
            return;
        }
        position.reading().nearMisses().stream()
                .map(NearMiss::gap)
                .filter(gap -> gap != null && visible.contains(gap))
                .distinct()
                .forEach(gap -> overlay.ring(inset(gap, 0.09), theme.mutedText(), 1.2, true));
    }

    private void highlight(Highlight highlight) {
        highlight.spans().forEach(span -> overlay.ring(view.bounds(span), theme.accent(), 2.5, false));
        highlight.words().stream()
                .map(Thing::cell)
                .distinct()
                .filter(visible::contains)
                .forEach(cell -> overlay.tint(view.bounds(Area.of(cell)), theme.accent(), 0.14));
        highlight.cells().forEach(cell -> overlay.ring(inset(cell, 0.03), theme.warning(), 3, false));
    }

    private void obstacles(Turn rejected) {
        for (Obstacle obstacle : rejected.obstacles()) {
            Rectangle box = view.bounds(Area.of(obstacle.cell()));
            if (!position.level().contains(obstacle.cell())) {
                // The edge of the grid: a bar along it.
                Rectangle near = view.bounds(Area.of(position.level()));
                near.grow(overlay.points(7), overlay.points(7));
                overlay.tint(box.intersection(near), theme.danger(), 1);
            } else {
                overlay.tint(box, theme.danger(), 0.35);
                overlay.ring(inset(obstacle.cell(), 0.03), theme.danger(), 3, false);
                overlay.sign(box, "×", Color.WHITE);
            }
        }
    }

    private void preview(Preview preview) {
        Stamp stamp = preview.stamp();
        if (preview.box() != null) {
            overlay.tint(view.bounds(preview.box()), theme.accent(), 0.16);
            overlay.frame(view.bounds(preview.box()), theme.accent(), 1);
        } else if (stamp == null) {
            tintCells(preview.cells(), theme.danger(), 0.3);
        } else if (preview.cells().size() > MOST_GHOSTS) {
            tintCells(preview.cells(), theme.accent(), 0.3);
        } else if (!preview.cells().isEmpty()) {
            BufferedImage ghost = tiles.sprite(AppearanceResolver.plain(stamp.kind(), stamp.name()));
            Composite solid = graphics.getComposite();
            graphics.setComposite(AlphaComposite.SrcOver.derive(0.5f));
            preview.cells().stream()
                    .filter(cell -> visible.contains(cell)
                            && position.cells().at(cell).stream().map(Stamp::of).noneMatch(stamp::equals))
                    .forEach(cell -> graphics.drawImage(ghost, view.x(cell.x()), view.y(cell.y()), null));
            graphics.setComposite(solid);
        }
    }

    private void selection(boolean focused) {
        Selection selection = work.now().selection();
        if (!work.playtest().isPlaying() && !selection.things().isEmpty()) {
            tintCells(
                    selection.things().stream()
                            .map(Thing::cell)
                            .filter(visible::contains)
                            .distinct()
                            .sorted()
                            .toList(),
                    theme.accent(),
                    0.28);
            selection.bounds().ifPresent(bounds -> overlay.ring(view.bounds(bounds), theme.accent(), 1.5, true));
        }
        Rectangle box = view.bounds(Area.of(selection.cursor()));
        int thick = overlay.points(focused ? 3 : 2);
        // Mostly outside the cell, so that the corners hide no letter of a stack.
        box.grow(thick - 1, thick - 1);
        // A rim first, so that they show on any ground.
        Rectangle rim = new Rectangle(box);
        rim.grow(1, 1);
        int arm = Math.max(thick, box.width / 4);
        corners(rim, arm + 2, thick + 2, theme.floor());
        corners(box, arm, thick, focused ? theme.text() : theme.mutedText());
    }

    private void corners(Rectangle box, int arm, int thick, Color color) {
        graphics.setColor(color);
        for (int corner = 0; corner < 4; corner++) {
            boolean right = corner % 2 == 1;
            boolean low = corner > 1;
            graphics.fillRect(
                    box.x + (right ? box.width - arm : 0), box.y + (low ? box.height - thick : 0), arm, thick);
            graphics.fillRect(
                    box.x + (right ? box.width - thick : 0), box.y + (low ? box.height - arm : 0), thick, arm);
        }
    }

    /** Neighbours in a row are tinted together, which matters when a whole large level is. */
    private void tintCells(List<Cell> sorted, Color color, double opacity) {
        int first = 0;
        for (int place = 0; place < sorted.size(); place++) {
            if (place + 1 == sorted.size()
                    || !sorted.get(place + 1).equals(sorted.get(place).plus(1, 0))) {
                overlay.tint(view.bounds(Area.between(sorted.get(first), sorted.get(place))), color, opacity);
                first = place + 1;
            }
        }
    }

    private Rectangle inset(Cell cell, double share) {
        Rectangle box = view.bounds(Area.of(cell));
        int margin = (int) Math.round(view.cell() * share);
        box.grow(-margin, -margin);
        return box;
    }
}
