package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on the walk before any new way to win. Such a way needs a new rule whose predicate is YOU, WIN, or a noun
 * that is one of those now. Until the first such rule forms, no other object becomes YOU, so the one that is must get
 * behind one of its words. Each such push is packed with the moves that its rule needs from then on.
 */
final class WalkToPushBound {
    // By direction: up, down, left, right.
    private static final int[] DX = {0, 0, -1, 1};
    private static final int[] DY = {-1, 1, 0, 0};
    private static final int DIRECTIONS = 4;

    /** A push is four times the word's cell, plus the direction. */
    private static final int PUSH_BITS = 19;

    private static final int PUSH_MASK = (1 << PUSH_BITS) - 1;
    private static final int FAR = (1 << (Integer.SIZE - 1 - PUSH_BITS)) - 1;

    private final Board board;
    private final RuleTable rules;
    private final StaticAnalysis analysis;
    private final WordReach reach;
    private final int[] movesByPush;
    private final IntSet listed;
    private final IntList cells = new IntList();
    private final IntList found = new IntList();

    WalkToPushBound(Referee referee, StaticAnalysis analysis) {
        board = referee.board();
        rules = referee.rules();
        this.analysis = analysis;
        reach = analysis.reach();
        movesByPush = new int[board.cellCount() * DIRECTIONS];
        listed = new IntSet(board.cellCount());
    }

    /** Returns the nouns that are YOU or WIN now. */
    long nouns() {
        long nouns = 0;
        for (long rest = analysis.possibleNouns(); rest != 0; rest &= rest - 1) {
            int noun = Long.numberOfTrailingZeros(rest);
            nouns |= (rules.propertiesOf(noun) & (RuleTable.YOU | RuleTable.WIN)) != 0 ? 1L << noun : 0;
        }
        return nouns;
    }

    /**
     * Returns the pushes, the quickest first, or null if a new way to win may come about with no push.
     *
     * @param placements those whose predicate is YOU, WIN or one of the {@link #nouns}
     */
    int @Nullable [] find(PlacementFinder placements, long nouns) {
        if ((analysis.leftovers() & nouns) != 0) {
            return null;
        }
        listed.clear();
        cells.clear();
        for (int i = 0; i < placements.size(); i++) {
            RulePlacement placement = placements.get(i);
            int property = board.symbols().property(placement.predicate);
            if ((rules.propertiesOf(placement.subject) & property) == 0 && placement.subject != placement.predicate) {
                if (placement.moves() == 0) {
                    return null;
                }
                notePushes(placement);
            }
        }
        found.clear();
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int step = step(direction);
                if (reach.open[cell] && reach.open[cell - step] && reach.open[cell + step]) {
                    int push = cell * DIRECTIONS + direction;
                    found.add((movesByPush[push] << PUSH_BITS) | push);
                }
            }
        }
        found.sort();
        return found.toArray();
    }

    /** Returns the cell of the YOU object, or {@link Board#NONE} if there are several: this bound is then too weak to be worth its cost. */
    int walker() {
        int cell = Board.NONE;
        IntList nouns = rules.youNouns();
        for (int i = 0; i < nouns.size(); i++) {
            int you = board.firstObject(nouns.get(i));
            if (you != Board.NONE) {
                if (cell != Board.NONE || board.nextAlike(you) != Board.NONE) {
                    return Board.NONE;
                }
                cell = board.cell(you);
            }
        }
        return cell;
    }

    /** Returns the fewest moves that any of the pushes takes. It stops looking once one takes {@code enough}. */
    int moves(int[] pushes, int walker, int enough, int tooMany) {
        int x = reach.x[walker];
        int y = reach.y[walker];
        int best = tooMany;
        for (int i = 0; i < pushes.length && pushes[i] >> PUSH_BITS < best && best > enough; i++) {
            int cell = (pushes[i] & PUSH_MASK) >> 2;
            int direction = pushes[i] & (DIRECTIONS - 1);
            int right = reach.x[cell] - x;
            int down = reach.y[cell] - y;
            int ahead = right * DX[direction] + down * DY[direction];
            int moves = (pushes[i] >> PUSH_BITS)
                    + Math.abs(right * DY[direction] + down * DX[direction])
                    + Math.max(0, 1 - ahead);
            // Things in between pass a push on, and so spare moves.
            for (int gap = 1; moves < best && gap < ahead; gap++) {
                moves += analysis.mayHavePushable(board, cell - gap * step(direction)) ? 0 : 1;
            }
            best = Math.min(best, moves);
        }
        return best;
    }

    /** A push brings the rule nearer only if the word is the hindmost that way. Any other is a move more. */
    private void notePushes(RulePlacement placement) {
        int minX = Integer.MAX_VALUE;
        int maxX = Integer.MIN_VALUE;
        int minY = Integer.MAX_VALUE;
        int maxY = Integer.MIN_VALUE;
        for (int word = 0; word < RulePlacement.WORDS; word++) {
            int x = reach.x[placement.cell(word)] - placement.dx(word);
            int y = reach.y[placement.cell(word)] - placement.dy(word);
            minX = Math.min(minX, x);
            maxX = Math.max(maxX, x);
            minY = Math.min(minY, y);
            maxY = Math.max(maxY, y);
        }
        int moves = placement.moves();
        for (int word = 0; word < RulePlacement.WORDS; word++) {
            int cell = placement.cell(word);
            int push = cell * DIRECTIONS;
            if (listed.add(cell)) {
                cells.add(cell);
                Arrays.fill(movesByPush, push, push + DIRECTIONS, FAR);
            }
            int x = reach.x[cell] - placement.dx(word);
            int y = reach.y[cell] - placement.dy(word);
            note(push, placement.down > 0 && y == maxY ? moves : moves + 1);
            note(push + 1, placement.down > 0 && y == minY ? moves : moves + 1);
            note(push + 2, placement.across > 0 && x == maxX ? moves : moves + 1);
            note(push + 3, placement.across > 0 && x == minX ? moves : moves + 1);
        }
    }

    private void note(int push, int moves) {
        movesByPush[push] = Math.min(movesByPush[push], moves);
    }

    private int step(int direction) {
        return DY[direction] * reach.stride + DX[direction];
    }
}
