package dev.miau.editor.render.art;

import dev.miau.editor.compare.Change;
import dev.miau.editor.compare.LevelDiff;
import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Marks on a board what has changed: green is new, red is gone, and amber has moved or been altered. */
public record ChangePainter(Graphics2D graphics, Viewport view, TileCache tiles, OverlayPainter overlay) {
    private static final int MOST_ARROWS = 60;

    /** Marks the older board. */
    public void before(LevelDiff diff) {
        Theme theme = tiles.theme();
        for (Change change : diff.changes()) {
            if (change instanceof Change.Deleted line) {
                line(diff.before().level(), line.isRow(), line.index(), theme.danger());
            } else if (change instanceof Change.Things things) {
                things.before()
                        .forEach(thing ->
                                mark(thing.cell(), things.after().isEmpty() ? theme.danger() : theme.warning()));
            }
        }
    }

    /** Marks the newer board, on which what is gone is a ghost. */
    public void after(LevelDiff diff, List<Change> changes) {
        Theme theme = tiles.theme();
        Level level = diff.after().level();
        for (Change change : changes) {
            if (change instanceof Change.Inserted line) {
                line(level, line.isRow(), line.index(), theme.success());
            } else if (change instanceof Change.Deleted line) {
                seam(level, line.isRow(), (line.isRow() ? diff.rows() : diff.columns()).place(line.index()));
            } else if (change instanceof Change.Things things) {
                things(diff, things, changes.size() <= MOST_ARROWS);
            }
        }
    }

    /** Draws a thing that is not there. */
    public void ghost(Thing thing, Cell cell, Color color) {
        if (overlay.shows(bounds(cell))) {
            Composite solid = graphics.getComposite();
            graphics.setComposite(AlphaComposite.SrcOver.derive(0.35f));
            graphics.drawImage(
                    tiles.sprite(AppearanceResolver.plain(thing.kind(), thing.name())),
                    view.x(cell.x()),
                    view.y(cell.y()),
                    null);
            graphics.setComposite(solid);
            overlay.ring(inset(cell), color, 1.5, true);
        }
    }

    public void mark(Cell cell, Color color) {
        if (overlay.shows(bounds(cell))) {
            overlay.tint(bounds(cell), color, 0.2);
            overlay.frame(bounds(cell), color, 2);
        }
    }

    private void things(LevelDiff diff, Change.Things change, boolean withArrow) {
        Theme theme = tiles.theme();
        Color color = change.before().isEmpty()
                ? theme.success()
                : change.after().isEmpty() ? theme.danger() : theme.warning();
        Set<Cell> filled = change.after().stream().map(Thing::cell).collect(Collectors.toSet());
        for (Thing thing : change.before()) {
            Cell cell = diff.place(thing.cell());
            if (!filled.contains(cell)) {
                ghost(thing, cell, color);
            }
            if (change.after().isEmpty() && overlay.shows(bounds(cell))) {
                overlay.sign(bounds(cell), "×", color);
            }
        }
        filled.forEach(cell -> mark(cell, color));
        if (withArrow && !change.before().isEmpty() && !change.after().isEmpty()) {
            Cell from = diff.place(change.before().get(0).cell());
            if (!from.equals(change.after().get(0).cell())) {
                overlay.arrow(from, change.after().get(0).cell(), color);
            }
        }
    }

    private void line(Level level, boolean isRow, int index, Color color) {
        Rectangle box = view.bounds(
                isRow ? new Area(0, index, level.width() - 1, index) : new Area(index, 0, index, level.height() - 1));
        overlay.tint(box, color, 0.18);
        overlay.frame(box, color, 1);
    }

    /** A bar where a line was taken out. */
    private void seam(Level level, boolean isRow, int index) {
        int half = overlay.points(2);
        overlay.tint(
                isRow
                        ? new Rectangle(view.x(0), view.y(index) - half, level.width() * view.cell(), 2 * half)
                        : new Rectangle(view.x(index) - half, view.y(0), 2 * half, level.height() * view.cell()),
                tiles.theme().danger(),
                0.9);
    }

    private Rectangle bounds(Cell cell) {
        return view.bounds(Area.of(cell));
    }

    private Rectangle inset(Cell cell) {
        Rectangle box = bounds(cell);
        box.grow(-1, -1);
        return box;
    }
}
