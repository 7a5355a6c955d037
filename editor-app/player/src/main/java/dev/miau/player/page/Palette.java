package dev.miau.player.page;

import dev.miau.engine.level.Words;
import java.util.HashMap;
import java.util.Map;

/** The editor's colours, which the style sheet holds for both themes. */
final class Palette {
    private final Map<String, String> known = new HashMap<>();

    String of(String name) {
        return known.computeIfAbsent(name, Dom::variable);
    }

    /** Call it when the theme has changed. */
    void forget() {
        known.clear();
    }

    /** Returns the name of a word's style, in the style sheet too. */
    static String styleOf(String word) {
        return Words.isOperator(word) ? "operator" : Words.isProperty(word) ? "property" : "noun";
    }
}
