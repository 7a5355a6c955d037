package dev.miau.engine.rules;

import dev.miau.engine.internal.board.IntList;
import dev.miau.engine.internal.board.Symbols;

/** The different words on one side of a sentence's IS: for each, where it first stands and how often. It is reused. */
final class Terms {
    private final IntList symbols = new IntList();
    private final int[] firstOffsets;
    private final int[] counts;

    Terms(Symbols names) {
        firstOffsets = new int[names.count()];
        counts = new int[names.count()];
    }

    void read(Sentence sentence, int fromOffset, int toOffset) {
        for (int index = 0; index < symbols.size(); index++) {
            counts[symbols.get(index)] = 0;
        }
        symbols.clear();
        for (int offset = fromOffset; offset < toOffset; offset += 2) {
            for (int symbol : sentence.cell(offset).symbols) {
                if (counts[symbol]++ == 0) {
                    symbols.add(symbol);
                    firstOffsets[symbol] = offset;
                }
            }
        }
    }

    int size() {
        return symbols.size();
    }

    int symbol(int index) {
        return symbols.get(index);
    }

    int firstOffset(int symbol) {
        return firstOffsets[symbol];
    }

    int count(int symbol) {
        return counts[symbol];
    }
}
