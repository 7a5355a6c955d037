package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import org.jspecify.annotations.Nullable;

/** What follows from one arrangement of the words, and the nouns that have objects. Immutable. */
final class WordBounds {
    private final int[] words;
    private final long present;
    private final int[] winningPairs;
    private final int @Nullable [] pushes;

    WordBounds(int[] words, long present, int[] winningPairs, int @Nullable [] pushes) {
        this.words = words;
        this.present = present;
        this.winningPairs = winningPairs;
        this.pushes = pushes;
    }

    long present() {
        return present;
    }

    /** See {@link RuleFormationBound#find}. */
    int[] winningPairs() {
        return winningPairs;
    }

    /** See {@link WalkToPushBound#find}. */
    int @Nullable [] pushes() {
        return pushes;
    }

    boolean isFor(IntList otherWords, long otherPresent) {
        boolean same = present == otherPresent && words.length == otherWords.size();
        for (int i = 0; same && i < words.length; i++) {
            same = words[i] == otherWords.get(i);
        }
        return same;
    }
}
