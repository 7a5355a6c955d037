package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Property;
import java.util.ArrayList;
import java.util.List;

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
    private final FirstPushBound firstPush;
    private final PlacementTimeBound timeBound;
    private final List<RulePlacement> changes = new ArrayList<>();
    private final int youWord;
    private final int winWord;
    private final long frailBit;

    RuleOutlook(Referee referee, StaticAnalysis analysis) {
        board = referee.board();
        rules = referee.rules();
        this.analysis = analysis;
        finder = new PlacementFinder(board, analysis.reach(), analysis.spent());
        changeFinder = new PlacementFinder(board, analysis.reach(), analysis.spent());
        firstPush = new FirstPushBound(referee, analysis);
        timeBound = new PlacementTimeBound(analysis, firstPush);
        youWord = board.symbols().of(Property.YOU.name());
        winWord = board.symbols().of(Property.WIN.name());
        frailBit =
                analysis.leftovers() != 0 ? StaticAnalysis.bit(board.symbols().of(Property.FRAIL.name())) : 0;
    }

    /** Takes the board as it stands now. */
    void reset() {
        firstPush.reset();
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
        // With a new YOU object at once, no walking is counted.
        newYou = firstPush.isCrowded() || (analysis.leftovers() & youNouns) != 0 ? 0 : tooMany;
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
    List<RulePlacement> findChanges(int tooMany) {
        changes.clear();
        if (analysis.changingNouns() != 0) {
            changeFinder.find(analysis.changingNouns(), analysis.possibleNouns() | frailBit, tooMany);
            for (int i = 0; i < changeFinder.size(); i++) {
                noteChange(changeFinder.get(i));
            }
            for (int i = 0; i < analysis.fixedPlacements().size(); i++) {
                noteChange(analysis.fixedPlacements().get(i));
            }
        }
        return changes;
    }

    /** Returns the moves before a listed placement is in line. In one position, {@code tooMany} may only fall from call to call. */
    int time(RulePlacement placement, int tooMany) {
        // The fixed placements are shared between threads, and are not to be written to.
        if (placement.moves() == 0 || placement.moves() >= tooMany) {
            return placement.moves();
        }
        if (placement.time == RulePlacement.UNKNOWN) {
            placement.time = timeBound.moves(placement, newYou, tooMany);
        }
        return placement.time;
    }

    /** Returns the moves before it has been in line, and a YOU object has then reached an object that now has this noun. */
    int timeThenWalk(RulePlacement placement, int noun, int tooMany) {
        int moves = time(placement, tooMany);
        short[] goal = analysis.distancesToFixed(noun);
        return goal == null || moves == 0 || moves >= Math.min(newYou, tooMany)
                ? moves
                : Math.max(moves, timeBound.movesThenWalk(placement, goal, Math.min(newYou, tooMany)));
    }

    FirstPushBound firstPush() {
        return firstPush;
    }

    PlacementTimeBound timeBound() {
        return timeBound;
    }

    private void note(RulePlacement placement) {
        if (placement.predicate == winWord) {
            win.add(placement);
            return;
        }
        if (placement.predicate == youWord) {
            you.add(placement);
        } else if (analysis.result(placement) == Board.NONE || !StaticAnalysis.has(youNouns, placement.predicate)) {
            return;
        }
        if (!StaticAnalysis.has(youNouns, placement.subject) && placement.moves() < newYou) {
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
