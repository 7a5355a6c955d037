package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.analysis.TrialServices;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.records.OpenRecords;
import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.BoardImageCache;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.PixelImages;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.render.art.Viewport;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.engine.level.Cell;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Span;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The board. It is a picture, painted at the screen's own resolution when something has changed. */
public final class BoardView extends Region {
    private static final double ZOOM_STEP = 1.25;

    private final Workspace work;
    private final ToolController toolController;
    private final TrialServices trials;
    private final OpenRecords records;
    private final Settings settings;
    private final Camera camera = new Camera();
    private final BoardImageCache cells = new BoardImageCache();
    private final TiledImageView screen = new TiledImageView();
    private final StackPopup stack = new StackPopup();
    private final Redraw redraw = new Redraw(this::paint);
    private final IntegerProperty zoom = new SimpleIntegerProperty(100);

    private BufferedImage draft = PixelImages.create(1, 1);
    private TileCache tiles = new TileCache(Theme.DARK, NounArt.BUNDLED, 1);
    private @Nullable TurnAnimation animation;
    private Position previous;
    private Cell cursor = new Cell(0, 0);
    private int key;

    public BoardView(
            Workspace work,
            ToolSettings toolSettings,
            ToolController toolController,
            TrialServices trials,
            OpenRecords records,
            ActionRegistry actions,
            Settings settings,
            HostEnvironment host) {
        this.work = work;
        this.toolController = toolController;
        this.trials = trials;
        this.records = records;
        this.settings = settings;
        previous = work.position();
        Styles.named(Styles.styled(this, "board"), "board", "Board");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setFocusTraversable(true);
        setMinSize(120, 120);
        getChildren().addAll(screen, stack);
        new BoardInput(this, work, toolSettings, toolController, host).install();

        work.shown().changed().listen(this::followPosition);
        work.document().changed().listen(this::followCursor);
        work.highlighter().revealed().listen(this::revealHighlight);
        redraw.after(
                work.shown().changed(),
                work.document().changed(),
                work.playtest().changed(),
                work.highlighter().changed(),
                work.mobility().changed(),
                work.comparison().changed(),
                work.conflicts().changed(),
                trials.changed(),
                records.changed(),
                toolController.changed());
        settings.onLookChange(this::requestLayout);
        settings.drawRoute.addListener((property, old, now) -> redraw.start());
        focusedProperty().addListener((property, old, now) -> redraw.start());

        actions.on(ActionId.ZOOM_IN, () -> zoomAtAim(ZOOM_STEP));
        actions.on(ActionId.ZOOM_OUT, () -> zoomAtAim(1 / ZOOM_STEP));
        actions.on(ActionId.FIT, () -> moveCamera(Camera::fit));
        actions.on(ActionId.GO_TO_BOARD, this::requestFocus);
    }

    /** Returns the zoom, in percent. */
    public ReadOnlyIntegerProperty zoom() {
        return zoom;
    }

    /** Returns the middle of a cell, in this node's coordinates. */
    public Point2D middleOf(Cell cell) {
        Viewport view = camera.view();
        return new Point2D(
                (view.x(cell.x()) + view.cell() / 2.0) / scale(), (view.y(cell.y()) + view.cell() / 2.0) / scale());
    }

    Cell cellAt(double x, double y) {
        return camera.view().cellAt(x * scale(), y * scale());
    }

    void zoom(double factor, double x, double y) {
        moveCamera(it -> it.zoom(factor, x * scale(), y * scale()));
    }

    void pan(double dx, double dy) {
        moveCamera(it -> it.pan(dx * scale(), dy * scale()));
    }

    @Override
    protected void layoutChildren() {
        // Painting here, and not a frame later, keeps the picture in step with a window being resized.
        if (isResized() || hasOtherLook()) {
            paint();
        }
    }

    private void zoomAtAim(double factor) {
        Point2D point = middleOf(toolController.aim());
        zoom(factor, point.getX(), point.getY());
    }

    private void moveCamera(Consumer<Camera> change) {
        change.accept(camera);
        redraw.start();
    }

    private void followPosition() {
        PlayCursor playCursor = work.playtest().shown().orElse(null);
        Turn turn = playCursor != null && playCursor.stepped() ? playCursor.last() : null;
        animation = turn != null && settings.animate.get()
                ? TurnAnimation.of(turn, previous).orElse(null)
                : null;
        previous = work.position();
        if (turn != null) {
            turn.events().stream()
                    .filter(event -> event instanceof Event.Moved
                            && event.cause().things().isEmpty())
                    .findFirst()
                    .ifPresent(event -> camera.reveal(((Event.Moved) event).to()));
        }
    }

    private void followCursor() {
        Snapshot now = work.now();
        if (now.key() != key) {
            key = now.key();
            camera.fit();
        } else if (!now.selection().cursor().equals(cursor) && !isPressed()) {
            camera.reveal(now.selection().cursor());
        }
        cursor = now.selection().cursor();
    }

    private void revealHighlight() {
        Highlight highlight = work.highlighter().highlight();
        Stream.concat(highlight.cells().stream(), highlight.spans().stream().map(Span::start))
                .findFirst()
                .ifPresent(cell -> moveCamera(it -> it.reveal(cell)));
    }

    private void paint() {
        if (getWidth() < 1 || getHeight() < 1) {
            return;
        }
        if (isResized()) {
            draft = PixelImages.create(pixels(getWidth()), pixels(getHeight()));
        }
        camera.frame(work.position().level(), draft.getWidth(), draft.getHeight(), scale());
        if (hasOtherLook() || tiles.pixels() != camera.view().cell()) {
            tiles = new TileCache(
                    settings.theme.get(), settings.art.get(), camera.view().cell());
        }
        if (animation != null && animation.isOver()) {
            animation = null;
        }
        cells.paint(draft, work.position(), camera.view(), tiles);
        new BoardOverlay(work, toolController, settings, draft, camera.view(), tiles)
                .paint(animation, isFocused(), trials, records);
        screen.show(draft, scale());
        zoom.set(camera.percent());
        stack.show(
                toolController.pointer().map(work.position()::wordsAt).orElse(List.of()),
                middleOf(toolController.aim()),
                camera.view().cell() / scale(),
                this);
        if (animation != null) {
            redraw.start();
        }
    }

    private boolean hasOtherLook() {
        return tiles.theme() != settings.theme.get() || !tiles.art().equals(settings.art.get());
    }

    private boolean isResized() {
        return pixels(getWidth()) != draft.getWidth() || pixels(getHeight()) != draft.getHeight();
    }

    private int pixels(double points) {
        return Math.max(1, (int) Math.round(points * scale()));
    }

    private double scale() {
        return settings.scale.get();
    }
}
