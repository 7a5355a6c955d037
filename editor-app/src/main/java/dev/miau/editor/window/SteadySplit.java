package dev.miau.editor.window;

import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Two panes, of which one keeps the size that the author gave it when the window's size changes. */
final class SteadySplit extends SplitPane {
    private static final double LARGEST_SHARE = 0.6;

    private final boolean keepFirst;
    private final DoubleUnaryOperator usual;
    private double keptSize;
    private double laidOutLength;

    /** Until the author gives a size, {@code keptSize} is 0, and {@code usual} finds one from the length of both panes. */
    SteadySplit(
            Orientation orientation,
            Region first,
            Region second,
            boolean keepFirst,
            double keptSize,
            DoubleUnaryOperator usual) {
        super(first, second);
        this.keepFirst = keepFirst;
        this.keptSize = keptSize;
        this.usual = usual;
        setOrientation(orientation);
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node divider
                    && divider.getStyleClass().contains("split-pane-divider")
                    && equals(divider.getParent())) {
                this.keptSize = (double) Math.round(length() * keptShare(getDividerPositions()[0]));
            }
        });
    }

    double keptSize() {
        return keptSize;
    }

    @Override
    protected void layoutChildren() {
        if (length() > 0 && length() != laidOutLength) {
            laidOutLength = length();
            double size = keptSize > 0 ? keptSize : usual.applyAsDouble(length());
            setDividerPosition(0, keptShare(Math.min(LARGEST_SHARE, size / length())));
        }
        super.layoutChildren();
    }

    /** Turns the divider's position into the kept pane's share, and back. */
    private double keptShare(double share) {
        return keepFirst ? share : 1 - share;
    }

    private double length() {
        return getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
    }
}
