package dev.miau.editor.ui.window;

import java.util.logging.Logger;

/** Keeps off the terminal a warning about JavaFX that no author can act on. */
final class StartWarnings {
    /** Kept, since a logger that nobody holds is collected with its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private StartWarnings() {}

    /** JavaFX runs well from the class path, but warns of it. */
    static void silence() {
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
    }
}
