package dev.miau.engine.solve;

import dev.miau.engine.internal.search.StaticFacts;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.play.State;
import dev.miau.engine.rules.Rule;
import java.util.Set;

/**
 * What can be told of a level's words with no search, in about a millisecond on a level of the usual size. What it rules out is proven,
 * and what it leaves possible may not be. A level with more than 64 different names, or very many words, is not analysed. Immutable.
 */
public final class Mobility {
    private final Level level;
    private final StaticFacts facts;

    private Mobility(Level level) {
        this.level = level;
        facts = new StaticFacts(level);
    }

    /**
     * Analyses a level.
     *
     * @throws IllegalArgumentException for a level that {@link State#start} refuses
     */
    public static Mobility of(Level level) {
        State.start(level);
        return new Mobility(level);
    }

    /** Returns whether a rule holds at the start, by words that nothing can ever reach or move. */
    public boolean isPinned(Rule rule) {
        return facts.pinned().contains(rule.toString());
    }

    /** Returns false if it is proven that the rule holds in no game. */
    public boolean mayHold(Rule rule) {
        return !facts.isKnown() || isPinned(rule) || facts.changeable().contains(rule.toString());
    }

    /** Returns whether it is proven that a word which starts in this cell never moves. */
    public boolean isFixed(Cell cell) {
        return level.contains(cell) && facts.isFixed(cell);
    }

    /** Returns the cells outside which a word that starts in this cell never gets, or none if the level was not analysed. */
    public Set<Cell> reach(Cell cell) {
        return level.contains(cell) ? facts.reach(cell) : Set.of();
    }
}
