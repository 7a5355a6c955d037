package dev.miau.editor.ui;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/**
 * Makes a window deaf for a moment after something came or went unasked. The keys and clicks that follow were meant
 * for what was there before.
 */
public final class InputGuard {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    private final LongSupplier clock;
    private long heldSince;
    private long lastKey;
    private boolean holding;

    private InputGuard(Window window, LongSupplier clock) {
        this.clock = clock;
        window.addEventFilter(KeyEvent.KEY_PRESSED, this::screenKey);
        window.addEventFilter(KeyEvent.KEY_TYPED, this::screenKey);
        window.addEventFilter(MouseEvent.MOUSE_PRESSED, this::screenClick);
    }

    public static InputGuard install(Window window, LongSupplier clock) {
        return (InputGuard)
                window.getProperties().computeIfAbsent(InputGuard.class, key -> new InputGuard(window, clock));
    }

    public static InputGuard of(Window window) {
        return install(window, System::nanoTime);
    }

    /** Returns a guard for a dialog of this window. */
    InputGuard extendTo(Window dialog) {
        return install(dialog, clock);
    }

    /** Ignores clicks for a moment, and keys until the typing pauses. */
    public void hold() {
        holding = true;
        heldSince = clock.getAsLong();
        lastKey = heldSince;
    }

    private void screenKey(KeyEvent event) {
        long now = clock.getAsLong();
        holding &= now - lastKey < QUIET_NANOS;
        if (holding) {
            lastKey = now;
            event.consume();
        }
    }

    private void screenClick(MouseEvent event) {
        holding &= clock.getAsLong() - heldSince < QUIET_NANOS;
        if (holding) {
            event.consume();
        }
    }
}
