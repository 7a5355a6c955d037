package dev.miau.editor.ui.panels.overview;

import dev.miau.editor.model.edits.LevelSetEdits;
import dev.miau.editor.model.overview.LevelRow;
import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.engine.level.Limits;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TableRow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * Selects, opens and drags levels, in the table and the tiles alike. The controls' own selection is not used: GridView
 * has none, and the two must agree.
 */
final class OverviewInput {
    private static final int EDGE = 36;
    private static final int PIXELS_A_FRAME = 14;

    private final Workspace work;
    private final Overview overview;
    private final HostEnvironment host;
    private final Region area;
    private final Supplier<LevelsView> view;
    private final AnimationTimer edgeScroll = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            view.get().flow().ifPresent(flow -> flow.scrollPixels(edgeDirection * PIXELS_A_FRAME));
        }
    };
    private @Nullable Integer pressed;
    private boolean dragging;
    private int edgeDirection;
    private @Nullable IndexedCell<?> target;
    private boolean after;

    OverviewInput(Workspace work, Overview overview, HostEnvironment host, Region area, Supplier<LevelsView> view) {
        this.work = work;
        this.overview = overview;
        this.host = host;
        this.area = area;
        this.view = view;
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        area.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
        area.addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    private void press(MouseEvent event) {
        endDrag();
        LevelCells.around(event.getTarget())
                .map(cell -> (Integer) cell.getItem())
                .ifPresent(key -> {
                    event.consume();
                    area.requestFocus();
                    boolean primary = host.button(event) == MouseButton.PRIMARY;
                    boolean adding = host.system() == OperatingSystem.MAC ? event.isMetaDown() : event.isControlDown();
                    if (primary && event.isShiftDown()) {
                        overview.extendTo(key, adding);
                    } else if (primary && adding) {
                        overview.toggle(key);
                    } else {
                        pressed = primary ? key : null;
                        // A selection stays whole for a drag or a menu.
                        if (!overview.isSelected(key)) {
                            overview.select(key);
                        }
                    }
                });
    }

    private void drag(MouseEvent event) {
        if (pressed == null || event.isStillSincePress()) {
            return;
        }
        Optional<IndexedCell<?>> over = LevelCells.around(event.getPickResult().getIntersectedNode());
        if (!dragging && over.map(IndexedCell::getItem).equals(Optional.of(pressed))) {
            return;
        }
        if (!dragging && !overview.allowsMoving()) {
            pressed = null;
            return;
        }
        dragging = true;
        mark(null);
        over.ifPresent(cell -> {
            Point2D inside = cell.sceneToLocal(event.getSceneX(), event.getSceneY());
            after = cell instanceof TableRow
                    ? inside.getY() > cell.getHeight() / 2
                    : inside.getX() > cell.getWidth() / 2;
            mark(cell);
        });
        edgeDirection = event.getY() < EDGE ? -1 : event.getY() > area.getHeight() - EDGE / 2.0 ? 1 : 0;
        edgeScroll.start();
    }

    private void release(MouseEvent event) {
        Integer key = pressed;
        boolean dragged = dragging;
        Optional<LevelRow> beside = Optional.ofNullable(target)
                .map(cell -> (Integer) cell.getItem())
                .flatMap(overview::row);
        endDrag();
        if (dragged) {
            Set<Integer> levels = overview.targets();
            beside.ifPresent(row -> work.document()
                    .edit(
                            "Move " + overview.targetsName(),
                            now -> LevelSetEdits.moveBefore(now, levels, row.place() + (after ? 1 : 0))));
        } else if (key != null && overview.listed().contains(key)) {
            overview.select(key);
            overview.setOpen(event.getClickCount() != 2);
        }
    }

    private void endDrag() {
        edgeScroll.stop();
        mark(null);
        pressed = null;
        dragging = false;
    }

    private void mark(@Nullable IndexedCell<?> cell) {
        if (target != null) {
            Styles.state(target, "drop-before", false);
            Styles.state(target, "drop-after", false);
        }
        target = cell;
        if (cell != null) {
            Styles.state(cell, after ? "drop-after" : "drop-before", true);
        }
    }

    private void key(KeyEvent event) {
        int across = view.get().columns();
        int page = across
                * view.get()
                        .flow()
                        .map(flow -> (int) Math.max(
                                1, flow.getHeight() / flow.getFirstVisibleCell().getHeight()))
                        .orElse(1);
        boolean extending = event.isShiftDown();
        switch (event.getCode()) {
            case LEFT -> overview.step(-1, extending);
            case RIGHT -> overview.step(1, extending);
            case UP -> overview.step(-across, extending);
            case DOWN -> overview.step(across, extending);
            case PAGE_UP -> overview.step(-page, extending);
            case PAGE_DOWN -> overview.step(page, extending);
            case HOME -> overview.step(-Limits.LEVELS, extending);
            case END -> overview.step(Limits.LEVELS, extending);
            case ENTER -> overview.setOpen(overview.targetCount() == 0);
            case ESCAPE -> escape();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void escape() {
        if (dragging) {
            endDrag();
        } else if (overview.targetCount() > 1) {
            overview.selectNone();
        } else {
            overview.setOpen(false);
        }
    }
}
