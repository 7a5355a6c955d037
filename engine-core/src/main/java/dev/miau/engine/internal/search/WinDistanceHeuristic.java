package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;

/** A win needs the rules of a plan, and its two objects in one cell. This takes the slower of those needs, for the quickest plan. */
final class WinDistanceHeuristic implements Heuristic {
    /** Further from a win, the ways round walls count for more than the time that {@link WordPlans} saves. */
    private static final int MOVES_BY_WORDS = 11;

    private final Symbols symbols;
    private final RuleTable rules;
    private final StaticAnalysis analysis;
    private final Goal goal;
    private final RuleOutlook outlook;
    private final PlanFinder plans;
    private final NeededPlacements needed;
    private final ObjectDistance distance;
    private final MeetingBound meeting;
    private final PlanCache cache;
    private final JitBoundary<Integer> byNeeded;
    private final JitBoundary<Integer> byWords;
    private int spent;
    private int enough;

    WinDistanceHeuristic(SearchBoard searchBoard, StaticAnalysis analysis, Goal goal) {
        symbols = searchBoard.referee().board().symbols();
        rules = searchBoard.referee().rules();
        this.analysis = analysis;
        this.goal = goal;
        outlook = new RuleOutlook(searchBoard.referee(), analysis, true);
        plans = new PlanFinder(symbols, analysis, goal, outlook, this::meet);
        needed = new NeededPlacements(searchBoard, analysis);
        cache = new PlanCache(searchBoard, analysis, goal);
        distance = new ObjectDistance(searchBoard.referee().board(), analysis);
        meeting = new MeetingBound(searchBoard, analysis, outlook);
        byNeeded = new JitBoundary<>(most -> needed.movesAfter(spent, most));
        byWords = new JitBoundary<>(
                tooMany -> cache.plans(outlook.present, tooMany).moves(outlook.firstPush(), distance, enough, tooMany));
    }

    @Override
    public int prepare(int most) {
        return needed.find(Math.min(most, Distances.FAR - 1) + 1);
    }

    @Override
    public void forget() {
        needed.forget();
    }

    @Override
    public int quickly(int newSpent, int most) {
        spent = newSpent;
        return byNeeded.run(most);
    }

    @Override
    public int guess(int before) {
        int best = needed.guess();
        if (best == Distances.FAR) {
            outlook.reset();
            distance.reset();
            best = byRulesInForce(best, false);
        }
        return best == Distances.FAR ? before : best;
    }

    @Override
    public int moves(int newEnough, int most) {
        enough = Math.max(1, newEnough);
        outlook.reset();
        distance.reset();
        meeting.reset();
        int best = byRulesInForce(Math.min(most, Distances.FAR - 1) + 1, true);
        if (best > enough) {
            best = goesByWords(most) ? byWords.run(best) : plans.find(enough, best);
        }
        return best >= Distances.FAR ? NEVER : Math.max(1, best);
    }

    /** With several YOU objects most moves leave the words where they are, and little can be said of the walking. */
    private boolean goesByWords(int most) {
        return outlook.firstPush().isCrowded()
                || (!outlook.firstPush().hasLoneWalker() && outlook.winNouns == 0 && most <= MOVES_BY_WORDS);
    }

    /** A pair with something in its way can be left to the plans, which may find that it needs more moves. */
    private int byRulesInForce(int tooMany, boolean clearOnly) {
        int best = tooMany;
        for (long ones = outlook.youNouns & outlook.present; ones != 0; ones &= ones - 1) {
            for (long others = outlook.winNouns & outlook.present; others != 0; others &= others - 1) {
                int one = Long.numberOfTrailingZeros(ones);
                int other = Long.numberOfTrailingZeros(others);
                int moves = goal.counts(symbols, one, other) ? distance.between(one, other) : best;
                if (moves < best && !(clearOnly && mayTakeLonger(one, other, moves))) {
                    best = moves;
                }
            }
        }
        return best;
    }

    private boolean mayTakeLonger(int one, int other, int moves) {
        return ((rules.propertiesOf(one) | rules.propertiesOf(other)) & PlanFinder.fatal(one, other)) != 0
                || (!outlook.firstPush().isCrowded() && meeting.mayExceed(one, other, moves));
    }

    private int meet(int one, int other, RulePlacement winning, int forRules, int tooMany) {
        int moves = Math.max(forRules, distance.between(one, other));
        if (moves < tooMany && one != other) {
            moves = Math.max(moves, outlook.timeThenWalk(winning, analysis.distancesToFixed(other), tooMany));
        }
        if (moves < tooMany && one != other) {
            moves = meeting.moves(one, other, winning, moves, tooMany);
        }
        return Math.min(moves, tooMany);
    }
}
