package dev.miau.editor.ui.window;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Two panes, of which one takes the size that it needs or that the author gave it. Either can be folded away. */
final class AnchoredSplitPane extends SplitPane {
    private static final double LARGEST_SHARE = 0.7;

    /** Says how large the kept pane is to be. */
    interface Sizing {
        /** Takes the length of both panes, and the size that the author dragged it to, which is 0 until they do. */
        double of(double length, double dragged);

        /** Returns a sizing that holds until the author drags. */
        static Sizing usually(DoubleUnaryOperator ofLength) {
            return (length, dragged) -> dragged > 0 ? dragged : ofLength.applyAsDouble(length);
        }
    }

    private final PanelDivider line;
    private final Region first;
    private final Region second;
    private final Sizing sizing;
    private double keptSize;
    private List<?> laidOut = List.of();

    AnchoredSplitPane(PanelDivider line, Region first, Region second, double keptSize, Sizing sizing) {
        super(first, second);
        this.line = line;
        this.first = first;
        this.second = second;
        this.keptSize = keptSize;
        this.sizing = sizing;
        setId(line.key());
        setOrientation(line.orientation());
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (!event.isStillSincePress()
                    && event.getTarget() instanceof Node divider
                    && divider.getStyleClass().contains("split-pane-divider")
                    && equals(divider.getParent())) {
                this.keptSize = (double) Math.round(length() * line.keptShare(getDividerPositions()[0]));
            }
        });
    }

    double keptSize() {
        return keptSize;
    }

    /** A pane that stays is left in place, so that it keeps the keyboard. */
    void show(boolean showsFirst, boolean showsSecond) {
        getItems().removeIf(pane -> pane.equals(first) ? !showsFirst : !showsSecond);
        if (showsFirst && !getItems().contains(first)) {
            getItems().add(0, first);
        }
        if (showsSecond && !getItems().contains(second)) {
            getItems().add(second);
        }
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double size = sizing.of(length(), keptSize);
        List<?> wanted = List.of(length(), size, getItems().size());
        if (length() > 0 && !wanted.equals(laidOut)) {
            laidOut = wanted;
            // The skin shares a new length out by the panes' old sizes, whatever the divider says. That is got over
            // with first.
            super.layoutChildren();
            setDividerPosition(0, line.keptShare(Math.min(LARGEST_SHARE, size / length())));
        }
        super.layoutChildren();
    }

    private double length() {
        return getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
    }
}
