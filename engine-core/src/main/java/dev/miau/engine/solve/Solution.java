package dev.miau.engine.solve;

import dev.miau.engine.internal.search.Finding;
import dev.miau.engine.level.Route;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** What a search came to. Immutable. */
public final class Solution {
    /** The answer. Its text is the word that {@code miau solve} uses. */
    public enum Result {
        SOLVED,
        /** Proven: no route wins. */
        UNSOLVABLE,
        /** A limit ended the search. */
        UNKNOWN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What can end a search early. Its text is its name in small letters. */
    public enum Limit {
        TIME,
        STATES,
        MEMORY,
        /** Every route that is short enough was ruled out. */
        LENGTH;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Finding finding;
    private final boolean shortest;
    private final Duration time;
    private final @Nullable Limit limit;

    Solution(Finding finding, boolean shortest, Duration time) {
        this.finding = finding;
        this.shortest = shortest;
        this.time = time;
        limit = switch (finding.end()) {
            case WIN, NO_WIN -> null;
            case LENGTH -> Limit.LENGTH;
            case TIME -> Limit.TIME;
            case STATES -> Limit.STATES;
            case MEMORY -> Limit.MEMORY;
            case INTERRUPT -> throw new CancellationException("the search was interrupted");
        };
    }

    /** Returns the answer. */
    public Result result() {
        return finding.route() != null ? Result.SOLVED : limit == null ? Result.UNSOLVABLE : Result.UNKNOWN;
    }

    /** Returns the win, if the level was solved. It has been replayed. */
    public Optional<Route> route() {
        return Optional.ofNullable(finding.route());
    }

    /** Returns whether there is a route, and it is known to be the first of the shortest. */
    public boolean isShortest() {
        return shortest && finding.route() != null;
    }

    /** Returns the limit that ended the search, if the result is unknown. */
    public Optional<Limit> limit() {
        return Optional.ofNullable(limit);
    }

    /** Returns a depth that is ruled out: no win has this many moves or fewer. */
    public int ruledOut() {
        return finding.ruledOut();
    }

    /** Returns how many positions were stored. */
    public long states() {
        return finding.states();
    }

    /** Returns the memory that the stored positions took, with their index and queue. */
    public long bytes() {
        return finding.bytes();
    }

    /** Returns how long the search alone took. */
    public Duration time() {
        return time;
    }

    @Override
    public String toString() {
        return result() + route().map(route -> " " + route).orElse("");
    }
}
