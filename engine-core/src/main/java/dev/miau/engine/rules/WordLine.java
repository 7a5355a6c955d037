package dev.miau.engine.rules;

import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Thing;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The stacks of one row or column. A line of stacks can hold a sentence around every cell, so they all share it. */
final class WordLine {
    private final WordStack[] stacks;

    /** Made when sources are first listed. Threads that race make equal maps. */
    private volatile @Nullable Map<String, BitSet> placesByTerm;

    /** Takes the array that the scan fills, wherever a sentence runs. */
    WordLine(WordStack[] stacks) {
        this.stacks = stacks;
    }

    WordStack[] stacks() {
        return stacks;
    }

    /** Returns the first place, from this one on, that has a noun or property with this text, or -1. */
    int find(String text, int from) {
        Map<String, BitSet> places = placesByTerm;
        if (places == null) {
            places = index();
            placesByTerm = places;
        }
        BitSet found = places.get(text);
        return found == null ? -1 : found.nextSetBit(from);
    }

    private Map<String, BitSet> index() {
        Map<String, BitSet> places = new HashMap<>();
        for (int place = 0; place < stacks.length; place++) {
            if (stacks[place] != null) {
                for (Thing word : stacks[place].in(Symbols.PREDICATE).words) {
                    places.computeIfAbsent(word.name(), text -> new BitSet()).set(place);
                }
            }
        }
        return places;
    }
}
