package dev.miau.player.page;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.play.State;
import dev.miau.engine.rules.Sentence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A state as it is drawn: its things by cell, and which words are in a rule. */
final class DrawnState {
    private final State state;
    private final Map<Cell, List<Thing>> cells = new HashMap<>();
    private final Set<String> inRules = new HashSet<>();

    DrawnState(State state) {
        this.state = state;
        List<Thing> things = new ArrayList<>(state.things());
        things.sort(Comparator.comparing(this::isYou).thenComparing(Thing::name, Words.ORDER));
        things.forEach(thing ->
                cells.computeIfAbsent(thing.cell(), cell -> new ArrayList<>()).add(thing));
        for (Sentence sentence : state.ledger().sentences()) {
            for (int offset = 0; offset < sentence.span().length(); offset++) {
                sentence.choices(offset).forEach(word -> inRules.add(word.id()));
            }
        }
    }

    State state() {
        return state;
    }

    /** Returns the cells that hold anything, each with its things from the bottom up. */
    Map<Cell, List<Thing>> cells() {
        return cells;
    }

    boolean isYou(Thing thing) {
        return !thing.isWord() && state.ledger().holds(thing.name(), Property.YOU);
    }

    boolean isInRule(Thing word) {
        return inRules.contains(word.id());
    }

    Optional<Cell> firstYou() {
        return state.things().stream().filter(this::isYou).map(Thing::cell).findFirst();
    }
}
