package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.JitBoundary;
import org.jspecify.annotations.Nullable;

/** A lower bound on the moves, walking included, before a placement's words are in line. */
final class PlacementTimeBound {

    private final WordReach reach;
    private final Distances distances;
    private final FirstPushBound firstPush;
    private final JitBoundary<Integer> withSameYou = new JitBoundary<>(this::withSameYou);

    /** What {@link #withSameYou} is asked about. */
    private RulePlacement timed;

    PlacementTimeBound(StaticAnalysis analysis, FirstPushBound firstPush) {
        reach = analysis.reach();
        distances = analysis.distances();
        this.firstPush = firstPush;
        timed = new RulePlacement(reach);
    }

    /**
     * If the answer is at least {@code tooMany}, any true bound that is so may come.
     *
     * @param newYou the fewest moves before another object is YOU. It may be anywhere, so from then on only the pushes count
     */
    int moves(RulePlacement placement, int newYou, int tooMany) {
        if (placement.moves() == 0 || newYou == 0) {
            return placement.moves();
        }
        int before = beforeAnyPush(placement);
        int pushing = Math.min(newYou, before) + placement.moves();
        if (pushing >= tooMany || newYou <= before) {
            return pushing;
        }
        int withNewYou = Math.max(newYou + 1, pushing);
        timed = placement;
        return Math.min(withNewYou, withSameYou.run(Math.min(withNewYou, tooMany)));
    }

    /** Returns the moves before any of its words is pushed, for as long as no other object becomes YOU. */
    int beforeAnyPush(RulePlacement placement) {
        int before = Distances.FAR;
        for (int word = 0; word < placement.size(); word++) {
            before = Math.min(before, firstPush.beforeAny(placement.cell(word)));
        }
        return before;
    }

    private int withSameYou(int tooMany) {
        RulePlacement placement = timed;
        ThreeWordTable table = firstPush.hasLoneWalker() ? distances.threeWords() : null;
        boolean isListed = table != null && table.lists(placement);
        int moves = table != null && isListed ? byTable(table, placement) : forAlignment(placement);
        if (placement.spot != Board.NONE) {
            for (int word = 0; word < placement.size() && moves < tooMany; word++) {
                moves = Math.max(moves, toPlace(placement.cell(word), placement.target(word), null));
            }
        } else if (firstPush.hasLoneWalker()) {
            for (int one = 1; one < placement.size(); one++) {
                for (int other = 0; other < one && moves < tooMany; other++) {
                    // Walls are all that the table does not know.
                    if (!isListed || distances.hasWallBetween(placement.cell(one), placement.cell(other))) {
                        moves = Math.max(moves, forPair(placement, one, other));
                    }
                }
            }
        }
        return moves;
    }

    /** Returns the moves, up to {@code most}, in which a lone walker could complete the placement and go on to a goal at these distances. */
    int movesThenWalk(RulePlacement placement, short[] goal, int most) {
        int moves = 0;
        for (int one = 0; one < placement.size() && moves < most && firstPush.hasLoneWalker(); one++) {
            if (placement.spot != Board.NONE) {
                moves = Math.max(moves, toPlace(placement.cell(one), placement.target(one), goal));
                continue;
            }
            for (int other = 0; other < one && moves < most; other++) {
                moves = Math.max(moves, pairThenWalk(placement, one, other, goal));
            }
        }
        return Math.min(moves, most);
    }

    /** Either one word is taken to the other, or both are pushed. */
    private int pairThenWalk(RulePlacement placement, int one, int other, short[] goal) {
        int oneCell = placement.cell(one);
        int otherCell = placement.cell(other);
        int dx = placement.dx(one) - placement.dx(other);
        int dy = placement.dy(one) - placement.dy(other);
        int oneTarget = reach.shifted(otherCell, dx, dy);
        if (oneTarget == oneCell) {
            return 0;
        }
        int both = Math.max(pushThenWalk(oneCell, goal), pushThenWalk(otherCell, goal));
        return Math.min(
                both,
                Math.min(
                        toPlace(oneCell, oneTarget, goal), toPlace(otherCell, reach.shifted(oneCell, -dx, -dy), goal)));
    }

    /** Returns the moves in which a lone walker could push a word, and go on to a goal at these distances. */
    int pushThenWalk(int word, short[] goal) {
        int best = Distances.FAR;
        for (int move = 0; move < Distances.DIRECTIONS && firstPush.beforeAny(word) < best; move++) {
            int moves = ByMove.get(firstPush.before(word), move) + 1;
            if (moves < best) {
                best = Math.min(best, moves + Math.max(0, goal[word] - firstPush.thingsBehind(word, move)));
            }
        }
        return best;
    }

    private int byTable(ThreeWordTable table, RulePlacement placement) {
        boolean readsDown = placement.dx(1) == 0;
        int arrangement = table.arrangement(reach, placement.cell(0), placement.cell(1), placement.cell(2), readsDown);
        long best = ByMove.all(ByMove.NEVER);
        for (int word = 0; word < ThreeWordTable.WORDS; word++) {
            long rest = table.movesOf(arrangement, word, readsDown);
            best = ByMove.min(best, firstPush.before(placement.cell(word)) + rest);
        }
        return ByMove.least(best);
    }

    /** Any first push but a helpful one is a move more. */
    private int forAlignment(RulePlacement placement) {
        long before = ByMove.all(ByMove.NEVER);
        for (int word = 0; word < placement.size(); word++) {
            before = ByMove.min(
                    before, firstPush.before(placement.cell(word)) + ByMove.oneBut(placement.helpfulPushes(word)));
        }
        return ByMove.least(before) + placement.moves();
    }

    /**
     * One of two words that are out of line must be pushed. A lone walker brings them one step nearer a move at most, round walls too,
     * and must turn if they are out of line both across and down.
     */
    private int forPair(RulePlacement placement, int one, int other) {
        int oneCell = placement.cell(one);
        int otherCell = placement.cell(other);
        int right = reach.x[otherCell] - placement.dx(other) - reach.x[oneCell] + placement.dx(one);
        int down = reach.y[otherCell] - placement.dy(other) - reach.y[oneCell] + placement.dy(one);
        if (right == 0 && down == 0) {
            return 0;
        }
        int apart = Math.abs(placement.offset(one) - placement.offset(other));
        int inTheOpen = Math.abs(right) + Math.abs(down) + (right != 0 && down != 0 ? Distances.TURN : 0);
        // The offset is added on both sides and taken off at the end, since no count may be negative.
        long rest = ByMove.all(inTheOpen + apart);
        return ByMove.least(ByMove.min(
                        startingWith(oneCell, otherCell, rest + ByMove.oneBut(Distances.movesToward(right, down))),
                        startingWith(otherCell, oneCell, rest + ByMove.oneBut(Distances.movesToward(-right, -down))))
                - ByMove.all(apart));
    }

    private long startingWith(int word, int other, long inTheOpen) {
        return firstPush.before(word) + ByMove.max(inTheOpen, distances.afterStep(word, other));
    }

    /** Returns the moves in which a word gets to a cell, and the walker then to the goal if there is one. */
    private int toPlace(int cell, int target, short @Nullable [] goal) {
        if (cell == target) {
            return 0;
        }
        if (target == Board.NONE || firstPush.beforeAny(cell) == Distances.FAR) {
            return Distances.FAR;
        }
        int best = Distances.FAR;
        for (int move = 0; move < Distances.DIRECTIONS; move++) {
            int moves = ByMove.get(firstPush.before(cell), move);
            if (moves >= best) {
                continue;
            }
            moves += firstPush.hasLoneWalker()
                    ? distances.toPush(cell, move, target)
                    : 1 + distances.between(target, cell + distances.steps[move]);
            if (goal != null && moves < best) {
                // The walker ends one cell short of the word, or more if things are in between. A turn would pay for
                // those.
                moves += Math.max(0, goal[target] - 1 - firstPush.thingsBehind(cell, move));
            }
            best = Math.min(best, moves);
        }
        return best;
    }
}
