package dev.miau.editor.ui.controls;

import javafx.application.Platform;
import javafx.scene.shape.Rectangle;

/** Tells when a frame has really been drawn, which JavaFX does not. */
public final class RenderSync {
    private RenderSync() {}

    /** Returns once the frames handed to the renderer are drawn: a snapshot waits its turn behind them. */
    public static void awaitRendered() {
        new Rectangle(1, 1).snapshot(null, null);
    }

    /**
     * Runs an action once the frame being prepared is on the screen. The software renderer hands its pixels back to
     * the UI thread, so work that starts any sooner holds them up.
     */
    public static void whenOnScreen(Runnable action) {
        Platform.runLater(() -> {
            awaitRendered();
            Platform.runLater(action);
        });
    }
}
