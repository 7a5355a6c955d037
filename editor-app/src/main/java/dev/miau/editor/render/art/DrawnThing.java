package dev.miau.editor.render.art;

import dev.miau.engine.level.Thing;

/**
 * One thing to draw.
 *
 * @param kind whether it is an object or a word
 * @param name an object's noun or a word's text
 * @param you whether it is an object that is YOU now
 * @param dimmed whether it is a word that is in no rule
 */
public record DrawnThing(Thing.Kind kind, String name, boolean you, boolean dimmed) {
    boolean isWord() {
        return kind == Thing.Kind.WORD;
    }

    boolean fillsCell() {
        return !isWord() && SpriteCatalog.fillsCell(name);
    }
}
