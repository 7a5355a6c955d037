package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.board.Symbols;
import java.util.List;

/**
 * Lists the {@link WordPlans} of one position after another. They are rougher than those of {@link PlanFinder}, which on a board full of words
 * are too many: on a small board, where the WIN rule has yet to form, objects that must change their noun are taken to meet at once.
 */
final class WordPlansBuilder {
    /** Once a win needs no meeting, plans that take this many moves more are left out, since they are too many to list. */
    private static final int MOST_WALKING = 2;

    /** On a larger board, the way that the objects have to go counts for too much to be left out. */
    private static final int MOST_CELLS_TO_BE_ROUGH = 150;

    /** Objects of one noun are no way apart, whichever it is. */
    private static final int ANY_NOUN = 0;

    private final Symbols symbols;
    private final RuleTable rules;
    private final StaticAnalysis analysis;
    private final Goal goal;
    private final RuleOutlook outlook;
    private final NounChanges changes;
    private final JitBoundary<Boolean> findRules;
    private final JitBoundary<Boolean> findChanges = new JitBoundary<>(this::findChanges);
    private final JitBoundary<Boolean> findPlans = new JitBoundary<>(this::findPlans);
    private final NeedLister needs;
    private final IntList plans = new IntList();

    /** Where the plans start whose WIN rule has yet to form. */
    private final IntList toForm = new IntList();

    // By noun: the moves before an object could be changed to it, before it could have one at all, and before it could
    // be YOU with the WIN placement at hand.
    private final int[] toMake;
    private final int[] toHave;
    private final int[] toWalk;

    private final boolean isRough;
    private int cutoff;

    WordPlansBuilder(SearchBoard searchBoard, StaticAnalysis analysis, Goal goal) {
        this.analysis = analysis;
        this.goal = goal;
        rules = searchBoard.referee().rules();
        Board board = searchBoard.referee().board();
        symbols = board.symbols();
        outlook = new RuleOutlook(searchBoard.referee(), analysis, false);
        findRules = new JitBoundary<>(outlook::findRules);
        changes = new NounChanges(symbols.count());
        toMake = new int[symbols.count()];
        toHave = new int[symbols.count()];
        toWalk = new int[symbols.count()];
        needs = new NeedLister(analysis, outlook);
        isRough = analysis.reach().openCells <= MOST_CELLS_TO_BE_ROUGH;
    }

    /** Up to {@code tooMany}, the plans give the same estimates whatever it is, so that a cache of them changes no result. */
    WordPlans build(int tooMany) {

        cutoff = tooMany;
        outlook.reset();
        if (!findRules.run(tooMany)) {
            return WordPlans.NONE;
        }
        plans.clear();
        toForm.clear();
        needs.clear();
        findChanges.run(0);
        for (int win = 0; win < outlook.win.size(); win++) {
            findPlans.run(win);
        }
        return needs.finish(plans, cutoff);
    }

    private boolean findChanges(int unused) {
        changes.clear();
        List<RulePlacement> changing = outlook.findChanges();
        for (int i = 0; i < changing.size(); i++) {
            changes.add(
                    changing.get(i).subject,
                    analysis.result(changing.get(i)),
                    changing.get(i).moves());
        }
        changes.chain();
        for (long nouns = analysis.possibleNouns(); nouns != 0; nouns &= nouns - 1) {
            int noun = Long.numberOfTrailingZeros(nouns);
            int moves = Distances.FAR;
            for (long rest = changes.sourcesOf(noun) & outlook.present & ~(1L << noun); rest != 0; rest &= rest - 1) {
                moves = Math.min(moves, changes.moves(Long.numberOfTrailingZeros(rest), noun));
            }
            toMake[noun] = moves;
            toHave[noun] = StaticAnalysis.has(outlook.present, noun) ? 0 : moves;
        }
        return true;
    }

    private boolean findPlans(int win) {
        RulePlacement winning = outlook.win.get(win);
        int winNoun = winning.subject;
        int forWin = Math.max(winning.moves(), toHave[winNoun]);
        boolean isExact = winning.moves() == 0 || !isRough;
        // The moves of the quickest plan for which it does not count where the objects are.
        int anywhere = cutoff;
        long youNouns = 0;
        for (int i = 0; i < outlook.you.size() && forWin < anywhere; i++) {
            RulePlacement walking = outlook.you.get(i);
            int youNoun = walking.subject;
            int toBeat = StaticAnalysis.has(youNouns, youNoun) ? Math.min(anywhere, toWalk[youNoun]) : anywhere;
            int moves = Math.max(forWin, Math.max(walking.moves(), toHave[youNoun]));
            if (moves >= toBeat || !goal.counts(symbols, youNoun, winNoun)) {
                continue;
            }
            moves = Math.max(moves, outlook.timeOfPlan(walking, winning));
            if (moves < toBeat) {
                youNouns |= 1L << youNoun;
                toWalk[youNoun] = moves;
                int toMeet = youNoun == winNoun ? 0 : Math.min(toMake[youNoun], toMake[winNoun]);
                anywhere = isExact ? anywhere : Math.min(anywhere, Math.max(moves, toMeet));
            }
        }
        for (; youNouns != 0; youNouns &= youNouns - 1) {
            int youNoun = Long.numberOfTrailingZeros(youNouns);
            if (isExact) {
                addPairs(youNoun, win);
            } else if (toWalk[youNoun] < anywhere) {
                addMember(youNoun, winNoun, win, toWalk[youNoun]);
            }
        }
        if (anywhere < cutoff) {
            addMember(ANY_NOUN, ANY_NOUN, win, anywhere);
            cutoff = Math.min(cutoff, anywhere + MOST_WALKING);
        }
        return true;
    }

    /** The WIN placements that are alike in these share a plan and a need. */
    private void addMember(int one, int other, int win, int moves) {
        for (int i = 0; i < toForm.size(); i++) {
            int at = toForm.get(i);
            if (plans.get(at + 2) == moves && plans.get(at) == one && plans.get(at + 1) == other) {
                needs.addWin(plans.get(at + WordPlans.PLAN), win);
                return;
            }
        }
        int need = needs.anyWin();
        needs.addWin(need, win);
        int plan = addPlan(one, other, moves);
        toForm.add(plan);
        addNeed(plan, need);
    }

    /** Tries the nouns of today's objects that could become those of the two rules. */
    private void addPairs(int youNoun, int win) {
        int winNoun = outlook.win.get(win).subject;
        for (long ones = outlook.present & changes.sourcesOf(youNoun); ones != 0; ones &= ones - 1) {
            int one = Long.numberOfTrailingZeros(ones);
            long others = youNoun == winNoun ? 1L << one : outlook.present & changes.sourcesOf(winNoun);
            for (; others != 0; others &= others - 1) {
                int other = Long.numberOfTrailingZeros(others);
                int moves =
                        Math.max(toWalk[youNoun], Math.max(changes.moves(one, youNoun), changes.moves(other, winNoun)));
                if (moves >= cutoff || !PlanFinder.mayBecome(one, other, youNoun, winNoun, analysis)) {
                    continue;
                }
                if (outlook.win.get(win).moves() > 0) {
                    addMember(one, other, win, moves);
                    cutoff = one == other ? Math.min(cutoff, moves + MOST_WALKING) : cutoff;
                } else {
                    addNeedsBesideWin(addPlan(one, other, moves), youNoun, winNoun);
                }
            }
        }
    }

    private void addNeedsBesideWin(int plan, int youNoun, int winNoun) {
        if (!StaticAnalysis.has(outlook.youNouns, youNoun)) {
            addNeed(plan, needs.walks(youNoun));
        }
        if (plans.get(plan) != youNoun) {
            addNeed(plan, needs.makes(youNoun));
        }
        if (plans.get(plan + 1) != winNoun) {
            addNeed(plan, needs.makes(winNoun));
        }
        addBreaks(plan, youNoun, PlanFinder.fatal(youNoun, winNoun));
        addBreaks(plan, winNoun, PlanFinder.fatal(youNoun, winNoun));
    }

    private void addBreaks(int plan, int noun, int properties) {
        RuleBreakBound sources = outlook.breakBound();
        int source = (rules.propertiesOf(noun) & properties) == 0
                ? Board.NONE
                : sources.nextSource(Board.NONE, noun, properties);
        for (; source != Board.NONE; source = sources.nextSource(source, noun, properties)) {
            addNeed(plan, needs.breaks(source));
        }
    }

    /** Returns where it starts. */
    private int addPlan(int one, int other, int moves) {
        plans.add(one);
        plans.add(other);
        plans.add(moves);
        plans.add(0);
        return plans.size() - WordPlans.PLAN;
    }

    /** Takes the last plan. */
    private void addNeed(int plan, int need) {
        plans.set(plan + 3, plans.get(plan + 3) + 1);
        plans.add(need);
    }
}
