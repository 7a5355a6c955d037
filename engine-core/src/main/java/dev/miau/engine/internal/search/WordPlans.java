package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;

/**
 * The plans that the places of the words allow, in a form that is quick to apply to any position that has them there. A plan has
 * <i>needs</i>: sets of placements of which one must come into line, each kept as the pushes that could be the first of its words.
 */
final class WordPlans {
    /** A plan is the nouns of its two objects, the moves of its rules, how many needs it has, and then those. */
    static final int PLAN = 4;

    /** A need is where its words start and end, and the fewest pushes of its placements. */
    static final int NEED = 3;

    /** A word is its cell, and then {@link ByMove} the moves from its first push on. */
    static final int WORD = 2;

    /** The need of an object that is to become YOU. It may be anywhere, so from then on only pushes count. */
    static final int NEW_YOU = 0;

    static final WordPlans NONE = new WordPlans(new int[0], new int[0], new long[0], Distances.FAR);

    private final int[] plans;
    private final int[] needs;
    private final long[] words;

    /** Plans of so many moves are not listed. */
    private final int cutoff;

    WordPlans(int[] plans, int[] needs, long[] words, int cutoff) {
        this.plans = plans;
        this.needs = needs;
        this.words = words;
        this.cutoff = cutoff;
    }

    /** Returns the moves, up to {@code tooMany}, that a win needs with these walkers and objects. Answers up to {@code enough} are not told apart. */
    int moves(FirstPushBound firstPush, ObjectDistance distance, int enough, int tooMany) {
        int best = Math.min(tooMany, cutoff);
        int newYou = Board.NONE;
        for (int at = 0, end; at < plans.length && best > enough; at = end) {
            end = at + PLAN + plans[at + 3];
            int moves = plans[at + 2];
            if (moves < best) {
                moves = Math.max(moves, distance.between(plans[at], plans[at + 1]));
            }
            for (int i = at + PLAN; i < end && moves < best; i++) {
                int pushes = needs[plans[i] * NEED + 2];
                int forNeed = bySameWalkers(plans[i], firstPush, Math.max(moves, enough), best);
                if (forNeed > Math.max(Math.max(moves, enough), pushes)) {
                    newYou = newYou != Board.NONE ? newYou : bySameWalkers(NEW_YOU, firstPush, 0, best - 1);
                    forNeed = Math.min(forNeed, newYou + pushes);
                }
                moves = Math.max(moves, forNeed);
            }
            best = Math.min(best, moves);
        }
        return best;
    }

    private int bySameWalkers(int need, FirstPushBound firstPush, int enough, int tooMany) {
        int best = needs[need * NEED + 2] == 0 ? 0 : tooMany;
        for (int at = needs[need * NEED]; at < needs[need * NEED + 1] && best > enough; at += WORD) {
            int word = (int) words[at];
            if (ByMove.least(words[at + 1]) < best) {
                firstPush.beforeAny(word);
                best = Math.min(best, ByMove.least(firstPush.before(word) + words[at + 1]));
            }
        }
        return best;
    }
}
