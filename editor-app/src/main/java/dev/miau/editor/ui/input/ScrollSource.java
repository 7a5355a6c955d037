package dev.miau.editor.ui.input;

import dev.miau.editor.persistence.OperatingSystem;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.input.ScrollEvent;

/** Tells a wheel's notches from a trackpad's swipe and the inertia after it. JavaFX sends all three as one event. */
public final class ScrollSource {
    /** What an event comes from. */
    public enum Kind {
        WHEEL,
        SWIPE,
        INERTIA
    }

    /** The points that one notch scrolls on Windows and Linux. */
    public static final double NOTCH = 40;

    private static final long SWIPE_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    private final HostEnvironment host;
    private boolean inGesture;
    private boolean swiping;
    private long lastEvent;

    private ScrollSource(HostEnvironment host) {
        this.host = host;
    }

    public static void onScroll(Node node, HostEnvironment host, BiConsumer<ScrollEvent, Kind> handler) {
        ScrollSource source = new ScrollSource(host);
        node.setOnScrollStarted(event -> source.inGesture = true);
        node.setOnScrollFinished(event -> source.inGesture = false);
        node.setOnScroll(event -> handler.accept(event, source.kindOf(event)));
    }

    private Kind kindOf(ScrollEvent event) {
        long now = host.nanos().getAsLong();
        // One step of a swipe may happen to be a whole notch.
        swiping = (swiping && now - lastEvent < SWIPE_GAP_NANOS)
                || inGesture
                || event.isInertia()
                || event.isDirect()
                || !isNotched(event);
        lastEvent = now;
        return event.isInertia() ? Kind.INERTIA : swiping ? Kind.SWIPE : Kind.WHEEL;
    }

    /** macOS speeds a wheel up, so there its steps have any size, and it marks each swipe as a gesture. */
    private boolean isNotched(ScrollEvent event) {
        if (event.getDeltaX() != 0 && event.getDeltaY() != 0) {
            return false;
        }
        double notches = (event.getDeltaX() + event.getDeltaY()) / NOTCH;
        boolean oneStep = event.getTextDeltaYUnits() != ScrollEvent.VerticalTextScrollUnits.NONE
                && Math.abs(event.getDeltaY()) == event.getMultiplierY();
        return oneStep || host.system() == OperatingSystem.MAC || (notches != 0 && notches == Math.rint(notches));
    }
}
