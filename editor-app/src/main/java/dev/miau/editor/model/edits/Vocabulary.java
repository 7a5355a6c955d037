package dev.miau.editor.model.edits;

import dev.miau.editor.render.art.SpriteCatalog;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Words;
import java.util.List;
import java.util.stream.Stream;

/** The names to offer an author, the likeliest first. */
public final class Vocabulary {
    private Vocabulary() {}

    /** Returns the operators and the properties. */
    public static List<String> fixed() {
        return Stream.concat(
                        Stream.of(Words.IS, Words.AND),
                        Stream.of(Property.values()).map(Property::name))
                .toList();
    }

    /** Returns the level's nouns, and then those with art. */
    public static List<String> nouns(Level level) {
        return Stream.concat(NounRename.nouns(level).stream(), SpriteCatalog.nouns().stream())
                .distinct()
                .toList();
    }

    public static List<String> words(Level level) {
        return Stream.concat(fixed().stream(), nouns(level).stream()).toList();
    }
}
