package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import org.jspecify.annotations.Nullable;

/** One thread's recent results that depend only on where the words are, and on which nouns have objects. */
final class PlanCache {
    private static final int BITS = 14;

    private static final class Entry {
        private final long present;
        private final int[] words;
        private final int[] plans;

        Entry(long present, int[] words, int[] plans) {
            this.present = present;
            this.words = words;
            this.plans = plans;
        }
    }

    private final SearchBoard searchBoard;
    private final IntList words = new IntList();
    private @Nullable Entry[] entries = {};
    private long present;
    private int slot;

    PlanCache(SearchBoard searchBoard) {
        this.searchBoard = searchBoard;
    }

    /** Returns what was kept for the words as they stand, if anything. */
    int @Nullable [] find(long presentNouns) {
        if (entries.length == 0) {
            entries = new Entry[1 << BITS];
        }
        present = presentNouns;
        PositionDelta position = searchBoard.position();
        words.clear();
        int hash = Long.hashCode(present) * 0x9E3779B9;
        for (int i = 0; i < position.size() && searchBoard.isAboutWord(position.get(i)); i++) {
            words.add(position.get(i));
            hash = (Integer.rotateLeft(hash, 13) ^ position.get(i)) * 0x9E3779B9;
        }
        slot = hash >>> (Integer.SIZE - BITS);
        Entry entry = entries[slot];
        return entry != null && entry.present == present && words.equalsArray(entry.words) ? entry.plans : null;
    }

    /** Takes what the last {@link #find} missed. */
    void keep(int[] plans) {
        entries[slot] = new Entry(present, words.toArray(), plans);
    }
}
