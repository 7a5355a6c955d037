package dev.miau.editor.model.tools;

import dev.miau.engine.level.Thing;

/** The things that Erase and Select work on. */
public enum ThingFilter {
    ALL,
    WORDS,
    OBJECTS;

    public boolean has(Thing thing) {
        return this == ALL || thing.isWord() == (this == WORDS);
    }
}
