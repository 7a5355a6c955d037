package dev.miau.editor.model.query;

import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Rule;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of rules as one bit each, since a few stacks can make 250,000 of them. */
public final class SeenRules {
    private final List<String> words;
    private final BitSet bits = new BitSet(0);

    /** Takes the words that the rules are made of, in {@link Words#ORDER}. */
    SeenRules(List<String> words) {
        this.words = words;
    }

    void add(Rule rule) {
        bits.set(place(rule.subject()) * words.size() + place(rule.predicate()));
    }

    /** Null stands for any word. */
    boolean has(@Nullable String subject, @Nullable String predicate) {
        int row = subject == null ? 0 : place(subject);
        int column = predicate == null ? 0 : place(predicate);
        if (row < 0 || column < 0) {
            return false;
        }
        int size = words.size();
        return IntStream.range(row, subject == null ? size : row + 1)
                .anyMatch(it -> predicate == null
                        ? !bits.get(it * size, (it + 1) * size).isEmpty()
                        : bits.get(it * size + column));
    }

    private int place(String word) {
        return Collections.binarySearch(words, word, Words.ORDER);
    }
}
