package dev.miau.editor.ui.panels.board;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** A line of completions and a hint. It shows as many as fit whole, and always the one on offer. */
final class CompletionBar extends Pane {
    private static final double GAP = 6;

    private int offered;

    CompletionBar() {
        setPrefWidth(0);
    }

    void show(List<? extends Node> parts, int offeredPlace) {
        offered = offeredPlace;
        getChildren().setAll(parts);
    }

    @Override
    protected void layoutChildren() {
        List<Node> parts = getChildren();
        int first = 0;
        while (first < offered && widthOf(parts.subList(first, offered + 1)) > getWidth()) {
            first++;
        }
        for (int place = 0; place < parts.size(); place++) {
            Node part = parts.get(place);
            double x = place <= first ? 0 : widthOf(parts.subList(first, place)) + GAP;
            double width = Math.min(snapSizeX(part.prefWidth(-1)), getWidth());
            double height = snapSizeY(part.prefHeight(-1));
            part.setVisible(place >= first && x + width <= getWidth());
            part.resizeRelocate(x, snapPositionY((getHeight() - height) / 2), width, height);
        }
    }

    private double widthOf(List<Node> parts) {
        return parts.stream()
                        .mapToDouble(part -> snapSizeX(part.prefWidth(-1)) + GAP)
                        .sum()
                - GAP;
    }
}
