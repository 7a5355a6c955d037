package dev.miau.player.page;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Obstacle;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.TextRectangle;

/** The board's canvas. A level too large to read whole can be zoomed in on, and the view then follows YOU. */
final class BoardCanvas {
    private final HTMLCanvasElement element = (HTMLCanvasElement) Dom.byId("board");
    private final CanvasRenderingContext2D canvas = (CanvasRenderingContext2D) element.getContext("2d");
    private final Palette palette = new Palette();
    private final CanvasCells painter;
    private DrawnState position = new DrawnState(State.start(Level.empty("", 1, 1)));
    private CanvasView camera = new CanvasView(1, 0, 0);
    private Cell focus = new Cell(0, 0);
    private List<Cell> obstacles = List.of();
    private @Nullable CanvasAnimation animation;
    private boolean zoomed;
    private boolean framePending;

    BoardCanvas(List<WorldData.SpriteData> sprites) {
        painter = new CanvasCells(canvas, palette, sprites, this::redraw);
        Dom.onResize(element, this::redraw);
        Dom.onClick("zoom", () -> {
            zoomed = !zoomed;
            redraw();
        });
    }

    DrawnState position() {
        return position;
    }

    void show(State state) {
        position = new DrawnState(state);
        focus = position.firstYou().orElse(focus);
        obstacles = List.of();
        animation = null;
        redraw();
    }

    void show(Turn turn) {
        DrawnState before = position;
        show(turn.after());
        obstacles = turn.obstacles().stream().map(Obstacle::cell).toList();
        if (turn.accepted() && !Dom.matches("(prefers-reduced-motion: reduce)")) {
            animation = new CanvasAnimation(turn, before);
        }
    }

    void followTheme() {
        palette.forget();
        redraw();
    }

    /** Takes a point of the window. */
    List<Thing> thingsAt(double x, double y) {
        TextRectangle place = element.getBoundingClientRect();
        return position.cells()
                .getOrDefault(
                        camera.cellAt((x - place.getLeft()) * scale(), (y - place.getTop()) * scale()), List.of());
    }

    private void redraw() {
        if (!framePending) {
            framePending = true;
            Window.requestAnimationFrame(time -> {
                framePending = false;
                paint();
            });
        }
    }

    private void paint() {
        CanvasAnimation turn = animation == null || animation.isOver() ? null : animation;
        double slid = turn == null ? 1 : turn.slid();
        // Setting the size clears the canvas too.
        element.setWidth((int) Math.round(element.getClientWidth() * scale()));
        element.setHeight((int) Math.round(element.getClientHeight() * scale()));
        smooth(canvas);
        aim(turn == null ? Move.UP : turn.move(), 1 - slid);
        floor();
        if (turn != null && slid < 1) {
            turn.drawSlide(painter, camera, this::shows, slid);
        } else {
            position.cells().forEach((cell, things) -> {
                if (shows(cell)) {
                    painter.draw(things, position, camera.box(cell.x(), cell.y()));
                }
            });
            if (turn != null) {
                turn.drawFade(painter, camera, canvas);
            }
        }
        obstacles.forEach(this::mark);
        if (turn != null) {
            redraw();
        }
    }

    /** The view slides with the move, of which a share is still to go. */
    private void aim(Move move, double toGo) {
        Level level = position.state().level();
        camera = CanvasView.fitting(level, element.getWidth(), element.getHeight(), scale());
        boolean small = !camera.isReadable(scale());
        Dom.toggle(Dom.byId("zoom"), "hidden", !small);
        Dom.setText("zoom", zoomed ? "Zoom out" : "Zoom in");
        if (small && zoomed) {
            camera = CanvasView.following(
                    level,
                    focus.x() - toGo * move.dx(),
                    focus.y() - toGo * move.dy(),
                    element.getWidth(),
                    element.getHeight(),
                    scale());
        }
    }

    private void floor() {
        Level level = position.state().level();
        double width = camera.cell() * level.width();
        double height = camera.cell() * level.height();
        canvas.setFillStyle(palette.of("floor"));
        canvas.fillRect(camera.left(), camera.top(), width, height);
        canvas.setFillStyle(palette.of("grid"));
        for (int x = 0; x <= level.width(); x++) {
            canvas.fillRect(camera.box(x, 0).x(), camera.top(), 1, height);
        }
        for (int y = 0; y <= level.height(); y++) {
            canvas.fillRect(camera.left(), camera.box(0, y).y(), width, 1);
        }
    }

    /** Of a cell beyond the edge, only a strip along the edge is marked. */
    private void mark(Cell cell) {
        Level level = position.state().level();
        Box box = camera.box(cell.x(), cell.y());
        double thick = 3 * scale();
        double left = Math.max(box.x(), camera.left());
        double top = Math.max(box.y(), camera.top());
        double right =
                Math.min(box.x() + box.width(), camera.box(level.width(), 0).x());
        double bottom =
                Math.min(box.y() + box.height(), camera.box(0, level.height()).y());
        canvas.setStrokeStyle(palette.of("danger"));
        canvas.setLineWidth(thick);
        canvas.strokeRect(left, top, right - left, bottom - top);
    }

    private boolean shows(Cell cell) {
        Box box = camera.box(cell.x(), cell.y());
        return box.x() > -2 * box.width()
                && box.y() > -2 * box.height()
                && box.x() < element.getWidth() + box.width()
                && box.y() < element.getHeight() + box.height();
    }

    private static double scale() {
        return Window.current().getDevicePixelRatio();
    }

    @JSBody(params = "canvas", script = "canvas.imageSmoothingQuality = 'high';")
    private static native void smooth(CanvasRenderingContext2D canvas);
}
