package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries the four moves from a node, on one thread. It only reads the store. */
final class Expander {
    /** In the order in which routes of one length are preferred. */
    static final List<Move> MOVES = List.of(Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT);

    /** Which positions that are already stored are worth another look. */
    enum Again {
        NEVER,
        IF_NEARER,
        IF_NOT_FOLLOWED
    }

    private final Cursor cursor;
    private final Estimate estimate;
    private final Goal goal;
    private final PositionStore store;
    private final int[] key;

    Expander(Cursor cursor, @Nullable Survey survey, Goal goal, PositionStore store) {
        this.cursor = cursor;
        this.goal = goal;
        this.store = store;
        estimate = Estimate.of(cursor, survey, goal);
        // Each thing can be missing from one cell and new in another.
        key = new int[cursor.referee().board().thingCount() * 2 + 1];
    }

    /** Must be asked before any node is expanded. */
    int estimateStart() {
        return cursor.referee().status() == Status.LOST ? Estimate.NEVER : estimate.moves(new Delta());
    }

    /** Adds the node's successors from which a win within {@code longest} moves may be had. It stops at a win. */
    void expand(int node, int longest, Again again, Successors out) {
        cursor.goTo(store, node);
        int depth = store.depth(node) + 1;
        for (int move = 0; move < MOVES.size() && !out.hasWin(); move++) {
            if (!cursor.play(MOVES.get(move))) {
                continue;
            }
            Status status = cursor.referee().status();
            if (status != Status.LOST && (goal.mayCrumble() || !cursor.anythingCrumbled())) {
                if (status == Status.PLAYING) {
                    offer(node, move, depth, longest, again, out);
                } else if (winCounts()) {
                    out.noteWin(node, move);
                }
            }
            cursor.takeBack();
        }
    }

    private void offer(int parent, int move, int depth, int longest, Again again, Successors out) {
        Delta position = cursor.position();
        int known = out.propose(position, key, store);
        if (known != PositionStore.NONE && !isWorthAnotherLook(known, depth, again)) {
            return;
        }
        int moves = estimate.moves(position);
        if (moves <= longest - depth) {
            out.keep(key, parent, move, moves, cursor.referee().rules().fingerprint());
        } else if (moves != Estimate.NEVER) {
            out.noteCutShort();
        }
    }

    private boolean isWorthAnotherLook(int known, int depth, Again again) {
        int stored = store.depth(known);
        return again != Again.NEVER
                && (depth < stored || (depth == stored && again == Again.IF_NOT_FOLLOWED && !store.isFollowed(known)));
    }

    private boolean winCounts() {
        IntList pairs = cursor.winningPairs();
        for (int i = 0; i < pairs.size(); i += 2) {
            if (goal.counts(cursor.referee().board().symbols(), pairs.get(i), pairs.get(i + 1))) {
                return true;
            }
        }
        return false;
    }
}
