package dev.miau.engine.rules;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Words that almost make a sentence, or almost lengthen one.
 *
 * @param kind what is wrong
 * @param span the cells of the words, and of the gap if there is one
 * @param words a word for each cell of the span, with {@code ___} for the gap
 * @param gap the cell that lacks a word, which may be off the grid; null if the fault is no missing word
 */
public record NearMiss(
        Kind kind, Span span, List<String> words, @Nullable Cell gap) {
    /** What is wrong. Later releases may know more kinds. */
    public enum Kind {
        /** {@code ___ IS WIN} */
        NO_SUBJECT,
        /** {@code SHELL ___ WIN} */
        NO_IS,
        /** {@code SHELL IS ___} */
        NO_PREDICATE,
        /** {@code WIN IS PUSH} */
        PROPERTY_AS_SUBJECT,
        /** {@code WIN IS ROCK}: the subject is a property, and the other way round it would be a sentence. */
        BACKWARD,
        /** {@code ROCK IS WIN AND ___} */
        DANGLING_AND
    }

    /** Copies the list. */
    public NearMiss {
        words = List.copyOf(words);
    }

    /**
     * Finds a level's near misses, by row and column. Words that all serve sentences already make none, so sentences
     * that merely stand near each other are not reported.
     *
     * @param ledger the level's ledger
     */
    public static List<NearMiss> find(Level level, Ledger ledger) {
        return new NearMissFinder(level, ledger).find();
    }

    /** Returns the words, such as {@code SHELL IS ___}. */
    public String text() {
        return String.join(" ", words);
    }
}
