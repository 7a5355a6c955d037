package dev.miau.engine.level;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The sizes that files and the editor accept. Later releases may raise them. */
public final class Limits {
    /** Columns, and rows, of a level. */
    public static final int SIDE = 256;

    /** Things in a level. */
    public static final int THINGS = 100_000;

    /** Words in one cell. */
    public static final int WORDS_IN_CELL = 64;

    /** Levels in a world. */
    public static final int LEVELS = 10_000;

    /** Bytes in a file. */
    public static final int FILE_BYTES = 64 << 20;

    /** Different nouns in a level: of objects, on words and in {@code leaves}. */
    public static final int NOUNS = 500;

    /** Characters in a noun or a word. */
    public static final int WORD_LENGTH = 64;

    /** Moves in a route. */
    public static final int MOVES = 100_000;

    /** Depth of nested JSON. */
    public static final int NESTING = 64;

    /** Claims of a level. More are an error of that level, and the file still opens. */
    public static final int CLAIMS = 20;

    /** The highest bound of a claim. */
    public static final int CLAIM_COUNT = 100;

    private Limits() {}

    /** Returns a message that names the first limit that the fixture passes, if it passes any. */
    public static Optional<String> passedBy(Fixture fixture) {
        String route = fixture.expected().route();
        if (route != null && route.length() > MOVES) {
            return past("expectedRoute", MOVES, "moves a route");
        }
        Level level = fixture.level();
        if (level.things().size() > THINGS) {
            return past("the level", THINGS, "things a level");
        }
        Set<String> names = new HashSet<>();
        Map<Cell, Integer> words = new HashMap<>();
        for (Thing thing : level.things()) {
            if (names.add(thing.name()) && isTooLong(thing.name())) {
                return past("the name of the thing at " + thing.cell(), WORD_LENGTH, "characters a word");
            }
            if (thing.isWord() && words.merge(thing.cell(), 1, Integer::sum) > WORDS_IN_CELL) {
                return past("cell " + thing.cell(), WORDS_IN_CELL, "words a cell");
            }
        }
        level.frail().ifPresent(frail -> {
            names.addAll(frail.leaves().keySet());
            names.addAll(frail.leaves().values());
        });
        if (names.stream().anyMatch(Limits::isTooLong)) {
            return past("a noun in leaves", WORD_LENGTH, "characters a word");
        }
        if (names.stream().filter(Words::isNoun).count() > NOUNS) {
            return past("the level", NOUNS, "nouns a level");
        }
        return Optional.empty();
    }

    private static boolean isTooLong(String name) {
        return name.codePointCount(0, name.length()) > WORD_LENGTH;
    }

    private static Optional<String> past(String what, int limit, String unit) {
        return Optional.of(String.format(Locale.ROOT, "%s is past the limit of %,d %s", what, limit, unit));
    }
}
