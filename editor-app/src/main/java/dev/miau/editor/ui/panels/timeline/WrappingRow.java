package dev.miau.editor.ui.panels.timeline;

import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;

/** One part at the left and one at the right, which goes on a second line where both do not fit. */
final class WrappingRow extends Region {
    private static final double GAP = 4;

    private final Region left;
    private final Region right;

    WrappingRow(Region left, Region right) {
        this.left = left;
        this.right = right;
        getChildren().addAll(left, right);
        setMinSize(0, USE_PREF_SIZE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return right.prefHeight(-1) + (width < 0 || fits(width) ? 0 : left.prefHeight(-1) + GAP);
    }

    @Override
    protected void layoutChildren() {
        boolean oneLine = fits(getWidth());
        layoutInArea(
                left,
                0,
                0,
                getWidth(),
                getHeight(),
                0,
                getInsets(),
                false,
                false,
                HPos.LEFT,
                oneLine ? VPos.CENTER : VPos.TOP);
        layoutInArea(right, 0, 0, getWidth(), getHeight(), 0, getInsets(), false, false, HPos.RIGHT, VPos.BOTTOM);
    }

    private boolean fits(double width) {
        return left.prefWidth(-1) + GAP + right.prefWidth(-1) <= width;
    }
}
