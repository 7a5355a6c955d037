package dev.miau.player.page;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Shows a turn: things slide, and then what was changed or removed fades. */
final class CanvasAnimation {
    private static final double SLIDE_MILLIS = 90;
    private static final double FADE_MILLIS = 200;

    private final double start = Performance.now();
    private final DrawnState before;
    private final Move move;
    private final Set<String> movers = new HashSet<>();
    private final List<Thing> fading = new ArrayList<>();

    CanvasAnimation(Turn turn, DrawnState before) {
        this.before = before;
        move = turn.move();
        for (Event event : turn.events()) {
            if (event instanceof Event.Moved moved) {
                movers.add(moved.id());
            }
        }
        Map<String, String> names = new HashMap<>();
        turn.after().things().forEach(thing -> names.put(thing.id(), thing.name()));
        for (Thing thing : turn.before().things()) {
            if (!thing.name().equals(names.get(thing.id()))) {
                fading.add(
                        movers.contains(thing.id())
                                ? thing.withCell(thing.cell().plus(move.dx(), move.dy()))
                                : thing);
            }
        }
    }

    Move move() {
        return move;
    }

    boolean isOver() {
        return Performance.now() - start > SLIDE_MILLIS + (fading.isEmpty() ? 0 : FADE_MILLIS);
    }

    /** Returns how far the movers have come, from 0 to 1. */
    double slid() {
        double left = Math.max(0, 1 - (Performance.now() - start) / SLIDE_MILLIS);
        return 1 - left * left;
    }

    void drawSlide(CanvasCells painter, CanvasView camera, Predicate<Cell> shows, double slid) {
        for (boolean moving : new boolean[] {false, true}) {
            double shift = moving ? slid : 0;
            before.cells().forEach((cell, things) -> {
                if (shows.test(cell)) {
                    painter.draw(
                            things.stream()
                                    .filter(thing -> movers.contains(thing.id()) == moving)
                                    .toList(),
                            before,
                            camera.box(cell.x() + shift * move.dx(), cell.y() + shift * move.dy()));
                }
            });
        }
    }

    void drawFade(CanvasCells painter, CanvasView camera, CanvasRenderingContext2D canvas) {
        double gone = Math.min(1, (Performance.now() - start - SLIDE_MILLIS) / FADE_MILLIS);
        canvas.setGlobalAlpha(1 - gone);
        fading.forEach(thing -> painter.draw(
                List.of(thing),
                before,
                camera.box(thing.cell().x(), thing.cell().y()).inset(0.35 * gone)));
        canvas.setGlobalAlpha(1);
    }
}
