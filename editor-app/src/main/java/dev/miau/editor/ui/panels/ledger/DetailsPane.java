package dev.miau.editor.ui.panels.ledger;

import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;

/**
 * Scrolls the details, and asks for just their height. A plain scroll pane asks for what wrapped text needs at no width
 * at all. Following the content's actual height comes a layout late, and moves the buttons as they are pressed.
 */
final class DetailsPane extends ScrollPane {
    DetailsPane() {
        getStyleClass().add("details-pane");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(0);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double inside = width < 0 ? -1 : width - snappedLeftInset() - snappedRightInset();
        return snappedTopInset()
                + (getContent() == null ? 0 : snapSizeY(getContent().prefHeight(inside)))
                + snappedBottomInset()
                + 1;
    }
}
