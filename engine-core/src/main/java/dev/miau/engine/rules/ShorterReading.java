package dev.miau.engine.rules;

import dev.miau.engine.level.Thing;

/**
 * What is left of a sentence when a word that does not fit is chosen from a stack. It adds no rule.
 *
 * @param word the word that cuts the sentence short
 * @param span the cells that still read
 * @param text those cells, written like {@link Sentence#text()}
 */
public record ShorterReading(Thing word, Span span, String text) {}
