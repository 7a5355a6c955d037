package dev.miau.engine.level;

import org.jspecify.annotations.Nullable;

/**
 * An entry of a fixture's {@code acceptedWarnings}: a warning that is the point of the level, and is no longer given.
 *
 * @param warning which kind, such as {@code competingTransforms}
 * @param noun the noun that it is about, or null for any
 * @param extras what else its file said
 */
public record AcceptedWarning(String warning, @Nullable String noun, Extras extras) {
    /** Returns whether accepting this accepts the other too. */
    public boolean covers(AcceptedWarning other) {
        return warning.equals(other.warning) && (noun == null || noun.equals(other.noun));
    }
}
