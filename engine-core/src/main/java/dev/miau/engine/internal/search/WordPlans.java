package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.List;

/** What the places of the words alone say of a win, in a form that is quick to apply to any position that has them there. */
final class WordPlans {
    /** Once a single object could win, plans that take this many moves more are left out, since they are too many to list. */
    private static final int MOST_WALKING = 2;

    private static final int MEETING = 3;

    // A first push is its cell, and above that the pushes that it leaves, by move.
    private static final int PUSH = 1 + Distances.DIRECTIONS;

    /** The nouns of a plan's two objects, and the moves of its rules. */
    private final int[] meetings;

    /** The words of which one must be pushed first, or none if a win may do without. */
    private final int[] firstPushes;

    /** Plans of so many moves are not listed. */
    private final int cutoff;

    private WordPlans(int[] meetings, int[] firstPushes, int cutoff) {
        this.cutoff = cutoff;
        this.meetings = meetings;
        this.firstPushes = firstPushes;
    }

    /** Returns the moves, up to {@code tooMany}, that a win needs with the objects and walkers that these two were given. */
    int moves(ObjectDistance distance, FirstPushBound firstPush, int tooMany) {
        tooMany = Math.min(tooMany, cutoff);
        int best = tooMany;
        for (int i = 0; i < meetings.length; i += MEETING) {
            if (meetings[i + 2] < best) {
                best = Math.min(best, Math.max(meetings[i + 2], distance.between(meetings[i], meetings[i + 1])));
            }
        }
        if (best == tooMany || firstPushes.length == 0 || firstPush.isCrowded()) {
            return best;
        }
        int pushing = tooMany;
        for (int i = 0; i < firstPushes.length && pushing > best; i += PUSH) {
            for (int move = 0; move < Distances.DIRECTIONS; move++) {
                int rest = firstPushes[i + 1 + move];
                if (rest < pushing && firstPush.beforeAny(firstPushes[i]) + rest < pushing) {
                    pushing = Math.min(pushing, firstPush.before(firstPushes[i], move) + rest);
                }
            }
        }
        return Math.max(best, pushing);
    }

    /** Lists them for one position after another. */
    static final class Builder implements PlanFinder.Listener {
        private final RuleOutlook outlook;
        private final PlanFinder finder;
        private final IntList meetings = new IntList();
        private final IntList firstPushes = new IntList();
        private int fewestPushes;

        Builder(SearchBoard searchBoard, StaticAnalysis analysis, Goal goal) {
            outlook = new RuleOutlook(searchBoard.referee(), analysis, false);
            finder = new PlanFinder(searchBoard.referee().board().symbols(), analysis, goal, outlook, this);
        }

        WordPlans build(int tooMany) {
            meetings.clear();
            firstPushes.clear();
            fewestPushes = tooMany;
            outlook.reset();
            int cutoff = finder.find(0, tooMany);
            for (RulePlacement winning : finder.usable()) {
                fewestPushes = Math.min(fewestPushes, winning.moves());
                add(winning, 0);
            }
            boolean mustPush = fewestPushes > 0
                    && !outlook.mayCrumbleToYou()
                    && (meetings.size() == 0 || (addNewYou(outlook.you) && addNewYou(outlook.findChanges())));
            return new WordPlans(meetings.toArray(), mustPush ? firstPushes.toArray() : new int[0], cutoff);
        }

        @Override
        public int plan(int one, int goal, RulePlacement winning, int moves, int tooMany) {
            int at = 0;
            while (at < meetings.size() && (meetings.get(at) != one || meetings.get(at + 1) != goal)) {
                at += MEETING;
            }
            if (at == meetings.size()) {
                meetings.add(one);
                meetings.add(goal);
                meetings.add(moves);
            }
            meetings.set(at + 2, Math.min(meetings.get(at + 2), moves));
            return one == goal ? Math.min(tooMany, moves + MOST_WALKING) : tooMany;
        }

        /** A new YOU object may be anywhere, so making one is a way to begin. Returns false if that needs no push. */
        private boolean addNewYou(List<RulePlacement> placements) {
            for (int i = 0; i < placements.size(); i++) {
                if (outlook.makesNewYou(placements.get(i))) {
                    if (placements.get(i).moves() == 0) {
                        return false;
                    }
                    add(placements.get(i), fewestPushes);
                }
            }
            return true;
        }

        private void add(RulePlacement placement, int after) {
            for (int word = 0; word < placement.size(); word++) {
                int at = placeOf(placement.cell(word));
                int helpful = placement.helpfulPushes(word);
                for (int move = 0; move < Distances.DIRECTIONS; move++) {
                    int rest = placement.moves() + (~helpful >> move & 1) + after;
                    firstPushes.set(at + 1 + move, Math.min(firstPushes.get(at + 1 + move), rest));
                }
            }
        }

        private int placeOf(int cell) {
            int at = 0;
            while (at < firstPushes.size() && firstPushes.get(at) != cell) {
                at += PUSH;
            }
            if (at == firstPushes.size()) {
                firstPushes.add(cell);
                for (int move = 0; move < Distances.DIRECTIONS; move++) {
                    firstPushes.add(Distances.FAR);
                }
            }
            return at;
        }
    }
}
