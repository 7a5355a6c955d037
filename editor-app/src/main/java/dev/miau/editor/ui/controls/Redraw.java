package dev.miau.editor.ui.controls;

import dev.miau.editor.model.document.Signal;
import javafx.animation.AnimationTimer;

/** Runs a view's update once before the next frame, however many changes ask for it. */
public final class Redraw extends AnimationTimer {
    private final Runnable update;

    public Redraw(Runnable update) {
        this.update = update;
    }

    /** Asks for an update after each of these signals. */
    public Redraw after(Signal... signals) {
        for (Signal signal : signals) {
            signal.listen(this::start);
        }
        start();
        return this;
    }

    @Override
    public void handle(long nanos) {
        stop();
        update.run();
    }
}
