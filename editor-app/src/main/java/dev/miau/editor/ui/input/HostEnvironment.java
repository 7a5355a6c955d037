package dev.miau.editor.ui.input;

import dev.miau.editor.persistence.OperatingSystem;
import java.util.function.LongSupplier;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * What the window takes from the machine that it runs on. Tests bring their own.
 *
 * @param system whose keys and gestures to follow
 * @param nanos the clock that tells a pause from a burst of input
 * @param timedSearches whether time ends a search, besides its positions and memory
 */
public record HostEnvironment(OperatingSystem system, LongSupplier nanos, boolean timedSearches) {
    public static HostEnvironment real() {
        return new HostEnvironment(OperatingSystem.current(), System::nanoTime, true);
    }

    /** Returns the button that is meant. On a Mac, Ctrl+click is the secondary one. */
    public MouseButton button(MouseEvent event) {
        return system == OperatingSystem.MAC && event.getButton() == MouseButton.PRIMARY && event.isControlDown()
                ? MouseButton.SECONDARY
                : event.getButton();
    }
}
