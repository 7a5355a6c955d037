package dev.miau.engine.rules;

import dev.miau.engine.level.Property;
import dev.miau.engine.level.Words;

/** The statement {@code subject IS predicate}. The subject is a noun, and the predicate a noun or a property. */
public record Rule(String subject, String predicate) {
    /** Returns the rule that gives a noun a property. */
    public static Rule of(String noun, Property property) {
        return new Rule(noun, property.name());
    }

    /** Returns whether the predicate is a noun, as in ROCK IS FLAG and in ROCK IS ROCK. */
    public boolean isTransform() {
        return Words.isNoun(predicate);
    }

    /** Returns the rule's text, such as {@code ROCK IS PUSH}. */
    @Override
    public String toString() {
        return subject + " IS " + predicate;
    }
}
