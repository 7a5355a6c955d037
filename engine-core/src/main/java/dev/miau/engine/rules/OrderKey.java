package dev.miau.engine.rules;

/** The keys of the reading order, from the one that counts most. */
public enum OrderKey {
    /** The row of the sentence's first cell. */
    ROW,
    /** The column of the sentence's first cell. */
    COLUMN,
    /** How many cells the subject lies from the first. */
    SUBJECT_PLACE,
    /** How many cells the predicate lies from the first. */
    PREDICATE_PLACE,
    /** Horizontal comes before vertical. */
    AXIS,
    /** The subject's text, by character code. */
    SUBJECT_TEXT,
    /** The predicate's text, by character code. */
    PREDICATE_TEXT
}
