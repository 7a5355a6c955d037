package dev.miau.editor.text;

import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.Solution;

/** Says what a search is doing, and what it came to. */
public final class SearchText {
    private SearchText() {}

    public static String progress(long states, int ruledOut) {
        return Phrases.count(states, "position") + (ruledOut > 0 ? ", " + noWinWithin(ruledOut) : "");
    }

    public static String noWinWithin(int moves) {
        return "no win within " + Phrases.count(moves, "move");
    }

    public static String stoppedBy(Solution.Limit limit) {
        return switch (limit) {
            case TIME -> "the time ran out";
            case STATES -> "the limit on positions was reached";
            case MEMORY -> "the memory ran out";
            case LENGTH -> "the longest route was reached";
        };
    }

    /** Returns "MIAU reaches SHELL". A noun that is both YOU and WIN has nothing to reach. */
    public static String way(Audit.Way way) {
        return way.you() + (way.you().equals(way.win()) ? " is YOU and WIN" : " reaches " + way.win());
    }

    /** Returns "all 3 claims hold", "1 of 3 claims refuted" or "2 of 3 claims not known". */
    public static String claims(int all, int proven, int refuted) {
        if (all == 1) {
            return refuted > 0 ? "the claim is refuted" : proven > 0 ? "the claim holds" : "the claim is not known";
        }
        if (proven == all) {
            return (all == 2 ? "both" : "all " + all) + " claims hold";
        }
        return (refuted > 0 ? refuted : all - proven) + " of " + all + " claims "
                + (refuted > 0 ? "refuted" : "not known");
    }
}
