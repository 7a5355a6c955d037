package dev.miau.editor.ui.controls;

import javafx.scene.control.ListCell;

/** A row of a list that is as tall as its graphic is at the list's width. A plain one never lets its graphic wrap. */
public class GraphicCell<T> extends ListCell<T> {
    private static final double EMPTY_HEIGHT = 26;
    private static final double SCROLL_BAR = 16;

    public GraphicCell() {
        setPrefWidth(0);
    }

    @Override
    protected double computePrefHeight(double width) {
        return getGraphic() == null
                ? EMPTY_HEIGHT
                : getGraphic()
                                .prefHeight(getListView().getWidth()
                                        - SCROLL_BAR
                                        - snappedLeftInset()
                                        - snappedRightInset())
                        + snappedTopInset()
                        + snappedBottomInset();
    }
}
