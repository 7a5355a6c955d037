package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import org.jspecify.annotations.Nullable;

/** Recently computed bounds. Threads share them with no lock: an entry is immutable, and one that is missed is computed again. */
final class BoundCache {
    private static final int BITS = 15;

    private final @Nullable WordBounds[] slots = new WordBounds[1 << BITS];

    @Nullable
    WordBounds find(IntList words, long present) {
        WordBounds known = slots[slot(words, present)];
        return known != null && known.isFor(words, present) ? known : null;
    }

    void keep(IntList words, WordBounds bounds) {
        slots[slot(words, bounds.present())] = bounds;
    }

    private static int slot(IntList words, long present) {
        int hash = Long.hashCode(present) * 0x9E3779B9;
        for (int i = 0; i < words.size(); i++) {
            hash = (Integer.rotateLeft(hash, 13) ^ words.get(i)) * 0x9E3779B9;
        }
        return hash >>> (Integer.SIZE - BITS);
    }
}
