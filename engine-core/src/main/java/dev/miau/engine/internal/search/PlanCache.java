package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.JitBoundary;
import org.jspecify.annotations.Nullable;

/** One thread's recent {@link WordPlans}, by where the words are and which nouns have objects. */
final class PlanCache {
    private static final int BITS = 14;

    private static final class Entry {
        private final long present;
        private final int[] key;
        private final int tooMany;
        private final WordPlans plans;

        Entry(long present, int[] key, int tooMany, WordPlans plans) {
            this.tooMany = tooMany;
            this.present = present;
            this.key = key;
            this.plans = plans;
        }
    }

    private final SearchBoard searchBoard;
    private final JitBoundary<WordPlans> build;
    private final IntList key = new IntList();
    private @Nullable Entry[] entries = {};

    PlanCache(SearchBoard searchBoard, StaticAnalysis analysis, Goal goal) {
        this.searchBoard = searchBoard;
        build = new JitBoundary<>(new WordPlansBuilder(searchBoard, analysis, goal)::build);
    }

    /** Returns those of the words as they stand, with at least the plans that take fewer moves than {@code tooMany}. */
    WordPlans plans(long present, int tooMany) {
        if (entries.length == 0) {
            entries = new Entry[1 << BITS];
        }

        PositionDelta position = searchBoard.position();
        key.clear();
        int hash = Long.hashCode(present) * 0x9E3779B9;
        for (int i = 0; i < position.size() && searchBoard.isAboutWord(position.get(i)); i++) {
            key.add(position.get(i));
            hash = (Integer.rotateLeft(hash, 13) ^ position.get(i)) * 0x9E3779B9;
        }
        int slot = hash >>> (Integer.SIZE - BITS);
        Entry entry = entries[slot];
        if (entry == null || entry.present != present || entry.tooMany < tooMany || !key.equalsArray(entry.key)) {
            entry = new Entry(present, key.toArray(), tooMany, build.run(tooMany));
            entries[slot] = entry;
        }
        return entry.plans;
    }
}
