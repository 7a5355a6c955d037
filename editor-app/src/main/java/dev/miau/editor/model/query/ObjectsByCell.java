package dev.miau.editor.model.query;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Turn;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The nouns in each cell along a route. It follows the events, so that a turn costs only what it changed. */
final class ObjectsByCell {
    private final Map<String, Thing> byId = new HashMap<>();
    private final Map<Cell, Map<String, Integer>> counts = new HashMap<>();
    private final Set<Cell> shared = new LinkedHashSet<>();

    ObjectsByCell(Level level) {
        level.things().stream().filter(thing -> !thing.isWord()).forEach(this::add);
    }

    /** Returns the cells that hold objects of several nouns. */
    Set<Cell> shared() {
        return shared;
    }

    Set<String> nounsAt(Cell cell) {
        return counts.getOrDefault(cell, Map.of()).keySet();
    }

    /** Plays a turn up to where DEFEAT is checked, and returns the cells that gained a noun. */
    Set<Cell> advance(Turn turn) {
        Set<Cell> entered = new LinkedHashSet<>();
        for (Event event : turn.events()) {
            Optional<Thing> changed = Optional.empty();
            if (event instanceof Event.Moved it) {
                changed = remove(it.id()).map(thing -> thing.withCell(it.to()));
            } else if (event instanceof Event.Transformed it) {
                changed = remove(it.id()).map(thing -> thing.withName(it.to()));
            } else if (event instanceof Event.Crumbled it) {
                changed = remove(it.id())
                        .flatMap(thing -> Optional.ofNullable(it.to()).map(thing::withName));
            } else if (event instanceof Event.Sunk it) {
                remove(it.id());
            }
            changed.ifPresent(thing -> {
                add(thing);
                entered.add(thing.cell());
            });
        }
        return entered;
    }

    void removeDefeated(Turn turn) {
        for (Event event : turn.events()) {
            if (event instanceof Event.Defeated it) {
                remove(it.id());
            }
        }
    }

    private void add(Thing thing) {
        byId.put(thing.id(), thing);
        count(thing, 1);
    }

    private Optional<Thing> remove(String id) {
        Optional<Thing> thing = Optional.ofNullable(byId.remove(id));
        thing.ifPresent(it -> count(it, -1));
        return thing;
    }

    private void count(Thing thing, int more) {
        Map<String, Integer> here = counts.computeIfAbsent(thing.cell(), any -> new HashMap<>(2));
        here.merge(thing.name(), more, Integer::sum);
        here.remove(thing.name(), 0);
        if (here.size() > 1) {
            shared.add(thing.cell());
        } else {
            shared.remove(thing.cell());
        }
    }
}
