package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.internal.grid.GridGame;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * IDA* that keeps its graph. Each round walks depth first, in the order U, D, L, R, through the positions from which a win could
 * have {@link #limit} moves, so the first win is the first of the shortest. A round enters a node once, by a shortest way, and plays
 * only the moves that the rounds before it put off.
 */
final class IterativeDeepening {
    enum Progress {
        GOING,
        WON,
        ROUND_ENDED
    }

    /** The steps of one call. They are few, so that Java compiles the call soon. */
    static final int STEPS = 64;

    // A node's own ints are its marks, and a link for each move.
    private static final int LINKS = 1;

    // The marks, from the lowest bit: the moves that no shortest way takes, the limit of the last visit, and how far
    // the node's depth is below NEVER. A new node is so as deep as can be.
    private static final int LIMIT_SHIFT = 4;
    private static final int HEIGHT_SHIFT = 12;

    // A link that has been taken is the complement of twice the child, plus one after a free step. One that is put off
    // is the child, if that is stored, above its estimate. A new link is so put off for no time.
    private static final int ESTIMATE_BITS = 7;
    private static final int NEVER = QuickEstimate.NEVER;
    private static final int WIN = ~GridNodes.NONE;

    /** By a set of moves, in two bits each, the first of them. */
    private static final int FIRST_MOVES = 0x12131210;

    private final GridNodes nodes;
    private final JitBoundary.OfInt play;
    private final JitBoundary.OfInt estimate;
    private final JitBoundary.OfInt open = new JitBoundary.OfInt(this::open);

    // By depth: the node, the move that is being tried, and those still to try, as bits.
    private final int[] path = new int[QuickEstimate.HIGHEST + 1];
    private final int[] moves = new int[path.length];
    private final int[] untried = new int[path.length];

    private int depth;
    private int limit;
    private int nextLimit;

    /** Takes the start as the position, and an estimate like {@link QuickEstimate#moves}, which may fall by any amount in one move. */
    IterativeDeepening(GridNodes nodes, GridGame game, IntBinaryOperator estimate) {
        this.nodes = nodes;
        play = new JitBoundary.OfInt(game::play);
        this.estimate = new JitBoundary.OfInt(most -> estimate.applyAsInt(most, most));
        nextLimit = estimate.applyAsInt(0, QuickEstimate.HIGHEST);
        path[0] = nodes.node();
        nodes.records[path[0]] = NEVER << HEIGHT_SHIFT;
    }

    /** Between rounds, returns the fewest moves that a win may have, or {@link QuickEstimate#NEVER}. */
    int nextLimit() {
        return nextLimit;
    }

    /** Returns whether nodes will soon be past what a link can hold. */
    boolean isFull() {
        return nodes.size() > (Integer.MAX_VALUE >> ESTIMATE_BITS) / (GridNodes.RECORD + 1);
    }

    /** That limit must not be above {@link QuickEstimate#HIGHEST}. */
    void startRound() {
        limit = nextLimit;
        nextLimit = NEVER;
        depth = 0;
        untried[0] = SearchBoard.ALL_MOVES;
    }

    Progress walk() {
        for (int step = 0; step < STEPS; step++) {
            int left = untried[depth];
            if (left == 0) {
                if (--depth < 0) {
                    return Progress.ROUND_ENDED;
                }
                continue;
            }
            int move = (FIRST_MOVES >> (left * 2)) & 3;
            untried[depth] = left & (left - 1);
            moves[depth] = move;
            int node = path[depth];
            int reached = depth + 1;
            int link = nodes.records[node + LINKS + move];
            if (link >= 0 && reached + (link & NEVER) <= limit) {
                link = open.run(link >> ESTIMATE_BITS);
                if (link == WIN) {
                    return Progress.WON;
                }
                nodes.records[node + LINKS + move] = link;
            }
            if (link >= 0) {
                int lower = reached + (link & NEVER) - nextLimit;
                nextLimit += lower & (lower >> (Integer.SIZE - 1));
                continue;
            }
            int[] records = nodes.records;
            int child = ~link >> 1;
            int marks = records[child];
            int gain = NEVER - reached - (marks >> HEIGHT_SHIFT);
            int visit = ((NEVER - reached) << HEIGHT_SHIFT) | (limit << LIMIT_SHIFT);
            if (gain < 0) {
                records[node] |= 1 << move;
            } else if ((marks & ~SearchBoard.ALL_MOVES) != visit) {
                // A shorter way to the child may make any of its moves useful again.
                int needless = (marks & SearchBoard.ALL_MOVES & ((gain - 1) >> (Integer.SIZE - 1)))
                        | ((~link & 1) << (move ^ 1));
                records[child] = visit | needless;
                depth = reached;
                path[reached] = child;
                untried[reached] = ~needless & SearchBoard.ALL_MOVES;
            }
        }
        return Progress.GOING;
    }

    /** Returns the win that was just found. */
    Route route() {
        List<Move> route = new ArrayList<>();
        for (int i = 0; i <= depth; i++) {
            route.add(SearchBoard.MOVES.get(moves[i]));
        }
        return new Route(route);
    }

    /** Returns the link for the move that is being tried. A step that is put off is cheaper to make again than to store. */
    private int open(int known) {
        int outcome = GridGame.TURN;
        nodes.load(known != GridNodes.NONE ? known : path[depth]);
        if (known == GridNodes.NONE) {
            outcome = play.run(moves[depth]);
            if (outcome >= GridGame.WON) {
                return outcome == GridGame.WON ? WIN : NEVER;
            }
        }
        int most = limit - depth - 1;
        int needed = estimate.run(most);
        int child = known == GridNodes.NONE && (needed <= most || outcome == GridGame.TURN) ? nodes.node() : known;
        return needed <= most
                ? ~((child << 1) | (outcome == GridGame.FREE_STEP ? 1 : 0))
                : (child << ESTIMATE_BITS) | needed;
    }
}
