package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.grid.GridBoard;
import dev.miau.engine.internal.grid.GridGame;
import dev.miau.engine.internal.grid.TooManyStacksException;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import org.jspecify.annotations.Nullable;

/**
 * The first try at the shortest win on a small board. Its bounds are weaker than those of {@link AStar}, and a position costs it a
 * tenth as much. It gives up, by counted work and never by the clock, once the level shows itself to be long or walled.
 */
final class QuickSearch {
    private static final long MOST_BYTES = 128 << 20;

    /** This takes about two seconds. A step is one of {@link IterativeDeepening}, or as much time as one. */
    private static final long MOST_STEPS = 25_000_000;

    private static final int STEPS_A_PLACEMENT = 3;
    private static final int STEPS_A_CHANGED_CELL = 4;
    private static final int STEPS_A_CROWD_MOVE = 10;

    /** The smallest levels are settled before the table is worth making. */
    private static final long STEPS_BEFORE_TABLE = 4_000;

    /** A level that is not settled in so many steps is worth a look with the stronger bounds. */
    private static final long STEPS_BEFORE_COMPARING = 400_000;

    /** If those start so far ahead, in moves times open cells, walls and long walks count for more than speed does. */
    private static final int GREATEST_LEAD = 400;

    /** With several YOU objects the full search stores every step too, and so gains less. */
    private static final int GREATEST_LEAD_OF_SEVERAL = 1_200;

    /** About how many steps take the time of one unit of {@link Successors#work}. */
    private static final int STEPS_A_WORK = 8;

    private static final int CALLS_BETWEEN_CHECKS = 16;

    private static final SearchResult NO_ANSWER = new SearchResult(SearchResult.End.WORK, null, 0, 0, 0, 0);

    private final Level level;
    private final Goal goal;
    private final StaticAnalysis analysis;
    private final SearchLimits limits;
    private final LimitChecker limitChecker;
    private final GridBoard grids;
    private final GridGame game;
    private final GridNodes nodes;
    private final QuickEstimate estimate;
    private final IterativeDeepening search;
    private final int startEstimate;
    private long walked;
    private long steps;
    private int ruledOut;
    private boolean hasCompared;

    private QuickSearch(Level level, Goal goal, Referee referee, StaticAnalysis analysis, SearchLimits limits) {
        this.level = level;
        this.goal = goal;
        this.analysis = analysis;
        this.limits = limits;
        limitChecker = new LimitChecker(limits);
        grids = new GridBoard(referee, analysis.possibleNouns(), level.frail().isPresent());
        nodes = new GridNodes(grids.position);
        estimate = new QuickEstimate(grids, referee.board(), analysis);
        game = new GridGame(grids, referee.board(), SearchBoard.MOVES);
        search = new IterativeDeepening(nodes, game, estimate::moves);
        startEstimate = search.nextLimit();
    }

    /** Searches, if the level and the goal are of its kind. An end of {@code WORK} says that it gave up, and how far it got. */
    static SearchResult run(Level level, Goal goal, SearchLimits limits) {
        Referee referee = new Referee(level, level.things());
        StaticAnalysis analysis = goal.claim() == null && goal.known().isEmpty() && suits(level, referee)
                ? StaticAnalysis.of(level, referee.board(), goal, PlacementFinder.MOST)
                : null;
        try {
            return analysis == null ? NO_ANSWER : new QuickSearch(level, goal, referee, analysis, limits).search();
        } catch (TooManyStacksException tooMany) {
            return NO_ANSWER;
        }
    }

    /** Takes a referee at the start. */
    static boolean suits(Level level, Referee referee) {
        Board board = referee.board();
        return GridBoard.fits(board)
                && Math.max(board.stride(), board.cellCount() / board.stride()) <= QuickBound.LONGEST_SIDE
                && referee.status() == Status.PLAYING
                && !referee.hasSinkWithCompany()
                && PruningScope.covers(level);
    }

    private SearchResult search() {
        // Each crumble takes the referee and a new grid, so the full search is as quick there, in far less memory.
        if (grids.hasFrailObjects()) {
            return NO_ANSWER;
        }
        while (search.nextLimit() <= Math.min(goal.longest(), QuickEstimate.HIGHEST)) {
            ruledOut = search.nextLimit() - 1;
            if (steps >= STEPS_BEFORE_TABLE) {
                estimate.use(ThreeWordTable.shared(ThreeWordTable.Size.SMALL));
            }
            search.startRound();
            IterativeDeepening.Progress progress = IterativeDeepening.Progress.GOING;
            while (progress == IterativeDeepening.Progress.GOING) {
                if (!limitChecker.check(nodes.size(), steps / STEPS_A_WORK, 0, ruledOut) || shouldGiveUp()) {
                    SearchResult.End limit = limitChecker.limit();
                    return result(limit != null ? limit : SearchResult.End.WORK, null);
                }
                progress = walk();
            }
            if (progress == IterativeDeepening.Progress.WON) {
                return result(SearchResult.End.WIN, search.route());
            }
        }
        if (search.nextLimit() == QuickEstimate.NEVER || search.nextLimit() > goal.longest()) {
            ruledOut = goal.longest();
            return result(
                    search.nextLimit() == QuickEstimate.NEVER ? SearchResult.End.NO_WIN : SearchResult.End.LENGTH,
                    null);
        }
        return result(SearchResult.End.WORK, null);
    }

    private IterativeDeepening.Progress walk() {
        IterativeDeepening.Progress progress = IterativeDeepening.Progress.GOING;
        for (int call = 0; call < CALLS_BETWEEN_CHECKS && progress == IterativeDeepening.Progress.GOING; call++) {
            progress = search.walk();
            walked += IterativeDeepening.STEPS;
        }
        steps = walked
                + STEPS_A_PLACEMENT * estimate.placementsFound()
                + STEPS_A_CHANGED_CELL * grids.cellsChanged()
                + STEPS_A_CROWD_MOVE * game.crowdMoves();
        return progress;
    }

    /** The limits on positions and memory are left to the search that comes after, which needs less of both. */
    private boolean shouldGiveUp() {
        // A table that doubles takes three times its size for a moment.
        boolean isOutOfRoom = !limitChecker.allowsBytes(bytes() + 2 * nodes.bytes()) || search.isFull();
        if (isOverLimit() || isOutOfRoom || bytes() > MOST_BYTES || steps > MOST_STEPS) {
            return true;
        }
        if (hasCompared || steps < STEPS_BEFORE_COMPARING) {
            return false;
        }
        hasCompared = true;
        SearchBoard start = new SearchBoard(level, goal);
        int lead = Heuristic.of(start, analysis, goal).moves(0, Heuristic.NEVER) - startEstimate;
        return lead > (start.hasLoneWalker() ? GREATEST_LEAD : GREATEST_LEAD_OF_SEVERAL) / analysis.reach().openCells;
    }

    private boolean isOverLimit() {
        return nodes.size() > limits.states() || bytes() > limits.bytes();
    }

    private long bytes() {
        return nodes.bytes() + grids.bytes() + estimate.bytes();
    }

    private SearchResult result(SearchResult.End end, @Nullable Route route) {
        if (isOverLimit()) {
            return NO_ANSWER;
        }
        return new SearchResult(end, route, ruledOut, nodes.size(), steps / STEPS_A_WORK, bytes());
    }
}
