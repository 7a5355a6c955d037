package dev.miau.engine.solve;

import dev.miau.engine.internal.search.StaticFacts;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.play.State;
import dev.miau.engine.rules.Rule;
import java.util.Optional;
import java.util.Set;

/** What can be told of a level's words with no search. What it rules out is proven, and what it leaves possible may not be. Immutable. */
public final class Mobility {
    private final Level level;
    private final StaticFacts facts;

    private Mobility(Level level, StaticFacts facts) {
        this.level = level;
        this.facts = facts;
    }

    /**
     * Analyses a level, unless it has more than 64 different names, or its words could be lined up in too many ways.
     *
     * @throws IllegalArgumentException for a level that {@link State#start} refuses
     */
    public static Optional<Mobility> of(Level level) {
        return of(level, false);
    }

    /** Does the same, and gives up after the work of a few milliseconds on a level of the usual size. */
    public static Optional<Mobility> ifQuick(Level level) {
        return of(level, true);
    }

    private static Optional<Mobility> of(Level level, boolean quick) {
        State.start(level);
        return Optional.of(new StaticFacts(level, quick))
                .filter(StaticFacts::isKnown)
                .map(facts -> new Mobility(level, facts));
    }

    /** Returns whether a rule holds at the start, by words that nothing can ever reach or move. */
    public boolean isPinned(Rule rule) {
        return facts.pinned().contains(rule.toString());
    }

    /** Returns false if it is proven that the rule holds in no game. */
    public boolean mayHold(Rule rule) {
        return isPinned(rule) || facts.changeable().contains(rule.toString());
    }

    /** Returns whether it is proven that a word which starts in this cell never moves. */
    public boolean isFixed(Cell cell) {
        return level.contains(cell) && facts.isFixed(cell);
    }

    /** Returns the cells outside which a word that starts in this cell never gets. */
    public Set<Cell> reach(Cell cell) {
        return level.contains(cell) ? facts.reach(cell) : Set.of();
    }
}
