package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.OverlayPainter;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.render.art.Viewport;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Property;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;

/** Draws a route on the board, with an arrow on each step and the turn's number at each corner. */
record RouteOverlay(Graphics2D graphics, Viewport view, Position position, TileCache tiles, OverlayPainter overlay) {
    /** Of a longer route, the part around the turn on show is drawn. */
    private static final int MOST_TURNS = 200;

    private static final int NUMBER_EVERY = 5;

    /** In points. */
    private static final int SMALLEST_NUMBERED = 20;

    /** The steps up to a turn have the colour, and those to come are grey. With turn -1, all have it. */
    void paint(RouteTimeline timeline, int turn, Color color) {
        int after = Math.max(0, Math.min(turn - MOST_TURNS / 2, timeline.length() - MOST_TURNS));
        List<RouteLanes.Stroke> strokes = RouteLanes.of(timeline.steps(after, after + MOST_TURNS));
        Function<RouteLanes.Stroke, Color> colorOf = stroke ->
                turn < 0 || stroke.turn() <= turn ? color : tiles.theme().mutedText();
        float thick = Math.max(1, Math.min(overlay.points(3), view.cell() / 16f));
        for (RouteLanes.Stroke stroke : strokes) {
            // A rim first, so that the line shows on any ground, and a later step is seen to cross an earlier one.
            draw(stroke, thick, tiles.theme().floor(), overlay.points(2), BasicStroke.CAP_BUTT);
            draw(stroke, thick, colorOf.apply(stroke), 0, BasicStroke.CAP_ROUND);
        }
        uncover(timeline.steps(after, after + MOST_TURNS));
        if (view.cell() >= overlay.points(SMALLEST_NUMBERED)) {
            List<Rectangle> taken = new ArrayList<>();
            Stream.concat(
                            strokes.stream().filter(RouteLanes.Stroke::endsRun),
                            strokes.stream().filter(stroke -> !stroke.endsRun() && stroke.turn() % NUMBER_EVERY == 0))
                    .forEach(stroke -> number(stroke, colorOf.apply(stroke), taken));
        }
    }

    /** Draws the words and YOU again, nearly solid, so that the line seems to pass under them. */
    private void uncover(List<RouteTimeline.Step> steps) {
        Composite solid = graphics.getComposite();
        graphics.setComposite(AlphaComposite.SrcOver.derive(0.8f));
        steps.stream()
                .flatMap(step -> Stream.of(step.from(), step.to()))
                .distinct()
                .filter(this::mustShow)
                .forEach(cell -> graphics.drawImage(
                        tiles.sprite(AppearanceResolver.of(position.cells().at(cell), position)),
                        view.x(cell.x()),
                        view.y(cell.y()),
                        null));
        graphics.setComposite(solid);
    }

    private boolean mustShow(Cell cell) {
        return position.cells().at(cell).stream()
                .anyMatch(thing -> thing.isWord() || position.has(thing, Property.YOU));
    }

    private void draw(RouteLanes.Stroke stroke, float thick, Color color, int rim, int cap) {
        Path2D line = new Path2D.Double();
        Point2D start = pixel(stroke.points().get(0));
        line.moveTo(start.getX(), start.getY());
        stroke.points().stream().skip(1).map(this::pixel).forEach(point -> line.lineTo(point.getX(), point.getY()));
        Point2D along = stroke.end().subtract(stroke.beforeEnd()).normalize().multiply(2 * thick);
        Point2D middle = pixel(stroke.end().midpoint(stroke.beforeEnd()));
        Path2D head = new Path2D.Double();
        head.moveTo(middle.getX() + along.getX(), middle.getY() + along.getY());
        for (double side : new double[] {-0.85, 0.85}) {
            head.lineTo(
                    middle.getX() - 0.6 * along.getX() + side * along.getY(),
                    middle.getY() - 0.6 * along.getY() - side * along.getX());
        }
        head.closePath();
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke(thick + rim, cap, BasicStroke.JOIN_ROUND));
        graphics.draw(line);
        graphics.fill(head);
        if (rim > 0) {
            graphics.setStroke(new BasicStroke(rim));
            graphics.draw(head);
        }
    }

    /** A number that would cover another, a word or YOU moves back along its step, or is left out. */
    private void number(RouteLanes.Stroke stroke, Color color, List<Rectangle> taken) {
        String text = String.valueOf(stroke.turn());
        int height = overlay.points(view.cell() < overlay.points(44) ? 12 : 14);
        int width = (int) Math.round(height * (0.55 + 0.45 * text.length()));
        (mustShow(new Cell((int) stroke.end().getX(), (int) stroke.end().getY()))
                        ? Stream.of(0.6)
                        : Stream.of(0.0, 0.3, 0.6))
                .map(back -> pixel(stroke.end().interpolate(stroke.beforeEnd(), back)))
                .map(at -> new Rectangle(
                        (int) Math.round(at.getX() - width / 2.0),
                        (int) Math.round(at.getY() - height / 2.0),
                        width,
                        height))
                .filter(box -> taken.stream().noneMatch(box::intersects))
                .findFirst()
                .ifPresent(box -> {
                    taken.add(box);
                    overlay.pill(box, text, color, tiles.theme().floor());
                });
    }

    private Point2D pixel(Point2D inCells) {
        return inCells.multiply(view.cell()).add(view.left(), view.top());
    }
}
