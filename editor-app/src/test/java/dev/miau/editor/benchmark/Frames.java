package dev.miau.editor.benchmark;

import javafx.scene.shape.Rectangle;

/** Tells a benchmark when a frame has really been drawn. */
final class Frames {
    private Frames() {}

    /** Returns once the frames handed to the renderer are drawn: a snapshot waits its turn behind them. */
    static void awaitRendered() {
        new Rectangle(1, 1).snapshot(null, null);
    }
}
