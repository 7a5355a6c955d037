package dev.miau.engine.repair;

import org.jspecify.annotations.Nullable;

/**
 * What one thing of a level is for: what happens if it alone is taken away.
 *
 * @param kind the answer
 * @param reason for a thing that is needed, what goes wrong without it, such as "the route breaks at move 5"; otherwise empty
 * @param shortcut for a guard, a win that opens without it
 * @param decoration whether it is an object that no word of the level names
 * @param besideShortcut whether it is idle only beside a shortcut that the level has already. Once that is closed, it may be a guard
 */
public record Role(Kind kind, String reason, @Nullable Shortcut shortcut, boolean decoration, boolean besideShortcut) {
    /** The answer. */
    public enum Kind {
        /** Without it a stored route fails, or a claim names nothing. */
        NEEDED,
        /** Without it the routes hold, and a shortcut opens. */
        GUARD,
        /** Proven: without it the routes hold, and the audit finds nothing new. */
        IDLE,
        /** Without it the routes hold, and the search has not ended. */
        UNKNOWN
    }
}
