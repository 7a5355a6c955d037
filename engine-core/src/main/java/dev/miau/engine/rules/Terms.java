package dev.miau.engine.rules;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Thing;
import java.util.Arrays;

/** The different words on one side of a sentence's IS: for each, where it first stands and how often. */
final class Terms {
    private static final int OFFSETS = 256;

    private final int[] symbols;
    private final int[] firstOffsets;
    private final int[] counts;
    private final int size;

    Terms(Sentence sentence, int fromOffset, int toOffset, Symbols names) {
        IntList found = new IntList();
        for (int offset = fromOffset; offset < toOffset; offset += 2) {
            for (Thing word : sentence.choices(offset)) {
                found.add(names.of(word.name()) * OFFSETS + offset);
            }
        }
        int[] sorted = found.toArray();
        Arrays.sort(sorted);
        symbols = new int[sorted.length];
        firstOffsets = new int[sorted.length];
        counts = new int[sorted.length];
        int last = -1;
        for (int entry : sorted) {
            if (last < 0 || symbols[last] != entry / OFFSETS) {
                symbols[++last] = entry / OFFSETS;
                firstOffsets[last] = entry % OFFSETS;
            }
            counts[last]++;
        }
        size = last + 1;
    }

    int size() {
        return size;
    }

    int symbol(int index) {
        return symbols[index];
    }

    int firstOffset(int index) {
        return firstOffsets[index];
    }

    int count(int index) {
        return counts[index];
    }

    boolean has(int symbol) {
        return Arrays.binarySearch(symbols, 0, size, symbol) >= 0;
    }
}
