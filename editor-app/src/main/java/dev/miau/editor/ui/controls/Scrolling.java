package dev.miau.editor.ui.controls;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.VirtualFlow;

/** Makes scroll panes, and scrolls things into sight. */
public final class Scrolling {
    private Scrolling() {}

    /** Scrolls a list only as far as it takes to show a row. */
    public static void reveal(ListView<?> list, int index) {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null) {
            flow.scrollTo(index);
        }
    }

    /** Scrolls a pane only as far as it takes to show a child of its content. */
    public static void reveal(ScrollPane pane, Node child) {
        // New children have no place until they are styled and laid out.
        if (pane.isNeedsLayout()) {
            pane.applyCss();
            pane.layout();
        }
        double room = pane.getViewportBounds().getHeight();
        double hidden = pane.getContent().getLayoutBounds().getHeight() - room;
        if (hidden > 0 && room > 0) {
            Bounds place = child.getBoundsInParent();
            pane.setVvalue(
                    Math.min(place.getMinY(), Math.max(pane.getVvalue() * hidden, place.getMaxY() - room)) / hidden);
        }
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }
}
