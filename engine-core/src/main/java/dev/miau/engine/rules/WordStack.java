package dev.miau.engine.rules;

import dev.miau.engine.internal.board.Symbols;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The words of one cell, sorted into the roles that they can take. Every sentence through the cell shares it. */
final class WordStack {
    private static final int[] ROLES = {Symbols.NOUN, Symbols.PREDICATE, Symbols.IS, Symbols.AND};

    /** The words that fit a role with the symbol of each, and the other words. */
    static final class Choices {
        final List<Thing> words;
        final int[] symbols;
        final List<Thing> misfits;

        private Choices(List<Thing> words, List<Thing> misfits, Symbols names) {
            this.words = List.copyOf(words);
            this.misfits = List.copyOf(misfits);
            symbols = new int[words.size()];
            Arrays.setAll(symbols, place -> names.of(words.get(place).name()));
        }
    }

    private final Choices[] byRole;

    /** Takes the words sorted by text and then id. */
    WordStack(List<Thing> words, Symbols symbols) {
        if (words.size() == 1) {
            // A lone word fits every sentence that runs through it.
            byRole = new Choices[] {new Choices(words, List.of(), symbols)};
            return;
        }
        byRole = new Choices[ROLES.length];
        for (int place = 0; place < ROLES.length; place++) {
            List<Thing> fitting = new ArrayList<>();
            List<Thing> misfits = new ArrayList<>();
            for (Thing word : words) {
                ((symbols.role(symbols.of(word.name())) & ROLES[place]) != 0 ? fitting : misfits).add(word);
            }
            byRole[place] = new Choices(fitting, misfits, symbols);
        }
    }

    /** Takes a role that {@link SentenceScanner#roleAt} gives. */
    Choices in(int role) {
        int place = 0;
        while (place + 1 < byRole.length && ROLES[place] != role) {
            place++;
        }
        return byRole[place];
    }
}
