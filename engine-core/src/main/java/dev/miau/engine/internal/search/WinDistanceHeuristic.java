package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.RuleTable;
import java.util.List;

/**
 * A win needs a YOU rule and a WIN rule at once, an object for each, perhaps by way of transforms and crumbles, and those two
 * objects in one cell. This takes the slowest of those needs, for the quickest choice of rules and objects.
 */
final class WinDistanceHeuristic implements Heuristic {
    private final Board board;
    private final RuleTable rules;
    private final StaticAnalysis analysis;
    private final Goal goal;
    private final RuleOutlook outlook;
    private final NeededPlacements needed;
    private final NounChanges changes;
    private final ObjectDistance distance;
    private final MeetingBound meeting;

    private final JitBoundary<Boolean> findRules;
    private final JitBoundary<Integer> byNewRules = new JitBoundary<>(this::byNewRules);
    private final JitBoundary<Boolean> withChanges = new JitBoundary<>(this::withChanges);
    private final JitBoundary<Integer> byNeeded;

    /** Each way to have both rules in time: the YOU noun, the place of the WIN placement, and the moves. */
    private final IntList ways = new IntList();

    /** Two nouns whose objects must meet, and the moves of their rules, for each plan that {@link #listPlans} finds. */
    private final IntList meetings = new IntList();

    private final PlanCache cache;
    private final JitBoundary<int[]> listPlans = new JitBoundary<>(this::listPlans);

    private int best;
    private int spent;

    WinDistanceHeuristic(SearchBoard searchBoard, StaticAnalysis analysis, Goal goal) {
        board = searchBoard.referee().board();
        rules = searchBoard.referee().rules();
        this.analysis = analysis;
        this.goal = goal;
        outlook = new RuleOutlook(searchBoard.referee(), analysis);
        needed = new NeededPlacements(searchBoard, analysis);
        cache = new PlanCache(searchBoard);
        changes = new NounChanges(board.symbols().count());
        distance = new ObjectDistance(board, analysis);
        meeting = new MeetingBound(searchBoard, analysis, outlook);
        findRules = new JitBoundary<>(outlook::findRules);
        byNeeded = new JitBoundary<>(most -> needed.movesAfter(spent, most));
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
        best = needed.guess();
        if (best == Distances.FAR) {
            outlook.reset();
            distance.reset();
            byRulesInForce(false);
        }
        return best == Distances.FAR ? before : best;
    }

    @Override
    public int moves(int enough, int most) {
        enough = Math.max(1, enough);
        best = Math.min(most, Distances.FAR - 1) + 1;
        outlook.reset();
        distance.reset();
        meeting.reset();
        byRulesInForce(true);
        if (best > enough && outlook.firstPush().isCrowded()) {
            byWordsAlone();
        } else if (best > enough) {
            byAllRules(enough);
        }
        return best >= Distances.FAR ? NEVER : Math.max(1, best);
    }

    private void byAllRules(int enough) {
        if (findRules.run(best) && byNewRules.run(enough) < best && best > enough) {
            withChanges.run(enough);
        }
    }

    /** Where no walking is counted, all but the objects' distances follows from the words, and most moves leave those where they are. */
    private void byWordsAlone() {
        int[] plans = cache.find(outlook.present);
        if (plans == null) {
            plans = listPlans.run(best);
            cache.keep(plans);
        }
        best = Math.min(best, plans[plans.length - 1]);
        for (int i = 0; i + 1 < plans.length; i += 3) {
            if (plans[i + 2] < best) {
                best = Math.min(best, Math.max(plans[i + 2], distance.between(plans[i], plans[i + 1])));
            }
        }
    }

    /** Returns the {@link #meetings}, and then the moves of the quickest win by a single object. */
    private int[] listPlans(int bestSoFar) {
        best = Distances.FAR;
        meetings.clear();
        byAllRules(1);
        meetings.add(best);
        best = bestSoFar;
        return meetings.toArray();
    }

    /** A pair with something in its way can be left to {@link #byNewRules}, which may find that it needs more moves. */
    private void byRulesInForce(boolean clearOnly) {
        for (long ones = outlook.youNouns & outlook.present; ones != 0; ones &= ones - 1) {
            for (long others = outlook.winNouns & outlook.present; others != 0; others &= others - 1) {
                int one = Long.numberOfTrailingZeros(ones);
                int other = Long.numberOfTrailingZeros(others);
                int moves = goal.counts(board.symbols(), one, other) ? distance.between(one, other) : best;
                if (moves < best && !(clearOnly && mayTakeLonger(one, other, moves))) {
                    best = moves;
                }
            }
        }
    }

    private boolean mayTakeLonger(int one, int other, int moves) {
        return ((rules.propertiesOf(one) | rules.propertiesOf(other)) & fatal(one, other)) != 0
                || (!outlook.firstPush().isCrowded() && meeting.mayExceed(one, other, moves));
    }

    /** Returns what neither the YOU noun nor the WIN noun may be at the end. SINK spares an object that wins alone. */
    private static int fatal(int youNoun, int winNoun) {
        return RuleTable.DEFEAT | (youNoun == winNoun ? 0 : RuleTable.SINK);
    }

    /** Returns the fewest moves before any YOU and WIN rules hold. */
    private int byNewRules(int enough) {
        ways.clear();
        int soonest = Distances.FAR;
        for (int w = 0; w < outlook.win.size() && best > enough; w++) {
            RulePlacement winning = outlook.win.get(w);
            int forWin = outlook.time(winning, best);
            for (int y = 0; y < outlook.you.size() && forWin < best; y++) {
                RulePlacement walking = outlook.you.get(y);
                int moves = Math.max(forWin, outlook.time(walking, best));
                if (moves >= best || !goal.counts(board.symbols(), walking.subject, winning.subject)) {
                    continue;
                }
                int fatal = fatal(walking.subject, winning.subject);
                moves = Math.max(moves, outlook.untilBroken(walking.subject, fatal, null));
                moves = Math.max(moves, outlook.untilBroken(winning.subject, fatal, null));
                moves = Math.max(moves, outlook.timeOfBoth(walking, winning));
                if (moves < best) {
                    soonest = Math.min(soonest, moves);
                    ways.add(walking.subject);
                    ways.add(w);
                    ways.add(moves);
                    if (StaticAnalysis.has(outlook.present, walking.subject)
                            && StaticAnalysis.has(outlook.present, winning.subject)) {
                        meet(walking.subject, winning.subject, winning, moves);
                    }
                }
            }
        }
        return soonest;
    }

    private boolean withChanges(int enough) {
        changes.clear();
        List<RulePlacement> changing = outlook.findChanges();
        for (int i = 0; i < changing.size(); i++) {
            RulePlacement placement = changing.get(i);
            int noun = analysis.result(placement);
            int known = StaticAnalysis.has(changes.sourcesOf(noun), placement.subject)
                    ? changes.moves(placement.subject, noun)
                    : best;
            int moves = placement.moves() < known ? outlook.time(placement, best) : known;
            if (moves < known) {
                changes.add(placement.subject, noun, moves);
            }
        }
        changes.chain();
        for (int i = 0; i < ways.size() && best > enough && !changing.isEmpty(); i += 3) {
            traceBack(ways.get(i), outlook.win.get(ways.get(i + 1)), ways.get(i + 2), changing);
        }
        return true;
    }

    /** Tries the nouns of today's objects that could become those of the two rules. */
    private void traceBack(int youNoun, RulePlacement winning, int forRules, List<RulePlacement> changing) {
        for (long ones = outlook.present & changes.sourcesOf(youNoun); ones != 0 && forRules < best; ones &= ones - 1) {
            int one = Long.numberOfTrailingZeros(ones);
            int moves = Math.max(forRules, changes.moves(one, youNoun));
            if (youNoun == winning.subject) {
                best = Math.min(best, moves);
                continue;
            }
            for (long others = outlook.present & changes.sourcesOf(winning.subject);
                    others != 0 && moves < best;
                    others &= others - 1) {
                int other = Long.numberOfTrailingZeros(others);
                // Objects of one noun change together, unless some crumble.
                if (other != one || analysis.leftovers() != 0) {
                    int forChanges = Math.max(moves, changes.moves(other, winning.subject));
                    if (forChanges < best && other != winning.subject) {
                        forChanges = Math.max(forChanges, lastChangeThenWalk(other, winning.subject, changing));
                    }
                    meet(one, other, winning, forChanges);
                }
            }
        }
    }

    /** The rule that makes the WIN object must form before the last walk to that object. */
    private int lastChangeThenWalk(int origin, int winNoun, List<RulePlacement> changing) {
        int moves = analysis.distancesToFixed(origin) == null ? 0 : best;
        for (int i = 0; i < changing.size() && moves > 0; i++) {
            RulePlacement placement = changing.get(i);
            if (analysis.result(placement) == winNoun && outlook.time(placement, best) < moves) {
                moves = Math.min(moves, outlook.timeThenWalk(placement, analysis.distancesToFixed(origin), best));
            }
        }
        return moves;
    }

    /** Takes a win by objects that have these nouns now. */
    private void meet(int one, int other, RulePlacement winning, int forRules) {
        if (outlook.firstPush().isCrowded() && one != other) {
            if (forRules < best && !isListed(one, other, forRules)) {
                meetings.add(one);
                meetings.add(other);
                meetings.add(forRules);
            }
            return;
        }
        int moves = forRules < best ? Math.max(forRules, distance.between(one, other)) : best;
        if (moves < best) {
            moves = Math.max(moves, outlook.timeThenWalk(winning, analysis.distancesToFixed(other), best));
        }
        if (moves < best) {
            best = Math.min(best, meeting.moves(one, other, winning, moves, best));
        }
    }

    private boolean isListed(int one, int other, int most) {
        for (int i = 0; i < meetings.size(); i += 3) {
            if (meetings.get(i) == one && meetings.get(i + 1) == other && meetings.get(i + 2) <= most) {
                return true;
            }
        }
        return false;
    }
}
