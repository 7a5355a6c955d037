package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.RuleTable;
import dev.miau.engine.internal.turn.Referee;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on the moves before one object gets to another, the goal, that allows for the rules in force. An object stays
 * where it is until a rule lets it move, and a <i>barrier</i>, which is STOP or DEFEAT, stands until a rule is broken or formed.
 */
final class MeetingBound {
    private static final int MOVING = RuleTable.YOU | RuleTable.PUSH;
    private static final int SOLID = RuleTable.STOP | RuleTable.PUSH;

    private final SearchBoard searchBoard;
    private final Board board;
    private final RuleTable rules;
    private final StaticAnalysis analysis;
    private final RuleOutlook outlook;
    private final GoalTables tables;
    private final int[] openings;

    // What has been worked out for this position.
    private final IntSet nounsWithStart;
    private final IntSet goalsWithMove;
    private final IntSet pairsWithWay;
    private final int[] starts;
    private final int[] movesThenWalks;
    private final int[] ways;

    /** The nouns with an object in a cell where none started. */
    private long arrived;

    /** The barriers whose objects all stand as at the start. */
    private long barriers;

    private boolean surveyed;

    MeetingBound(SearchBoard searchBoard, StaticAnalysis analysis, RuleOutlook outlook) {
        this.searchBoard = searchBoard;
        board = searchBoard.referee().board();
        rules = searchBoard.referee().rules();
        this.analysis = analysis;
        this.outlook = outlook;
        int symbols = board.symbols().count();
        tables = new GoalTables(analysis, symbols);
        openings = new int[symbols];
        nounsWithStart = new IntSet(symbols);
        goalsWithMove = new IntSet(symbols);
        pairsWithWay = new IntSet(symbols * symbols);
        starts = new int[symbols];
        movesThenWalks = new int[symbols];
        ways = new int[symbols * symbols];
    }

    /** Takes the board as it stands now. */
    void reset() {
        surveyed = false;
    }

    /** Returns whether {@link #moves} could be more than this distance, for an object that is YOU and a goal that is WIN already. */
    boolean mayExceed(int one, int goal, int distance) {
        return (one != goal && (rules.propertiesOf(goal) & SOLID) != 0)
                || (hasTable(one, goal) && steps(one, tables.to(goal, barriers)) > distance);
    }

    /**
     * Takes the nouns that the two objects have now, the placement that is to make the goal WIN, and the moves that this is known to
     * need. The outlook must have found the rules, and in one position {@code tooMany} may only fall from call to call.
     */
    int moves(int one, int goal, RulePlacement winning, int known, int tooMany) {
        int moves = known;
        if ((rules.propertiesOf(goal) & SOLID) != 0) {
            moves = Math.max(moves, untilEntered(goal, winning, tooMany));
        }
        return moves < tooMany && hasTable(one, goal)
                ? Math.max(moves, byTable(one, goal, winning, moves, tooMany))
                : moves;
    }

    private int byTable(int one, int goal, RulePlacement winning, int known, int tooMany) {
        GoalTables.Table plain = tables.to(goal, 0);
        int steps = steps(one, plain);
        if (steps == 0 || steps == Distances.FAR) {
            return steps;
        }
        int pair = one * openings.length + goal;
        int oneStarts = start(one, tooMany);
        if (pairsWithWay.add(pair)) {
            ways[pair] = oneStarts + steps < tooMany ? pastBarriers(one, oneStarts, plain, tooMany) : tooMany;
        }
        int ifGoalStays = ways[pair];
        if (ifGoalStays < tooMany) {
            ifGoalStays = Math.max(ifGoalStays, outlook.timeThenWalk(winning, plain.steps, tooMany));
        }
        if (ifGoalStays <= known || !analysis.canBe(goal, MOVING)) {
            return ifGoalStays;
        }
        if (goalsWithMove.add(goal)) {
            movesThenWalks[goal] = untilMoving(goal, plain.steps, tooMany);
        }
        if (movesThenWalks[goal] >= ifGoalStays) {
            return ifGoalStays;
        }
        // Round walls, two objects that both move can come two steps closer in a turn.
        int ifBothMove = (oneStarts + start(goal, tooMany) + steps + 1) / 2;
        return Math.min(ifGoalStays, Math.max(movesThenWalks[goal], ifBothMove));
    }

    private int start(int noun, int most) {
        if (nounsWithStart.add(noun)) {
            starts[noun] = untilMoving(noun, null, most);
        }
        return starts[noun];
    }

    /** An object can move once its noun is YOU or PUSH, or once it has changed and some noun that it could have is so. */
    private int untilMoving(int noun, short @Nullable [] thenTo, int most) {
        int best = outlook.untilGiven(1L << noun, MOVING, thenTo, most);
        long others = analysis.canBecome(noun) & ~(1L << noun);
        int otherMoves = best == 0 || others == 0 ? best : outlook.untilGiven(others, MOVING, thenTo, best);
        return otherMoves < best ? Math.max(otherMoves, outlook.untilChanged(noun, thenTo, best)) : best;
    }

    /** A lone walker cannot enter the cell of a goal that is STOP or PUSH. If the goal is to win by this noun, it must also get it back. */
    private int untilEntered(int goal, RulePlacement winning, int tooMany) {
        if (!outlook.firstPush().hasLoneWalker()) {
            return 0;
        }
        int best = Math.min(outlook.newYou, outlook.untilBroken(goal, SOLID, null) + 1);
        int changed = outlook.untilChanged(goal, null, tooMany) + 1;
        if (changed < best && winning.subject == goal) {
            changed = Math.max(changed, outlook.untilMade(goal, tooMany));
        }
        return Math.min(best, changed);
    }

    /** Opens the barriers one by one, the quickest first. A way is as slow as its slowest barrier, and as its steps round the rest. */
    private int pastBarriers(int one, int oneStarts, GoalTables.Table plain, int tooMany) {
        int best = Math.min(tooMany, oneStarts + steps(one, tables.to(plain.goal, barriers)));
        if (best <= oneStarts + steps(one, plain)) {
            return best;
        }
        for (long rest = barriers; rest != 0; rest &= rest - 1) {
            int noun = Long.numberOfTrailingZeros(rest);
            openings[noun] = through(noun, one, plain, best);
        }
        for (long standing = barriers; standing != 0; ) {
            int next = Long.numberOfTrailingZeros(standing);
            for (long rest = standing; rest != 0; rest &= rest - 1) {
                int noun = Long.numberOfTrailingZeros(rest);
                next = openings[noun] < openings[next] ? noun : next;
            }
            if (openings[next] >= best) {
                break;
            }
            standing &= ~(1L << next);
            best = Math.min(best, Math.max(openings[next], oneStarts + steps(one, tables.to(plain.goal, standing))));
        }
        return best;
    }

    /** Returns the moves in which the object gets to the goal by way of a cell of this barrier. */
    private int through(int barrier, int one, GoalTables.Table plain, int tooMany) {
        int beyond = plain.fromNoun[barrier];
        if (beyond >= tooMany) {
            return beyond;
        }
        int moves = untilOpen(barrier, one, null, tooMany - beyond) + beyond;
        return moves < tooMany ? Math.max(moves, untilOpen(barrier, one, plain.steps, tooMany)) : moves;
    }

    private int untilOpen(int barrier, int one, short @Nullable [] thenTo, int most) {
        boolean stops = Referee.blocks(rules.propertiesOf(barrier));
        int best = Math.min(most, outlook.untilBroken(barrier, stops ? RuleTable.STOP : RuleTable.DEFEAT, thenTo));
        best = stops ? best : Math.min(best, untilNotYou(one, best));
        best = outlook.untilGiven(1L << barrier, MOVING | RuleTable.SINK | RuleTable.FRAIL, thenTo, best);
        return outlook.untilChanged(barrier, thenTo, best);
    }

    /** DEFEAT spares an object that is not YOU just then. */
    private int untilNotYou(int one, int most) {
        if (!StaticAnalysis.has(outlook.youNouns, one)) {
            return 0;
        }
        return outlook.firstPush().hasLoneWalker()
                ? outlook.newYou
                : Math.min(outlook.untilBroken(one, RuleTable.YOU, null), outlook.untilChanged(one, null, most));
    }

    private int steps(int one, GoalTables.Table table) {
        if (!StaticAnalysis.has(arrived, one)) {
            return table.fromNoun[one];
        }
        int nearest = Distances.FAR;
        for (int object = board.firstObject(one); object != Board.NONE; object = board.nextAlike(object)) {
            nearest = Math.min(nearest, table.steps[board.cell(object)]);
        }
        return nearest;
    }

    private boolean hasTable(int one, int goal) {
        if (one == goal || !analysis.distances().hasTables() || (rules.propertiesOf(goal) & MOVING) != 0) {
            return false;
        }
        if (!surveyed) {
            survey();
        }
        return !StaticAnalysis.has(arrived, goal);
    }

    private void survey() {
        surveyed = true;
        nounsWithStart.clear();
        goalsWithMove.clear();
        pairsWithWay.clear();
        arrived = 0;
        long disturbed = 0;
        PositionDelta position = searchBoard.position();
        for (int i = position.size() - 1; i >= 0 && !searchBoard.isAboutWord(position.get(i)); i--) {
            int code = position.get(i);
            int noun = searchBoard.typeOf(code) >> 1;
            if (!PositionDelta.adds(code)) {
                disturbed |= 1L << noun;
                continue;
            }
            arrived |= 1L << noun;
            if (analysis.canBe(noun, RuleTable.SINK)) {
                disturbed |= nounsIn(searchBoard.cellOf(code));
            }
        }
        barriers = 0;
        for (long rest = analysis.possibleBarriers() & ~disturbed; rest != 0; rest &= rest - 1) {
            int properties = rules.propertiesOf(Long.numberOfTrailingZeros(rest));
            boolean defeats = (properties & (RuleTable.DEFEAT | MOVING)) == RuleTable.DEFEAT;
            if (Referee.blocks(properties) || (defeats && !analysis.hasMovableSink())) {
                barriers |= Long.lowestOneBit(rest);
            }
        }
    }

    private long nounsIn(int cell) {
        long nouns = 0;
        for (int thing = board.firstIn(cell); thing != Board.NONE; thing = board.nextInCell(thing)) {
            nouns |= board.isWord(thing) ? 0 : 1L << board.symbol(thing);
        }
        return nouns;
    }
}
