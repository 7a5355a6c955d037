package dev.miau.editor.ui.input;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/**
 * Screens a window's input after something came or went unasked. The keys and clicks that follow were meant for what
 * was there before.
 */
public final class InputGuard {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    private final LongSupplier clock;
    private long clicksFrom;
    private long keysFrom;
    private boolean ignoringPress;
    private boolean keysPaused;

    private InputGuard(Window window, LongSupplier clock) {
        this.clock = clock;
        clicksFrom = clock.getAsLong();
        keysFrom = clicksFrom;
        window.addEventFilter(KeyEvent.KEY_PRESSED, this::screenKey);
        window.addEventFilter(KeyEvent.KEY_TYPED, this::screenKey);
        window.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            ignoringPress = clock.getAsLong() - clicksFrom < 0;
            keysPaused &= ignoringPress;
        });
        Stream.of(
                        MouseEvent.MOUSE_PRESSED,
                        MouseEvent.MOUSE_DRAGGED,
                        MouseEvent.MOUSE_RELEASED,
                        MouseEvent.MOUSE_CLICKED)
                .forEach(type -> window.addEventFilter(type, event -> {
                    if (ignoringPress) {
                        event.consume();
                    }
                }));
    }

    public static InputGuard install(Window window, LongSupplier clock) {
        return (InputGuard)
                window.getProperties().computeIfAbsent(InputGuard.class, key -> new InputGuard(window, clock));
    }

    public static InputGuard of(Window window) {
        return install(window, System::nanoTime);
    }

    /** Returns a guard for a dialog of this window. */
    public InputGuard extendTo(Window dialog) {
        return install(dialog, clock);
    }

    /** For a question that has just come: ignores clicks for a moment, and keys until the typing pauses. */
    public void hold() {
        clicksFrom = clock.getAsLong() + QUIET_NANOS;
        keysFrom = clicksFrom;
    }

    /** For when what the author was working on has gone: ignores clicks for a moment, and pauses the keys until the next. */
    public void pauseKeys() {
        clicksFrom = clock.getAsLong() + QUIET_NANOS;
        keysPaused = true;
    }

    /** Returns whether keys that edit must be ignored. */
    public boolean areKeysPaused() {
        return keysPaused;
    }

    public void resumeKeys() {
        keysPaused = false;
    }

    private void screenKey(KeyEvent event) {
        long now = clock.getAsLong();
        if (now - keysFrom < 0) {
            keysFrom = now + QUIET_NANOS;
            event.consume();
        }
    }
}
