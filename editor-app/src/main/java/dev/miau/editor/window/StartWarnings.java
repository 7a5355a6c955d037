package dev.miau.editor.window;

import java.lang.reflect.Field;
import java.util.logging.Logger;

/** Keeps off the terminal two warnings about JavaFX that no author can act on. */
final class StartWarnings {
    /** Kept, since a logger that nobody holds is collected with its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private StartWarnings() {}

    static void silence() {
        // JavaFX runs well from the class path, but warns of it.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        markUnsafeAsWarned();
    }

    /**
     * From Java 24, the first use of {@code sun.misc.Unsafe} prints a warning, and every JavaFX that runs on Java 17 uses
     * it to draw shapes. The flag that allows it cannot go in a jar's manifest.
     */
    private static void markUnsafeAsWarned() {
        try {
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException | RuntimeException otherJava) {
            // An older Java has no such warning. At worst, a newer one prints it.
        }
    }
}
