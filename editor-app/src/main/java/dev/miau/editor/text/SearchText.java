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
}
