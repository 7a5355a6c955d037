package dev.miau.editor.ui.controls;

import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Window;

/** Finds the room that a window's dialogs and popups have. */
final class Screens {
    private Screens() {}

    /** Returns the usable part of the screen that holds the window's middle. */
    static Rectangle2D around(Window window) {
        return Screen.getScreensForRectangle(
                        window.getX() + window.getWidth() / 2, window.getY() + window.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElseGet(Screen::getPrimary)
                .getVisualBounds();
    }
}
