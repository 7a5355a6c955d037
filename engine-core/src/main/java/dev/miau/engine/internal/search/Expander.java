package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.Board;
import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.JitBoundary;
import dev.miau.engine.level.Status;
import org.jspecify.annotations.Nullable;

/** Tries the exits of a node, on one thread. It adds nothing to the store. */
final class Expander {
    /** Putting successors off without end would keep a search from running out of nodes. */
    private static final int MOST_POSTPONEMENTS = 2;

    /** A beam follows the placements that are at most this much slower than the quickest. */
    private static final int BEAM_WINDOW = 1;

    /** About how many moves can be played in the time of one estimate. */
    private static final int WORK_OF_ESTIMATE = 6;

    /**
     * What a batch is expanded for. Each number counts moves from the start.
     *
     * @param store the positions met so far
     * @param longest positions from which no win is this short are dropped
     * @param bestPrefix from a node with an earlier {@link RoutePrefix}, a win may have one move more. In order, routes must have this one
     * @param horizon those from which none is this short are put off
     * @param enough estimates up to this need not be told apart
     * @param inOrder whether successors come in the order of their routes, up to the first win, with those that were reached as well before
     * @param beam what else a position must pass, if anything
     */
    record Pass(
            PositionStore store,
            int longest,
            int bestPrefix,
            int horizon,
            int enough,
            boolean inOrder,
            @Nullable Beam beam) {}

    private final SearchBoard searchBoard;
    private final Heuristic heuristic;
    private final Goal goal;
    private final BeamFeatures features;

    private final JitBoundary<Boolean> expand = new JitBoundary<>(this::tryExits);
    private final JitBoundary<Boolean> goTo = new JitBoundary<>(this::goTo);
    private final JitBoundary<WalkMap> findExits = new JitBoundary<>(this::findExits);
    private final JitBoundary<Integer> prepare;
    private final JitBoundary<Boolean> play;
    private final JitBoundary<Boolean> takeBack;
    private final JitBoundary<Boolean> offer = new JitBoundary<>(this::offer);
    private final JitBoundary<Integer> estimate = new JitBoundary<>(this::estimate);
    private final JitBoundary<Boolean> isNewOrNearer = new JitBoundary<>(this::isNewOrNearer);
    private final JitBoundary<Boolean> fitsBeam = new JitBoundary<>(this::fitsBeam);

    private Pass pass = new Pass(new PositionStore(), 0, 0, 0, 0, false, null);
    private Successors out = new Successors();
    private int parent;
    private int parentDepth;
    private int parentPrefix;
    private int parentEstimate;
    private int longest;
    private int prefix;
    private int movesToTry;
    private int horizon;
    private final JitBoundary<Integer> guess;
    private int nearestPostponed;
    private int move;
    private int inVain;

    /** Whether A* has expanded the successor, which then needs no estimate again. */
    private boolean passedBefore;

    Expander(SearchBoard searchBoard, @Nullable StaticAnalysis analysis, Goal goal) {
        this.searchBoard = searchBoard;
        this.goal = goal;
        heuristic = Heuristic.of(searchBoard, analysis, goal);
        features = new BeamFeatures(searchBoard);

        prepare = new JitBoundary<>(heuristic::prepare);
        guess = new JitBoundary<>(heuristic::guess);
        play = new JitBoundary<>(searchBoard::play);
        takeBack = new JitBoundary<>(exit -> {
            searchBoard.takeBack();
            return true;
        });
    }

    SearchBoard searchBoard() {
        return searchBoard;
    }

    /** Must be asked before any node is expanded. */
    int estimateStart() {
        return searchBoard.referee().status() == Status.LOST ? Heuristic.NEVER : heuristic.moves(0, Heuristic.NEVER);
    }

    /** Adds the node's nearest win, and its successors from which a win may be had in time. */
    void expand(int node, Pass newPass, Successors newOut) {
        pass = newPass;
        out = newOut;
        expand.run(node);
    }

    private boolean goTo(int node) {
        searchBoard.goTo(pass.store, node);
        heuristic.forget();
        parentDepth = pass.store.depth(node);
        movesToTry = pass.inOrder ? pass.store.movesNotInVain(node) : pass.store.movesToTry(node);
        parentPrefix = pass.inOrder ? RoutePrefix.cut(pass.bestPrefix, parentDepth) : pass.store.prefix(node);
        longest = pass.longest + (!pass.inOrder && parentPrefix < pass.bestPrefix ? 1 : 0);
        horizon = pass.store.timesPostponed(node) < MOST_POSTPONEMENTS ? Math.min(pass.horizon, longest) : longest;
        nearestPostponed = Heuristic.NEVER;
        out.parentDepths.add(parentDepth);
        out.work += WORK_OF_ESTIMATE;
        return true;
    }

    /** Takes the moves that a win needs after any exit. */
    private WalkMap findExits(int afterExit) {
        WalkMap walks = searchBoard.findExits(movesToTry, horizon - parentDepth - afterExit);
        if (walks.isCutShort()) {
            isTooFar(horizon, 1);
        }
        if (pass.inOrder) {
            walks.sortByRoute();
        }
        return walks;
    }

    private boolean tryExits(int node) {
        goTo.run(node);
        int most = horizon - parentDepth;
        if (pass.beam != null) {
            out.work += WORK_OF_ESTIMATE;
            parentEstimate = estimate.run(parentDepth);
            if (isTooFar(parentDepth, parentEstimate)) {
                return true;
            }
            most = Math.min(most, parentEstimate + BEAM_WINDOW);
        }
        boolean prepares = pass.beam != null || (most < Distances.FAR && searchBoard.hasLoneWalker());
        int afterExit = prepares ? Math.max(0, prepare.run(most) - 1) : 0;
        WalkMap walks = findExits.run(afterExit);
        IntList exits = walks.exits();
        boolean won = false;
        inVain = 0;
        for (int i = 0; i < exits.size() && !won; i++) {
            int depth = parentDepth + walks.length(exits.get(i));
            move = WalkMap.move(exits.get(i));
            prefix = pass.beam != null ? RoutePrefix.FIRST : parentPrefix | walks.prefix(exits.get(i), parentDepth);
            if (isTooFar(depth, afterExit) || (pass.inOrder && prefix != RoutePrefix.cut(pass.bestPrefix, depth))) {
                continue;
            }
            if (!play.run(exits.get(i))) {
                inVain |= 1 << move;
                continue;
            }
            out.work++;
            won = goal.isWon(searchBoard);
            if (won) {
                out.wins.add(node);
                out.wins.add(depth);
            } else if (goal.goesOn(searchBoard)) {
                parent = node;
                offer.run(depth);
            } else {
                inVain |= 1 << move;
            }
            takeBack.run(0);
        }
        if (inVain != 0 && walks.walker() == Board.NONE) {
            out.inVain.add(node);
            out.inVain.add(inVain);
        }
        if (nearestPostponed != Heuristic.NEVER) {
            out.postponed.add(node);
            out.postponed.add(nearestPostponed);
        }
        return true;
    }

    /** The cheaper tests come first. */
    private boolean offer(int depth) {
        if (isTooFar(depth, heuristic.quickly(depth - parentDepth, horizon - depth)) || !isNewOrNearer.run(depth)) {
            return false;
        }
        if (passedBefore) {
            out.keep(parent, depth, prefix, 0, 0, features.open());
            return true;
        }
        Beam beam = pass.beam;
        int moves;
        if (beam == null) {
            out.work += WORK_OF_ESTIMATE;
            moves = estimate.run(depth);
            if (isTooFar(depth, moves)) {
                return false;
            }
        } else if (beam.needsEstimate() || fitsBeam.run(0)) {
            out.work += 2;
            moves = guess.run(parentEstimate);
        } else {
            return false;
        }
        boolean fits = (beam != null && !beam.needsEstimate()) || fitsBeam.run(moves);
        if (fits) {
            out.keep(
                    parent,
                    depth,
                    prefix,
                    moves + features.penalty(),
                    searchBoard.needlessAfter(move),
                    features.open());
        }
        return fits;
    }

    /** Takes a position that is so many moves from the start, and at least so many from a win. */
    private boolean isTooFar(int depth, int moves) {
        if (moves > longest - depth) {
            out.noteCutShort(moves != Heuristic.NEVER);
        } else if (moves > horizon - depth) {
            nearestPostponed = Math.min(nearestPostponed, depth + moves);
        }
        return moves > horizon - depth;
    }

    private int estimate(int depth) {
        return heuristic.moves(pass.enough - depth, horizon - depth);
    }

    private boolean fitsBeam(int moves) {
        return features.find(pass.beam, move, moves);
    }

    /** Returns whether the position is new, or worth another look now that it is reached in so many moves. */
    private boolean isNewOrNearer(int depth) {
        int known = out.propose(searchBoard.position(), pass.store);
        passedBefore = pass.inOrder && known != PositionStore.NONE && pass.store.wasExpanded(known);
        inVain |= known != PositionStore.NONE && pass.store.depth(known) < depth ? 1 << move : 0;
        return known == PositionStore.NONE
                || (pass.inOrder ? depth <= pass.store.depth(known) : pass.store.isBetterWay(known, depth, prefix));
    }
}
