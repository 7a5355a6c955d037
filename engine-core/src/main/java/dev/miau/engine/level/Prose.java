package dev.miau.engine.level;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the author wrote about a level. A part that the file leaves out is null.
 *
 * @param exercises the rules that the level puts to work
 * @param notes free text
 * @param proposedFields free text about the format
 */
public record Prose(
        @Nullable List<String> exercises,
        @Nullable String notes,
        @Nullable String proposedFields) {
    /** No prose. */
    public static final Prose NONE = new Prose(null, null, null);

    /** Copies the list. */
    public Prose {
        exercises = exercises == null ? null : List.copyOf(exercises);
    }
}
