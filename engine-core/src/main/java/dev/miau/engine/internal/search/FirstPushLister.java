package dev.miau.engine.internal.search;

import static dev.miau.engine.internal.search.QuickPlacements.FIRST_WORD;
import static dev.miau.engine.internal.search.QuickPlacements.SPOTS;
import static dev.miau.engine.internal.search.QuickPlacements.WORD;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.IntSet;
import dev.miau.engine.internal.board.JitBoundary;
import org.jspecify.annotations.Nullable;

/** Gathers, for a {@link QuickBound}, the pushes that could be the first of a need or of a new YOU object, and the moves that each leaves. */
final class FirstPushLister {
    private static final long NEVER = ByMove.all(ByMove.NEVER);

    private final QuickPlacements placements;
    private final WordReach reach;
    private final JitBoundary.OfInt time = new JitBoundary.OfInt(this::time);
    private final IntSet listed;
    private final IntList cells = new IntList();

    // By cell, the fields of a QuickBound's word.
    private final long[] toNeed;
    private final long[] floors;
    private final long[] pushesToNeed;
    private final long[] toNewYou;

    // By word of the placement that was timed last: the moves from its first push on, and the pushes alone.
    private final long[] moves = new long[ThreeWordTable.WORDS];
    private final long[] pushes = new long[moves.length];

    private @Nullable ThreeWordTable table;

    FirstPushLister(QuickPlacements placements, WordReach reach) {
        this.placements = placements;
        this.reach = reach;
        listed = new IntSet(reach.open.length);
        toNeed = new long[reach.open.length];
        floors = new long[toNeed.length];
        pushesToNeed = new long[toNeed.length];
        toNewYou = new long[toNeed.length];
    }

    /** Starts afresh. A table may be given only for a lone walker. */
    void clear(@Nullable ThreeWordTable newTable) {
        table = newTable;
        cells.clear();
        listed.clear();
    }

    /** Adds a need that any push of this word meets. */
    void addAnyPush(int cell) {
        list(cell);
        toNeed[cell] = ByMove.all(1);
        pushesToNeed[cell] = toNeed[cell];
        floors[cell] = 0;
    }

    /** Adds the need for a placement, which takes so many moves even with no walk. */
    void addNeed(int placement, int floor) {
        time.run(placement);
        for (int word = 0; word < moves.length; word++) {
            int cell = placements.cell(placement, word);
            toNeed[cell] = ByMove.min(toNeed[cell], moves[word]);
            pushesToNeed[cell] = ByMove.min(pushesToNeed[cell], pushes[word]);
            floors[cell] = ByMove.min(floors[cell], ByMove.all(floor));
        }
    }

    void addNewYou(int placement) {
        time.run(placement);
        for (int word = 0; word < moves.length; word++) {
            int cell = placements.cell(placement, word);
            toNewYou[cell] = ByMove.min(toNewYou[cell], moves[word]);
        }
    }

    /** An object that becomes YOU may be anywhere, so from then on only the pushes count. Takes the least of all needs. */
    long[] finish(int fewestPushes, int lowestFloor) {
        long[] words = new long[cells.size() * QuickBound.WORD];
        for (int i = 0, at = 0; at < words.length; i++, at += QuickBound.WORD) {
            int cell = cells.get(i);
            long impossible = ByMove.oneBut(reach.pushes[cell]) * ByMove.NEVER;
            long byNewYou = toNewYou[cell] + ByMove.all(fewestPushes);
            words[at] = QuickBound.place(reach.x[cell], reach.y[cell]);
            words[at + QuickBound.TO_NEED] = ByMove.max(ByMove.min(toNeed[cell], byNewYou), impossible);
            words[at + QuickBound.FLOOR] = ByMove.min(floors[cell], ByMove.max(byNewYou, ByMove.all(lowestFloor)));
            words[at + QuickBound.PUSHES_TO_NEED] = ByMove.max(pushesToNeed[cell], impossible);
            words[at + QuickBound.TO_NEW_YOU] = ByMove.max(toNewYou[cell], impossible);
        }
        return words;
    }

    /** Any first push but a helpful one is a move more. */
    private int time(int placement) {
        long[] found = placements.found;
        long spots = found[placement + SPOTS];
        int spread = Box.spread(spots);
        for (int word = 0; word < moves.length; word++) {
            int cell = placements.cell(placement, word);
            list(cell);
            pushes[word] = ByMove.all(spread)
                    + Box.unhelpful(spots, reach.place[cell] - found[placement + FIRST_WORD + word * WORD + 1]);
            moves[word] = pushes[word];
        }
        if (table != null && spread <= table.widest && placements.hasNoAnd(placement)) {
            boolean readsDown = placements.readsDown(placement);
            int arrangement = table.arrangement(
                    reach,
                    placements.cell(placement, 0),
                    placements.cell(placement, 1),
                    placements.cell(placement, 2),
                    readsDown);
            for (int word = 0; word < moves.length; word++) {
                moves[word] = table.movesOf(arrangement, word, readsDown);
            }
        }
        return 0;
    }

    private void list(int cell) {
        if (listed.add(cell)) {
            cells.add(cell);
            toNeed[cell] = NEVER;
            floors[cell] = NEVER;
            pushesToNeed[cell] = NEVER;
            toNewYou[cell] = NEVER;
        }
    }
}
