package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import java.util.List;

/**
 * Finds the <i>plans</i> for a win: a YOU rule and a WIN rule that hold at once, and an object for each, perhaps by way of transforms and
 * crumbles. A plan takes as long as the slowest of its rules.
 */
final class PlanFinder {
    /** Hears each plan that is quick enough. */
    interface Listener {
        /**
         * Takes the nouns that the two objects have now, which are the same if one object may do. Returns the moves that are too many
         * from here on, which may only fall.
         */
        int plan(int one, int goal, RulePlacement winning, int moves, int tooMany);
    }

    private final Symbols symbols;
    private final StaticAnalysis analysis;
    private final Goal goal;
    private final RuleOutlook outlook;

    private final NounChanges changes;

    private final JitBoundary<Boolean> findRules;
    private final JitBoundary<Integer> byNewRules = new JitBoundary<>(this::byNewRules);
    private final JitBoundary<Boolean> withChanges = new JitBoundary<>(this::withChanges);

    /** Each way to have both rules in time: the YOU noun, the place of the WIN placement, and the moves. */
    private final IntList ways = new IntList();

    // By YOU noun, the moves of the quickest way so far with one WIN placement.
    private final IntSet nounsWithWay;
    private final int[] byNoun;

    private int tooMany;

    // The listener is compiled apart, and the plan that it is to hear waits here.
    private final JitBoundary<Integer> tell;
    private RulePlacement told;
    private int toldOne;
    private int toldOther;

    PlanFinder(Symbols symbols, StaticAnalysis analysis, Goal goal, RuleOutlook outlook, Listener listener) {
        this.symbols = symbols;
        this.analysis = analysis;
        this.goal = goal;
        this.outlook = outlook;

        byNoun = new int[symbols.count()];
        nounsWithWay = new IntSet(byNoun.length);
        changes = new NounChanges(symbols.count());
        findRules = new JitBoundary<>(outlook::findRules);
        told = new RulePlacement(analysis.reach());
        tell = new JitBoundary<>(moves -> listener.plan(toldOne, toldOther, told, moves, tooMany));
    }

    /** Returns what neither the YOU noun nor the WIN noun may be at the end. SINK spares an object that wins alone. */
    static int fatal(int youNoun, int winNoun) {
        return RuleTable.DEFEAT | (youNoun == winNoun ? 0 : RuleTable.SINK);
    }

    /** Objects of one noun change together, unless some crumble. */
    static boolean mayBecome(int one, int other, int youNoun, int winNoun, StaticAnalysis analysis) {
        return other != one || youNoun == winNoun || analysis.leftovers() != 0;
    }

    /** Tells of plans until the moves that are too many have fallen to {@code enough}, and returns those moves. */
    int find(int enough, int newTooMany) {
        tooMany = newTooMany;

        if (findRules.run(tooMany) && byNewRules.run(enough) < tooMany && tooMany > enough) {
            withChanges.run(enough);
        }
        return tooMany;
    }

    /** Returns the fewest moves before any YOU and WIN rules hold. */
    private int byNewRules(int enough) {
        ways.clear();
        int soonest = Distances.FAR;
        for (int w = 0; w < outlook.win.size() && tooMany > enough; w++) {
            RulePlacement winning = outlook.win.get(w);
            // The last walk sets off from the WIN rule, so a slower one can still make the quicker plan.
            nounsWithWay.clear();
            int forWin = outlook.time(winning, tooMany);

            for (int y = 0; y < outlook.you.size() && forWin < tooMany; y++) {
                RulePlacement walking = outlook.you.get(y);
                int youNoun = walking.subject;
                int toBeat = nounsWithWay.has(youNoun) ? byNoun[youNoun] : tooMany;
                if (Math.max(forWin, walking.moves()) >= toBeat
                        || !goal.counts(symbols, walking.subject, winning.subject)) {
                    continue;
                }
                int moves = Math.max(forWin, forBoth(walking, winning));

                if (moves < Math.min(toBeat, tooMany)) {
                    nounsWithWay.add(youNoun);
                    byNoun[youNoun] = moves;
                    soonest = Math.min(soonest, moves);
                    addWay(walking.subject, w, moves);
                }
            }
        }
        return soonest;
    }

    private void addWay(int youNoun, int w, int moves) {
        ways.add(youNoun);
        ways.add(w);
        ways.add(moves);
        RulePlacement winning = outlook.win.get(w);
        if (StaticAnalysis.has(outlook.present, youNoun) && StaticAnalysis.has(outlook.present, winning.subject)) {
            tell(youNoun, winning.subject, winning, moves);
        }
    }

    private int forBoth(RulePlacement walking, RulePlacement winning) {
        int moves = outlook.time(walking, tooMany);
        return moves < tooMany ? Math.max(moves, outlook.timeOfPlan(walking, winning)) : moves;
    }

    private boolean withChanges(int enough) {
        changes.clear();
        List<RulePlacement> changing = outlook.findChanges();
        for (int i = 0; i < changing.size(); i++) {
            RulePlacement placement = changing.get(i);
            int noun = analysis.result(placement);
            int known = StaticAnalysis.has(changes.sourcesOf(noun), placement.subject)
                    ? changes.moves(placement.subject, noun)
                    : tooMany;
            int moves = placement.moves() < known ? outlook.time(placement, tooMany) : known;
            if (moves < known) {
                changes.add(placement.subject, noun, moves);
            }
        }
        changes.chain();
        for (int i = 0; i < ways.size() && tooMany > enough && !changing.isEmpty(); i += 3) {
            traceBack(ways.get(i), outlook.win.get(ways.get(i + 1)), ways.get(i + 2), changing);
        }
        return true;
    }

    /** Tries the nouns of today's objects that could become those of the two rules. */
    private void traceBack(int youNoun, RulePlacement winning, int forRules, List<RulePlacement> changing) {
        for (long ones = outlook.present & changes.sourcesOf(youNoun);
                ones != 0 && forRules < tooMany;
                ones &= ones - 1) {
            int one = Long.numberOfTrailingZeros(ones);
            int moves = Math.max(forRules, changes.moves(one, youNoun));
            if (youNoun == winning.subject) {
                tell(one, one, winning, moves);
                continue;
            }
            for (long others = outlook.present & changes.sourcesOf(winning.subject);
                    others != 0 && moves < tooMany;
                    others &= others - 1) {
                int other = Long.numberOfTrailingZeros(others);
                boolean isTold = one == youNoun && other == winning.subject;
                if (!isTold && mayBecome(one, other, youNoun, winning.subject, analysis)) {
                    int forChanges = Math.max(moves, changes.moves(other, winning.subject));
                    if (forChanges < tooMany && other != winning.subject) {
                        forChanges = Math.max(forChanges, lastChangeThenWalk(other, winning.subject, changing));
                    }
                    tell(one, other, winning, forChanges);
                }
            }
        }
    }

    /** The rule that makes the WIN object must form before the last walk to that object. */
    private int lastChangeThenWalk(int origin, int winNoun, List<RulePlacement> changing) {
        int moves = analysis.distancesToFixed(origin) == null ? 0 : tooMany;
        for (int i = 0; i < changing.size() && moves > 0; i++) {
            RulePlacement placement = changing.get(i);
            if (analysis.result(placement) == winNoun && outlook.time(placement, tooMany) < moves) {
                moves = Math.min(moves, outlook.timeThenWalk(placement, analysis.distancesToFixed(origin), tooMany));
            }
        }
        return moves;
    }

    private void tell(int one, int other, RulePlacement winning, int moves) {
        if (moves < tooMany) {
            told = winning;
            toldOne = one;
            toldOther = other;
            tooMany = tell.run(moves);
        }
    }
}
