package dev.miau.engine.internal.grid;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.JitBoundary;

/** Drafts a move of more YOU objects than a {@link GridPosition} lists, which are therefore on its grid of objects. */
final class CrowdMove {
    /** Stands for a cell's words among the nouns that leave it. */
    private static final long WORDS = Stacks.EDGE_BIT;

    /** After a move, whether the draft of words differs from the position's. It is 0 if not. */
    int movedWords;

    private final GridBoard grids;
    private final Stacks stacks;

    /** Where the YOU objects are in the draft. */
    private final int[] after = new int[GridPosition.MOST_CELLS];

    private int count;

    /** By cell. */
    private final long[] leaving = new long[GridPosition.MOST_CELLS];

    private final IntList left = new IntList();
    private final JitBoundary.OfInt shift = new JitBoundary.OfInt(this::shift);

    CrowdMove(GridBoard grids) {
        this.grids = grids;
        stacks = grids.objects.stacks;
    }

    /** Returns what the move comes to as for {@link GridGame}, under the rules from before it. */
    int draft(int step) {
        NounSets rules = grids.rules();
        byte[] words = grids.words.grid(grids.position.words);
        byte[] objects = grids.objects.grid(grids.position.objects);
        long[] nounsOf = stacks.symbols;
        long met = 0;
        long hindrances = 0;
        int[] yous = grids.crowd.get();
        count = yous.length;
        for (int i = 0; i < count; i++) {
            int cell = yous[i];
            met |= nounsOf[objects[cell]];
            hindrances |= words[cell] | (nounsOf[objects[cell]] & rules.solid & ~rules.you);
            int end = cell;
            long nouns;
            do {
                end += step;
                nouns = nounsOf[objects[end]];
            } while ((nouns & rules.blocking) == 0 && (words[end] | (nouns & rules.solid)) != 0);
            hindrances |= nouns & rules.blocking;
            long leavers = (nouns & rules.blocking) == 0 ? rules.you : 0;
            after[i] = leavers == 0 ? cell : cell + step;
            while (leavers != 0) {
                leave(cell, leavers);
                cell += step;
                nouns = nounsOf[objects[cell]];
                met |= nouns;
                leavers = (nouns & rules.push) | (-words[cell] & WORDS);
                hindrances |= leavers & ~rules.you;
            }
        }
        if (left.size() == 0) {
            return GridGame.NOTHING;
        }
        shift.run(step);
        if (((met & rules.contact) | (rules.changing & grids.present())) != 0) {
            return GridGame.NOT_PLAIN;
        }
        return hindrances == 0 ? GridGame.FREE_STEP : GridGame.TURN;
    }

    /** Is called once the draft is the position. */
    void keepCells() {
        grids.crowd.offer(after, count);
    }

    private void leave(int cell, long leavers) {
        if (leaving[cell] == 0) {
            left.add(cell);
        }
        leaving[cell] |= leavers;
    }

    /** All leave before any arrives. */
    private int shift(int step) {
        byte[] words = grids.words.grid(grids.position.words);
        byte[] objects = grids.objects.grid(grids.position.objects);
        grids.words.draft(grids.position.words);
        grids.objects.draft(grids.position.objects);
        movedWords = 0;
        for (int i = 0; i < left.size(); i++) {
            int cell = left.get(i);
            grids.objects.set(cell, stacks.part(objects[cell], ~leaving[cell]));
            if ((leaving[cell] & WORDS) != 0) {
                grids.words.set(cell, Stacks.EMPTY);
            }
        }
        while (left.size() > 0) {
            int cell = left.removeLast();
            grids.objects.add(cell + step, stacks.part(objects[cell], leaving[cell]));
            if ((leaving[cell] & WORDS) != 0) {
                grids.words.set(cell + step, words[cell]);
                movedWords |= words[cell];
            }
            leaving[cell] = 0;
        }
        return 0;
    }
}
