package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Property;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that bear on a win and could hold soon, in the position on the board, with the moves that each needs. */
final class RuleOutlook {
    final List<RulePlacement> you = new ArrayList<>();
    final List<RulePlacement> win = new ArrayList<>();

    /** The nouns that have objects. */
    long present;

    long youNouns;
    long winNouns;

    /** The fewest moves before an object that is not YOU could be. */
    int newYou;

    private final Board board;
    private final RuleTable rules;
    private final StaticAnalysis analysis;
    private final PlacementFinder finder;
    private final PlacementFinder changeFinder;
    private final PlacementFinder propertyFinder;
    private final FirstPushBound firstPush;
    private final RuleBreakBound breakBound;
    private final PlacementTimeBound timeBound;
    private final List<RulePlacement> changes = new ArrayList<>();
    private final List<RulePlacement> alterations = new ArrayList<>();
    private final WordAlignment scratch;
    private final int youWord;
    private final int winWord;
    private final long frailBit;
    private final long alteringWords;
    private boolean changesAreListed;
    private boolean alterationsAreListed;

    /** The pushes that are too many for a placement to be listed. */
    private int cutoff;

    RuleOutlook(Referee referee, StaticAnalysis analysis, boolean countsWalking) {
        board = referee.board();
        rules = referee.rules();
        this.analysis = analysis;
        finder = new PlacementFinder(board, analysis, analysis.spent());
        changeFinder = new PlacementFinder(board, analysis, analysis.spent());
        firstPush = new FirstPushBound(referee, analysis, countsWalking);
        timeBound = new PlacementTimeBound(analysis, firstPush);
        propertyFinder = new PlacementFinder(board, analysis, analysis.spent());
        breakBound = new RuleBreakBound(board, analysis, firstPush, timeBound);
        alteringWords = StaticAnalysis.bit(board.symbols().of(Property.PUSH.name()))
                | StaticAnalysis.bit(board.symbols().of(Property.SINK.name()))
                | StaticAnalysis.bit(board.symbols().of(Property.FRAIL.name()));
        scratch = new WordAlignment(analysis.reach());
        youWord = board.symbols().of(Property.YOU.name());
        winWord = board.symbols().of(Property.WIN.name());
        frailBit =
                analysis.leftovers() != 0 ? StaticAnalysis.bit(board.symbols().of(Property.FRAIL.name())) : 0;
    }

    /** Takes the board as it stands now. */
    void reset() {
        firstPush.reset();
        breakBound.reset();
        present = 0;
        youNouns = 0;
        winNouns = 0;
        for (long rest = analysis.possibleNouns(); rest != 0; rest &= rest - 1) {
            int noun = Long.numberOfTrailingZeros(rest);
            present |= board.firstObject(noun) != Board.NONE ? 1L << noun : 0;
            youNouns |= (rules.propertiesOf(noun) & RuleTable.YOU) != 0 ? 1L << noun : 0;
            winNouns |= (rules.propertiesOf(noun) & RuleTable.WIN) != 0 ? 1L << noun : 0;
        }
    }

    /** Lists the placements for YOU and WIN whose pushes are not too many, and returns whether there are any for WIN. */
    boolean findRules(int tooMany) {
        you.clear();
        win.clear();
        cutoff = tooMany;
        changesAreListed = false;
        alterationsAreListed = false;
        // With a new YOU object at once, no walking is counted.
        newYou = firstPush.isCrowded() || mayCrumbleToYou() ? 0 : tooMany;
        for (int i = 0; i < analysis.fixedPlacements().size(); i++) {
            note(analysis.fixedPlacements().get(i));
        }
        finder.find(
                analysis.possibleNouns(),
                StaticAnalysis.bit(youWord) | StaticAnalysis.bit(winWord) | (newYou == 0 ? 0 : youNouns),
                tooMany);
        for (int i = 0; i < finder.size(); i++) {
            note(finder.get(i));
        }
        return !win.isEmpty();
    }

    /** Lists the placements that could give objects another noun. */
    List<RulePlacement> findChanges() {
        if (!changesAreListed && analysis.changingNouns() != 0) {
            changesAreListed = true;
            changes.clear();
            changeFinder.find(analysis.changingNouns(), analysis.possibleNouns() | frailBit, cutoff);
            for (int i = 0; i < changeFinder.size(); i++) {
                noteChange(changeFinder.get(i));
            }
            for (int i = 0; i < analysis.fixedPlacements().size(); i++) {
                noteChange(analysis.fixedPlacements().get(i));
            }
        }
        return changes;
    }

    /** Returns the moves before a listed placement is in line. */
    int time(RulePlacement placement, int tooMany) {
        // The fixed placements are shared between threads, and are not to be written to.
        if (placement.moves() == 0 || placement.moves() >= tooMany) {
            return placement.moves();
        }
        // An answer that was cut short by a lower limit may be too low for this one.
        if (placement.time == RulePlacement.UNKNOWN
                || (placement.time >= placement.limit && placement.time < tooMany)) {
            placement.time = timeBound.moves(placement, newYou, tooMany);
            placement.limit = tooMany;
        }
        return placement.time;
    }

    /** Returns the moves before a YOU and a WIN placement are in line at once, and nothing fatal is said of their nouns. */
    int timeOfPlan(RulePlacement walking, RulePlacement winning) {
        int fatal = PlanFinder.fatal(walking.subject, winning.subject);
        return Math.max(
                timeOfBoth(walking, winning),
                Math.max(untilBroken(walking.subject, fatal, null), untilBroken(winning.subject, fatal, null)));
    }

    private int timeOfBoth(RulePlacement one, RulePlacement other) {
        int pushes = one.movesWith(other, scratch);
        if (pushes == 0 || pushes == Heuristic.NEVER || newYou == 0 || pushes <= Math.max(one.moves(), other.moves())) {
            return pushes;
        }
        return pushes + Math.min(newYou, Math.min(timeBound.beforeAnyPush(one), timeBound.beforeAnyPush(other)));
    }

    /** Returns the moves before it has been in line, and a YOU object has then reached the goal, if there is one. */
    int timeThenWalk(RulePlacement placement, short @Nullable [] goal, int tooMany) {
        int moves = time(placement, tooMany);
        return goal == null || moves == 0 || moves >= Math.min(newYou, tooMany)
                ? moves
                : Math.max(moves, timeBound.movesThenWalk(placement, goal, Math.min(newYou, tooMany)));
    }

    /** Returns the moves before a noun has none of these properties, and a YOU object has then reached the goal, if there is one. */
    int untilBroken(int noun, int properties, short @Nullable [] goal) {
        if ((analysis.exclusions().keptProperty(noun) & properties) != 0) {
            return Distances.FAR;
        }
        return (rules.propertiesOf(noun) & properties) == 0 ? 0 : breakBound.moves(noun, properties, newYou, goal);
    }

    /** Does the same, up to {@code most}, for an object of this noun to have another. */
    int untilChanged(int noun, short @Nullable [] goal, int most) {
        int best = Math.min(most, cutoff);
        List<RulePlacement> listed = StaticAnalysis.has(analysis.changingNouns(), noun) ? findChanges() : List.of();
        for (int i = 0; i < listed.size(); i++) {
            if (listed.get(i).subject == noun && listed.get(i).moves() < best) {
                best = Math.min(best, timeThenWalk(listed.get(i), goal, best));
            }
        }
        return best;
    }

    /** Returns the moves, up to {@code most}, before an object could be changed to this noun. */
    int untilMade(int noun, int most) {
        int best = Math.min(most, cutoff);
        List<RulePlacement> listed = findChanges();
        for (int i = 0; i < listed.size(); i++) {
            if (analysis.result(listed.get(i)) == noun) {
                best = Math.min(best, time(listed.get(i), best));
            }
        }
        return best;
    }

    /** Returns the moves, up to {@code most}, before one of these nouns has one of these properties, and a YOU object has then reached the goal. */
    int untilGiven(long nouns, int properties, short @Nullable [] goal, int most) {
        int possible = 0;
        for (long rest = nouns; rest != 0; rest &= rest - 1) {
            int noun = Long.numberOfTrailingZeros(rest);
            if ((rules.propertiesOf(noun) & properties) != 0) {
                return 0;
            }
            possible |= analysis.canBe(noun) & properties;
        }
        int best = Math.min(most, cutoff);
        if ((possible & RuleTable.YOU) != 0) {
            best = soonest(you, nouns, properties, goal, best);
        }
        return (possible & ~RuleTable.YOU) == 0 ? best : soonest(findAlterations(), nouns, properties, goal, best);
    }

    private int soonest(List<RulePlacement> listed, long nouns, int properties, short @Nullable [] goal, int most) {
        int best = most;
        for (int i = 0; i < listed.size(); i++) {
            RulePlacement placement = listed.get(i);
            if (placement.moves() < best
                    && StaticAnalysis.has(nouns, placement.subject)
                    && (board.symbols().property(placement.predicate) & properties) != 0) {
                best = Math.min(best, timeThenWalk(placement, goal, best));
            }
        }
        return best;
    }

    private List<RulePlacement> findAlterations() {
        if (!alterationsAreListed) {
            alterationsAreListed = true;
            alterations.clear();
            propertyFinder.find(analysis.possibleNouns(), alteringWords, cutoff);
            for (int i = 0; i < propertyFinder.size(); i++) {
                alterations.add(propertyFinder.get(i));
            }
        }
        return alterations;
    }

    /** Returns whether an object could become YOU by crumbling, which any step may cause. */
    boolean mayCrumbleToYou() {
        return (analysis.leftovers() & youNouns) != 0;
    }

    /** Returns whether a placement's rule would make objects YOU that are not so now. */
    boolean makesNewYou(RulePlacement placement) {
        return !StaticAnalysis.has(youNouns, placement.subject)
                && (placement.predicate == youWord
                        || (StaticAnalysis.has(youNouns, placement.predicate)
                                && analysis.result(placement) != Board.NONE));
    }

    FirstPushBound firstPush() {
        return firstPush;
    }

    RuleBreakBound breakBound() {
        return breakBound;
    }

    PlacementTimeBound timeBound() {
        return timeBound;
    }

    private void note(RulePlacement placement) {
        if (placement.predicate == winWord) {
            win.add(placement);
        } else if (placement.predicate == youWord) {
            you.add(placement);
        }
        if (placement.moves() < newYou && makesNewYou(placement)) {
            newYou = Math.min(newYou, timeBound.moves(placement, Distances.FAR, newYou));
        }
    }

    private void noteChange(RulePlacement placement) {
        int noun = analysis.result(placement);
        if (noun != Board.NONE && noun != placement.subject) {
            changes.add(placement);
        }
    }
}
