package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.Optional;

/** An object or a word that is not on the board yet. */
public record Stamp(Thing.Kind kind, String name) {
    public static Stamp of(Thing thing) {
        return new Stamp(thing.kind(), thing.name());
    }

    public static Stamp object(String noun) {
        return new Stamp(Thing.Kind.OBJECT, noun);
    }

    public static Stamp word(String text) {
        return new Stamp(Thing.Kind.WORD, text);
    }

    /**
     * Reads a typed name.
     *
     * @throws RefusedEditException if it cannot name a thing of this kind
     */
    public static Stamp typed(Thing.Kind kind, String typed) {
        Stamp stamp = new Stamp(kind, Words.tidy(typed));
        stamp.fault().ifPresent(fault -> {
            throw new RefusedEditException(fault);
        });
        return stamp;
    }

    /** Returns why there can be no such thing, if there cannot. */
    public Optional<String> fault() {
        if (!Words.isWellSpelled(name)) {
            return Optional.of((name.isEmpty() ? "A name is needed" : "\"" + name + "\" is no name")
                    + ": use letters, digits, _ and -");
        }
        if (name.codePointCount(0, name.length()) > Limits.WORD_LENGTH) {
            return Optional.of("The limit is " + Limits.WORD_LENGTH + " characters a word");
        }
        return isWord() || Words.isNoun(name)
                ? Optional.empty()
                : Optional.of(name + " is " + (Words.isOperator(name) ? "an operator" : "a property") + ", not a noun");
    }

    public boolean isWord() {
        return kind == Thing.Kind.WORD;
    }

    /** Returns the thing in a cell. It gets its id when it is placed. */
    public Thing at(Cell cell) {
        return new Thing("", kind, name, cell);
    }

    @Override
    public String toString() {
        return (isWord() ? "word " : "object ") + name;
    }
}
