package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Placements of which any win that comes soon must bring one into line: those for WIN, and those that would make the first object
 * of a noun that is WIN already. Most successors of a position are ruled out by these alone, at a fraction of a whole estimate's cost.
 */
final class NeededPlacements {
    /** What a guess adds for a move that spoils every listed placement. */
    private static final int SPOILED = 8;

    private final SearchBoard searchBoard;
    private final Board board;
    private final StaticAnalysis analysis;
    private final RuleOutlook outlook;
    private final RulePlacement moved;
    private final List<RulePlacement> placements = new ArrayList<>();
    private boolean known;

    /** What a win needs at least if it does without all of them. */
    private int tooMany;

    NeededPlacements(SearchBoard searchBoard, StaticAnalysis analysis) {
        this.searchBoard = searchBoard;
        board = searchBoard.referee().board();
        this.analysis = analysis;
        outlook = new RuleOutlook(searchBoard.referee(), analysis, true);
        moved = new RulePlacement(analysis.reach());
    }

    void forget() {
        known = false;
    }

    /** Lists them for the board as it stands. Returns the pushes that are needed wherever the YOU object walks to first. */
    int find(int newTooMany) {
        tooMany = newTooMany;
        known = false;
        placements.clear();
        outlook.reset();
        if ((outlook.winNouns & outlook.present) != 0) {
            return 0;
        }
        outlook.findRules(tooMany);
        long wanted = 0;
        for (RulePlacement placement : outlook.win) {
            if (placement.moves() == 0) {
                wanted |= 1L << placement.subject;
            } else {
                // Another noun's objects may come to be the goal.
                add(placement, analysis.distancesToFixed(placement.subject));
            }
        }
        if ((wanted & outlook.present) != 0) {
            return 0;
        }
        for (RulePlacement placement : wanted == 0 ? List.<RulePlacement>of() : outlook.findChanges()) {
            if (StaticAnalysis.has(wanted, analysis.result(placement))) {
                if (placement.moves() == 0) {
                    return 0;
                }
                add(placement, analysis.distancesToFixed(analysis.result(placement)));
            }
        }
        known = true;
        int pushes = tooMany;
        for (RulePlacement placement : placements) {
            pushes = Math.min(pushes, placement.moves());
        }
        return pushes;
    }

    /** Estimates the successor on the board, which is so many moves on. Answers up to {@code enough} are not told apart. */
    int movesAfter(int spent, int enough) {
        int byOthers = tooMany - spent;
        if (!known || !searchBoard.onlyMoved() || byOthers <= enough) {
            return 0;
        }
        return soonest(spent, Math.max(0, outlook.newYou - spent), enough, byOthers);
    }

    /** Returns the moves of the quickest listed placement, or {@link Distances#FAR} if there is no list to go by. */
    int guess() {
        if (!known || !searchBoard.onlyMoved()) {
            return Distances.FAR;
        }
        return soonest(tooMany, outlook.newYou < tooMany ? outlook.newYou : Distances.FAR, 0, tooMany + SPOILED);
    }

    private int soonest(int spent, int newYou, int enough, int most) {
        int best = most;
        outlook.firstPush().reset();
        for (int i = 0; i < placements.size() && best > enough; i++) {
            RulePlacement before = placements.get(i);
            int moves = Math.max(0, before.time - spent);
            boolean hasMoved = moves < best && before.hasMoved(board);
            if (moves >= best || (hasMoved && !moved.follow(before, board))) {
                continue;
            }
            RulePlacement placement = hasMoved ? moved : before;
            moves = Math.max(moves, outlook.timeBound().moves(placement, newYou, best));
            if (before.goal != null && moves < Math.min(best, newYou) && placement.moves() > 0) {
                moves = Math.max(
                        moves, outlook.timeBound().movesThenWalk(placement, before.goal, Math.min(best, newYou)));
            }
            best = Math.min(best, moves);
        }
        return best;
    }

    private void add(RulePlacement placement, short @Nullable [] goal) {
        int moves = outlook.time(placement, tooMany);
        if (goal != null && moves < Math.min(tooMany, outlook.newYou)) {
            moves = Math.max(
                    moves, outlook.timeBound().movesThenWalk(placement, goal, Math.min(tooMany, outlook.newYou)));
        }
        if (moves < tooMany) {
            placement.time = moves;
            placement.goal = goal;
            placements.add(placement);
        }
    }
}
