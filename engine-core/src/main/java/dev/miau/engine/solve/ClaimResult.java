package dev.miau.engine.solve;

import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Route;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the search for a win that breaks a claim came to. Immutable. */
public final class ClaimResult {
    /** The answer. */
    public enum Answer {
        /** Proven: every win keeps the claim. That is also so where there is no win. */
        HOLDS,
        /** A win breaks it. */
        REFUTED,
        /** A limit ended the search. */
        UNKNOWN,
        /** The claim has a {@link Claim#fault fault}, or is past the limit of a level, and was not searched. */
        INVALID
    }

    private final Claim claim;
    private final @Nullable Solution search;

    ClaimResult(Claim claim, @Nullable Solution search) {
        this.claim = claim;
        this.search = search;
    }

    /** Returns what was asked. */
    public Claim claim() {
        return claim;
    }

    /** Returns the answer. */
    public Answer answer() {
        if (search == null) {
            return Answer.INVALID;
        }
        return switch (search.result()) {
            case SOLVED -> Answer.REFUTED;
            case UNSOLVABLE -> Answer.HOLDS;
            case UNKNOWN -> Answer.UNKNOWN;
        };
    }

    /** Returns the win that refutes the claim. It has been replayed. */
    public Optional<Route> route() {
        return Optional.ofNullable(search).flatMap(Solution::route);
    }

    /** Returns whether there is a route, and it is known to be the first of the shortest that refute the claim. */
    public boolean isShortest() {
        return search != null && search.isShortest();
    }

    /** Returns the limit that left the answer unknown, or the route not proven shortest. */
    public Optional<Solution.Limit> limit() {
        return Optional.ofNullable(search).flatMap(Solution::limit);
    }

    @Override
    public String toString() {
        return answer().name().toLowerCase(Locale.ROOT)
                + route().map(route -> " " + route).orElse("");
    }
}
