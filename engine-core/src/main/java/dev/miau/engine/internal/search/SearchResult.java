package dev.miau.engine.internal.search;

import dev.miau.engine.level.Route;
import org.jspecify.annotations.Nullable;

/**
 * How a search ended.
 *
 * @param end why it ended
 * @param route the win, if it found one. With a limit as the end, a shorter one may exist
 * @param ruledOut no win that counts has this many moves or fewer
 * @param states the positions stored
 * @param work the {@link Successors#work} done
 * @param bytes the memory that they took
 */
public record SearchResult(End end, @Nullable Route route, int ruledOut, long states, long work, long bytes) {
    /** Why a search ends. */
    public enum End {
        WIN,
        /** There is no win that counts, of any length. */
        NO_WIN,
        /** There is none within the goal's length. */
        LENGTH,
        TIME,
        STATES,
        WORK,
        MEMORY,
        INTERRUPT
    }
}
