package dev.miau.editor.ui.panels.board;

import dev.miau.editor.render.art.CellPainter;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.WordChip;
import dev.miau.engine.level.Thing;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** Lists the words of the stack pointed at, if its cell is too small to show them all. */
final class StackPopup extends FlowPane {
    /** In points. A thinner band cannot be read. */
    private static final double THINNEST_BAND = 10;

    private static final int MOST_IN_COLUMN = 12;
    private static final double PITCH = 20;

    private List<Thing> shown = List.of();

    StackPopup() {
        super(Orientation.VERTICAL, 4, 3);
        Styles.styled(this, "stack-popup").setId("stack-popup");
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
    }

    /** Takes the cell's middle and side in its parent, whose edges it stays within. */
    void show(List<Thing> words, Point2D middle, double side, Region parent) {
        setVisible(words.size() > CellPainter.MOST_BANDS || (words.size() > 1 && side / words.size() < THINNEST_BAND));
        if (!isVisible()) {
            return;
        }
        if (!words.equals(shown)) {
            shown = words;
            getChildren().setAll(words.stream().map(StackPopup::chip).toList());
            setPrefWrapLength(Math.min(words.size(), MOST_IN_COLUMN) * PITCH);
            applyCss();
            resize(prefWidth(prefHeight(-1)), prefHeight(-1));
        }
        double right = middle.getX() + side / 2 + 4;
        relocate(
                Math.rint(Math.max(0, right + getWidth() <= parent.getWidth() ? right : right - side - 8 - getWidth())),
                Math.rint(Math.max(0, Math.min(middle.getY() - side / 2, parent.getHeight() - getHeight()))));
    }

    private static WordChip chip(Thing word) {
        WordChip chip = new WordChip(word.name());
        chip.setMinHeight(PITCH - 3);
        chip.setPrefHeight(PITCH - 3);
        return chip;
    }
}
