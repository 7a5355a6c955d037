package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.BoardPainter;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.render.art.Viewport;
import dev.miau.editor.text.EventText;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Turn;
import java.awt.AlphaComposite;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Shows a turn: things slide, and then what was transformed, crumbled or removed shrinks away. */
final class TurnAnimation {
    private static final double SLIDE_NANOS = 90e6;
    private static final double FADE_NANOS = 200e6;
    private static final int MOST_EVENTS = 600;

    private record Slide(Thing thing, Cell to) {}

    private final long start = System.nanoTime();
    private final Position before;
    private final List<Slide> slides = new ArrayList<>();
    private final Set<Thing> movers = new HashSet<>();
    private final Set<Cell> touched = new HashSet<>();
    private final Set<Thing> fading = new LinkedHashSet<>();

    private TurnAnimation(Turn turn, Position before) {
        this.before = before;
        Map<String, Thing> things = new HashMap<>();
        before.level().things().forEach(thing -> things.put(thing.id(), thing));
        for (Event event : turn.events()) {
            Thing thing = EventText.subject(event).map(things::get).orElse(null);
            if (thing == null || event instanceof Event.Handover || event instanceof Event.Won) {
                continue;
            }
            touched.add(thing.cell());
            if (event instanceof Event.Moved moved) {
                slides.add(new Slide(thing, moved.to()));
                movers.add(thing);
                touched.add(moved.to());
                things.put(thing.id(), thing.withCell(moved.to()));
            } else {
                fading.add(thing);
            }
        }
    }

    /** Returns nothing for a turn so busy that animating it would only slow play down. */
    static Optional<TurnAnimation> of(Turn turn, Position before) {
        return turn.events().size() > MOST_EVENTS ? Optional.empty() : Optional.of(new TurnAnimation(turn, before));
    }

    boolean isOver() {
        return System.nanoTime() - start > SLIDE_NANOS + (fading.isEmpty() ? 0 : FADE_NANOS);
    }

    /** Draws over the position that the turn led to. */
    void draw(BoardPainter cells, Graphics2D graphics, Viewport view, TileCache tiles) {
        double elapsed = (double) (System.nanoTime() - start);
        if (elapsed < SLIDE_NANOS) {
            slide(elapsed / SLIDE_NANOS, cells, graphics, view, tiles);
            return;
        }
        double left = Math.max(0, 1 - (elapsed - SLIDE_NANOS) / FADE_NANOS);
        Composite solid = graphics.getComposite();
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) left));
        int size = (int) (view.cell() * (0.3 + 0.7 * left));
        int inset = (view.cell() - size) / 2;
        for (Thing thing : fading) {
            graphics.drawImage(
                    tiles.sprite(AppearanceResolver.plain(thing.kind(), thing.name())),
                    view.x(thing.cell().x()) + inset,
                    view.y(thing.cell().y()) + inset,
                    size,
                    size,
                    null);
        }
        graphics.setComposite(solid);
    }

    private void slide(double share, BoardPainter cells, Graphics2D graphics, Viewport view, TileCache tiles) {
        for (Cell cell : touched) {
            cells.paint(
                    cell,
                    AppearanceResolver.of(
                            before.cells().at(cell).stream()
                                    .filter(thing -> !movers.contains(thing))
                                    .toList(),
                            before));
        }
        double eased = view.cell() * (1 - (1 - share) * (1 - share));
        Map<Cell, List<Slide>> together = slides.stream()
                .collect(Collectors.groupingBy(slide -> slide.thing().cell()));
        together.forEach((from, group) -> {
            Cell to = group.get(0).to();
            graphics.drawImage(
                    tiles.sprite(AppearanceResolver.of(
                            group.stream().map(Slide::thing).toList(), before)),
                    view.x(from.x()) + (int) (eased * (to.x() - from.x())),
                    view.y(from.y()) + (int) (eased * (to.y() - from.y())),
                    null);
        });
    }
}
