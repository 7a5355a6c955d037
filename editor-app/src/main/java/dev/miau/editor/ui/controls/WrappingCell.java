package dev.miau.editor.ui.controls;

import javafx.scene.control.ListCell;

/** A row of a list that takes as many lines as its text needs, so that a sentence keeps its end. */
public class WrappingCell<T> extends ListCell<T> {
    public WrappingCell() {
        getStyleClass().add("wrapping");
        setWrapText(true);
        // With no width of its own, the row takes the list's.
        setPrefWidth(0);
    }
}
