package dev.miau.editor.ui.window;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Two panes, of which one keeps the size that the author gave it when the window's size changes. */
final class AnchoredSplitPane extends SplitPane {
    private final PanelDivider line;
    private double keptSize;
    private double laidOutLength;

    /** Until the author gives a size, {@code keptSize} is 0. */
    AnchoredSplitPane(PanelDivider line, Region first, Region second, double keptSize) {
        super(first, second);
        this.line = line;
        this.keptSize = keptSize;
        setId(line.key());
        setOrientation(line.orientation());
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getTarget() instanceof Node divider
                    && divider.getStyleClass().contains("split-pane-divider")
                    && equals(divider.getParent())) {
                this.keptSize = (double) Math.round(length() * line.keptShare(getDividerPositions()[0]));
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
            setDividerPosition(0, line.position(keptSize, length()));
        }
        super.layoutChildren();
    }

    private double length() {
        return getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
    }
}
