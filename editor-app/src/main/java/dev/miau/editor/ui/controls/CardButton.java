package dev.miau.editor.ui.controls;

import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;

/** A button as wide as its place, and as tall as its content then is. A plain one never lets its graphic wrap. */
public final class CardButton extends Button {
    private final Region content;

    public CardButton(Region content, Runnable work) {
        this.content = content;
        setGraphic(content);
        setMinSize(0, USE_PREF_SIZE);
        setMaxWidth(Double.MAX_VALUE);
        setOnAction(event -> work.run());
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset() + content.prefHeight(width < 0 ? -1 : inside(width)) + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        content.resizeRelocate(
                snappedLeftInset(),
                snappedTopInset(),
                inside(getWidth()),
                getHeight() - snappedTopInset() - snappedBottomInset());
    }

    private double inside(double width) {
        return width - snappedLeftInset() - snappedRightInset();
    }
}
