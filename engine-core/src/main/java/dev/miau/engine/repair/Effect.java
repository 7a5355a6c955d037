package dev.miau.engine.repair;

import org.jspecify.annotations.Nullable;

/**
 * What one more thing in a cell does to a level.
 *
 * @param kind the answer, as far as it is known
 * @param moves by how many moves the shortest win is longer or shorter; for {@link Kind#NEW_WIN} its length; otherwise 0
 * @param proven whether every search that the answer rests on has ended. If not, it compares the best wins found
 * @param breaksRoute whether an expected route that won no longer does
 * @param refutation for {@link Kind#BREAKS_CLAIM}, the claim and the win that refutes it
 */
public record Effect(
        Kind kind,
        int moves,
        boolean proven,
        boolean breaksRoute,
        @Nullable Shortcut refutation) {
    /** The answer. */
    public enum Kind {
        /** The shortest win is as long as before, or there still is none. */
        SAME,
        LONGER,
        SHORTER,
        /** There is no win any more. */
        NO_WIN,
        /** There is a win, where it is proven that there was none. */
        NEW_WIN,
        /** A claim that was not refuted now is, or the crumbling can now be skipped. */
        BREAKS_CLAIM,
        /** A SINK object would share its cell, which is an error. */
        NOT_ALLOWED,
        /** No win has been found to compare. */
        UNKNOWN
    }
}
