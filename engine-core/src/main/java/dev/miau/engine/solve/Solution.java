package dev.miau.engine.solve;

import dev.miau.engine.internal.search.SearchResult;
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

    private final SearchResult search;
    private final boolean shortest;
    private final Duration time;
    private final @Nullable Limit limit;

    Solution(SearchResult search, boolean shortest, Duration time) {
        this.search = search;
        this.shortest = shortest;
        this.time = time;
        limit = switch (search.end()) {
            case WIN, NO_WIN -> null;
            case LENGTH -> Limit.LENGTH;
            case TIME -> Limit.TIME;
            case STATES, WORK -> Limit.STATES;
            case MEMORY -> Limit.MEMORY;
            case INTERRUPT -> throw new CancellationException("the search was interrupted");
        };
    }

    /** Returns the answer. */
    public Result result() {
        return search.route() != null ? Result.SOLVED : limit == null ? Result.UNSOLVABLE : Result.UNKNOWN;
    }

    /** Returns the win, if the level was solved. It has been replayed. */
    public Optional<Route> route() {
        return Optional.ofNullable(search.route());
    }

    /** Returns whether there is a route, and it is known to be the first of the shortest. */
    public boolean isShortest() {
        return shortest && search.route() != null;
    }

    /** Returns the limit that ended the search: if the result is unknown, or a search for the best win could not prove it. */
    public Optional<Limit> limit() {
        return Optional.ofNullable(limit);
    }

    /** Returns a depth that is ruled out: no win has this many moves or fewer. */
    public int ruledOut() {
        return search.ruledOut();
    }

    /** Returns how many positions were stored. */
    public long states() {
        return search.states();
    }

    /** Returns the memory that the stored positions took, with their index and queue. */
    public long bytes() {
        return search.bytes();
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
