package dev.miau.engine.internal.board;

import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the names of a level alphabetically, so that comparing two symbols compares their texts. */
public final class Symbols {
    // The roles that a word can take in a sentence, as bits.
    public static final int NOUN = 1;
    public static final int PROPERTY = 2;
    public static final int IS = 4;
    public static final int AND = 8;
    public static final int PREDICATE = NOUN | PROPERTY;

    private final String[] names;
    private final byte[] roles;
    private final int[] properties;
    private final Map<String, Integer> numbers = new HashMap<>();

    /** Numbers the names of the things, and further nouns that they may come to have. */
    public Symbols(List<Thing> things, Collection<String> further) {
        numbers.put(Words.IS, 0);
        things.forEach(thing -> numbers.put(thing.name(), 0));
        further.forEach(name -> numbers.put(name, 0));
        names = numbers.keySet().stream().sorted(Words.ORDER).toArray(String[]::new);
        roles = new byte[names.length];
        properties = new int[names.length];
        for (int symbol = 0; symbol < names.length; symbol++) {
            String name = names[symbol];
            numbers.put(name, symbol);
            roles[symbol] = (byte) roleOf(name);
            properties[symbol] = Words.isProperty(name) ? RuleTable.bit(Property.valueOf(name)) : 0;
        }
    }

    private static int roleOf(String text) {
        if (Words.isOperator(text)) {
            return text.equals(Words.IS) ? IS : AND;
        }
        return Words.isProperty(text) ? PROPERTY : NOUN;
    }

    public int count() {
        return names.length;
    }

    /** Returns the name's symbol, or {@link Board#NONE} if the level has no such name. */
    public int of(String name) {
        return numbers.getOrDefault(name, Board.NONE);
    }

    public String name(int symbol) {
        return names[symbol];
    }

    public int role(int symbol) {
        return roles[symbol];
    }

    /** Returns the {@link RuleTable} bit that the word stands for, or 0 if it is no property. */
    public int property(int symbol) {
        return properties[symbol];
    }
}
