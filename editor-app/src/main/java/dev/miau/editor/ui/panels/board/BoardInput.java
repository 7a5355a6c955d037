package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.tools.ToolKind;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.editor.ui.input.ScrollSource;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Move;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** Passes the pointer and the keys on the board to the tools and the camera. */
final class BoardInput {
    private static final double ZOOM_PER_POINT = 1.005;

    /** A wheel that macOS speeds up can send hundreds. */
    private static final double MOST_POINTS_AT_ONCE = 3 * ScrollSource.NOTCH;

    private final BoardView board;
    private final Workspace work;
    private final ToolSettings toolSettings;
    private final HostEnvironment host;
    private final ToolController toolController;
    private boolean spaceDown;
    private @Nullable Point2D panFrom;

    BoardInput(
            BoardView board,
            Workspace work,
            ToolSettings toolSettings,
            ToolController toolController,
            HostEnvironment host) {
        this.board = board;
        this.work = work;
        this.toolSettings = toolSettings;
        this.host = host;
        this.toolController = toolController;
    }

    void install() {
        board.setOnMouseMoved(this::hover);
        board.setOnMouseExited(event -> {
            if (!board.isPressed()) {
                toolController.hover(null, false);
            }
        });
        board.setOnMousePressed(this::press);
        board.setOnMouseDragged(this::drag);
        board.setOnMouseReleased(event -> {
            panFrom = null;
            toolController.release();
            hover(event);
        });
        ScrollSource.onScroll(board, host, this::scroll);
        board.setOnZoom(event -> {
            if (!event.isInertia()) {
                board.zoom(event.getZoomFactor(), event.getX(), event.getY());
            }
        });
        board.setOnKeyPressed(this::pressKey);
        board.sceneProperty().addListener((property, old, scene) -> {
            if (scene != null) {
                scene.addEventFilter(KeyEvent.ANY, this::watchKeys);
            }
        });
        board.focusedProperty().addListener((property, old, focused) -> spaceDown &= focused);
    }

    /** Windows sends a pinch as scrolling with Ctrl. */
    private void scroll(ScrollEvent event, ScrollSource.Kind kind) {
        boolean zoomKey = event.isControlDown() || event.isMetaDown();
        if (kind != ScrollSource.Kind.INERTIA
                && (zoomKey || (kind == ScrollSource.Kind.WHEEL && event.getDeltaY() != 0))) {
            double points = Math.max(-MOST_POINTS_AT_ONCE, Math.min(MOST_POINTS_AT_ONCE, event.getDeltaY()));
            board.zoom(Math.pow(ZOOM_PER_POINT, points), event.getX(), event.getY());
        } else if (!zoomKey) {
            board.pan(event.getDeltaX(), event.getDeltaY());
        }
    }

    private void hover(MouseEvent event) {
        Cell cell = board.cellAt(event.getX(), event.getY());
        toolController.hover(
                spaceDown || !board.contains(event.getX(), event.getY()) ? null : cell, event.isShiftDown());
        boolean movable = toolSettings.tool() == ToolKind.SELECT
                && !work.playtest().isPlaying()
                && toolController.isSelected(cell);
        board.setCursor(spaceDown ? Cursor.OPEN_HAND : movable ? Cursor.MOVE : Cursor.DEFAULT);
    }

    private void press(MouseEvent event) {
        board.requestFocus();
        Cell cell = board.cellAt(event.getX(), event.getY());
        if (host.button(event) == MouseButton.MIDDLE || spaceDown) {
            panFrom = new Point2D(event.getX(), event.getY());
            board.setCursor(Cursor.CLOSED_HAND);
        } else if (host.button(event) == MouseButton.SECONDARY) {
            toolController.pressToErase(cell);
        } else if (event.isAltDown()) {
            toolController.pick(cell);
        } else if (host.button(event) == MouseButton.PRIMARY) {
            toolController.press(cell, event.isShiftDown());
        }
    }

    private void drag(MouseEvent event) {
        Cell cell = board.cellAt(event.getX(), event.getY());
        if (panFrom != null) {
            board.pan(event.getX() - panFrom.getX(), event.getY() - panFrom.getY());
            panFrom = new Point2D(event.getX(), event.getY());
        } else if (!toolController.pointer().equals(Optional.of(cell))) {
            toolController.drag(cell);
        }
    }

    /** Space and Shift count while the pointer is over the board, whatever has the keyboard, unless it is a field. */
    private void watchKeys(KeyEvent event) {
        boolean down = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        if (event.getCode() == KeyCode.SHIFT) {
            toolController.setShift(down);
        } else if (event.getCode() == KeyCode.SPACE) {
            spaceDown = down && board.isHover() && !(event.getTarget() instanceof TextInputControl);
            board.setCursor(spaceDown ? Cursor.OPEN_HAND : Cursor.DEFAULT);
            if (spaceDown) {
                event.consume();
            }
        }
    }

    private void pressKey(KeyEvent event) {
        if (work.playtest().isPlaying() && !event.isShiftDown()) {
            return;
        }
        Move move = switch (event.getCode()) {
            case UP, KP_UP -> Move.UP;
            case DOWN, KP_DOWN -> Move.DOWN;
            case LEFT, KP_LEFT -> Move.LEFT;
            case RIGHT, KP_RIGHT -> Move.RIGHT;
            default -> null;
        };
        if (move != null && work.playtest().isPlaying()) {
            work.document().look(now -> now.withCursor(now.selection().cursor().plus(move.dx(), move.dy())));
        } else if (move != null) {
            toolController.arrow(move, event.isShiftDown());
        } else if (event.getCode() == KeyCode.ENTER) {
            toolController.enter(event.isShiftDown());
        } else {
            return;
        }
        event.consume();
    }
}
