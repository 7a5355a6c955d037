package dev.miau.editor.ui.window;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.panels.board.BoardPreview;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;

/**
 * The window's first frame: the level where the board will be, and the lines between the panels. It has no control,
 * since loading and styling those is what takes the time.
 */
final class SplashLayout {
    // The sizes that the style sheet gives these parts. A test keeps the two in step.
    private static final int MENU_BAR = 33;
    private static final int TOOL_BAR = 39;
    private static final int STATUS_LINE = 24;
    private static final int TIPS = 34;
    private static final int BOARD_BAR = 38;
    private static final int DIVIDER = 4;

    private final Preferences preferences;
    private final Theme theme;
    private final double scale;
    private final List<Rectangle2D> lines = new ArrayList<>();
    private final Rectangle2D boardPane;

    private record Halves(Rectangle2D first, Rectangle2D second) {}

    SplashLayout(Preferences preferences, double width, double height, double scale) {
        this.preferences = preferences;
        this.scale = scale;
        theme = WindowPreferences.theme(preferences);
        for (double y : new double[] {MENU_BAR - 1, MENU_BAR + TOOL_BAR - 1, height - STATUS_LINE}) {
            lines.add(new Rectangle2D(0, y, width, 1));
        }
        Halves body = split(
                PanelDivider.LEFT, box(0, MENU_BAR + TOOL_BAR, width, height - MENU_BAR - TOOL_BAR - STATUS_LINE));
        Halves rest = split(PanelDivider.RIGHT, body.second());
        split(PanelDivider.LEVELS, body.first());
        split(PanelDivider.INSPECTOR, rest.second());
        boardPane = split(PanelDivider.TIMELINE, rest.first()).first();
    }

    /** Returns the empty panels. */
    Group frame() {
        Group frame = new Group(filled(boardPane, theme.backdrop()));
        lines.forEach(line -> frame.getChildren().add(filled(line, theme.gridLine())));
        return frame;
    }

    /** Returns the middle of the board's pane. */
    Point2D middle() {
        return new Point2D(
                boardPane.getMinX() + boardPane.getWidth() / 2, boardPane.getMinY() + boardPane.getHeight() / 2);
    }

    /** Returns the picture of a level, in its place. This may run on any thread. */
    Node still(Position position, boolean underTips) {
        double bars = BOARD_BAR + (underTips ? TIPS : 0);
        Image image = FxImages.image(BoardPreview.paint(
                position, pixels(boardPane.getWidth()), pixels(boardPane.getHeight() - bars), scale, theme));
        ImageView view = new ImageView(image);
        view.setId("opening-board");
        view.setSmooth(false);
        view.setFitWidth(image.getWidth() / scale);
        view.setFitHeight(image.getHeight() / scale);
        view.setX(boardPane.getMinX());
        view.setY(boardPane.getMinY() + bars);
        return view;
    }

    private Halves split(PanelDivider line, Rectangle2D whole) {
        boolean across = line.orientation() == Orientation.HORIZONTAL;
        double length = across ? whole.getWidth() : whole.getHeight();
        double first =
                (double) Math.round(length * line.position(line.remembered(preferences), length) - DIVIDER / 2.0);
        lines.add(part(whole, across, first + 1, 1));
        return new Halves(
                part(whole, across, 0, first), part(whole, across, first + DIVIDER, length - first - DIVIDER));
    }

    private static Rectangle2D part(Rectangle2D whole, boolean across, double from, double length) {
        return across
                ? box(whole.getMinX() + from, whole.getMinY(), length, whole.getHeight())
                : box(whole.getMinX(), whole.getMinY() + from, whole.getWidth(), length);
    }

    private static Rectangle2D box(double x, double y, double width, double height) {
        return new Rectangle2D(x, y, Math.max(1, width), Math.max(1, height));
    }

    private int pixels(double points) {
        return Math.max(1, (int) Math.round(points * scale));
    }

    private static Rectangle filled(Rectangle2D box, java.awt.Color color) {
        Rectangle shape = new Rectangle(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        shape.setFill(FxImages.paint(color));
        return shape;
    }
}
