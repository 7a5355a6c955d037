package dev.miau.engine.internal.search;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Words;

/**
 * The rules that the analysis, the bounds and the skipping of moves were proven for. They restate what those rules
 * allow, so on a level with anything else they are off, and the search tries every move.
 */
final class PruningScope {
    private PruningScope() {}

    static boolean covers(Level level) {
        return level.mechanics().stream().allMatch(Mechanic.Frail.class::isInstance)
                && level.things().stream()
                        .filter(thing -> thing.isWord() && Words.isProperty(thing.name()))
                        .allMatch(word -> covers(Property.valueOf(word.name())));
    }

    /** Has no default, so that a new property does not compile until it is placed. It is false until the pruning is proven for it. */
    private static boolean covers(Property property) {
        return switch (property) {
            case YOU, WIN, STOP, PUSH, DEFEAT, SINK, FRAIL -> true;
        };
    }
}
