package dev.miau.engine.repair;

import dev.miau.engine.solve.Solution;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the search for repairs has come to. Immutable. */
public final class Repairs {
    /** Whether the level needs one. */
    public enum Need {
        /** It is proven that the audit finds nothing. */
        NONE,
        /** No shortcut was found before a limit ended the search. */
        UNKNOWN,
        /** It has a shorter win, a skipped mechanic or a refuted claim. */
        REPAIR,
        /** It has one of those, and no winning {@code expectedRoute} for a repair to keep. */
        ROUTE
    }

    /**
     * How much was tried.
     *
     * @param singles the edits of one step that were replayed
     * @param pairs the same, of two steps
     * @param searched those of either that kept the route and closed the known shortcuts, and so were searched
     * @param shortcuts the shortcuts that were known in the end, of the level and of its edited copies
     */
    public record Tried(int singles, int pairs, int searched, int shortcuts) {}

    private final Need need;
    private final boolean hasWinningRoute;
    private final List<Repair> found;
    private final List<Shortcut> shortcuts;
    private final Tried tried;
    private final Solution.@Nullable Limit limit;

    Repairs(
            Need need,
            boolean hasWinningRoute,
            List<Repair> found,
            List<Shortcut> shortcuts,
            Tried tried,
            Solution.@Nullable Limit limit) {
        this.need = need;
        this.hasWinningRoute = hasWinningRoute;
        this.found = List.copyOf(found);
        this.shortcuts = List.copyOf(shortcuts);
        this.tried = tried;
        this.limit = limit;
    }

    /** Returns whether the level needs a repair. */
    public Need need() {
        return need;
    }

    /** Returns whether there was an {@code expectedRoute} that wins, for other wins to be compared with. */
    public boolean hasWinningRoute() {
        return hasWinningRoute;
    }

    /** Returns a few that differ from each other: the proven ones first, and then those that change least. */
    public List<Repair> found() {
        return found;
    }

    /** Returns the shortcuts that the level was seen to have, the shortest first. Every repair closes them all. */
    public List<Shortcut> shortcuts() {
        return shortcuts;
    }

    /** Returns how much was tried. */
    public Tried tried() {
        return tried;
    }

    /** Returns the limit that ended the search before it had proven either a repair or that none is needed. */
    public Optional<Solution.Limit> limit() {
        return Optional.ofNullable(limit);
    }
}
