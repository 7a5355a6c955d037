package dev.miau.editor.model.position;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Ledger;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A board at one moment.
 *
 * @param level the grid, with the things as they stand now
 * @param cells those things by cell
 * @param reading what their words say
 */
public record Position(Level level, CellIndex cells, ParsedRules reading) {
    public Position(Level level, ParsedRules reading) {
        this(level, new CellIndex(level), reading);
    }

    public static Position of(Level level) {
        return new Position(level, ParsedRules.of(level));
    }

    public static Position of(State state) {
        Level now = state.level().withThings(state.things());
        return new Position(now, new ParsedRules(now, state.ledger()));
    }

    /** Returns the board as it stands once a phase of an accepted turn is over, by applying its events so far. */
    public static Position after(Turn turn, Phase phase) {
        if (phase == Phase.SETTLE) {
            return of(turn.after());
        }
        Map<String, Thing> things = new LinkedHashMap<>();
        turn.before().things().forEach(thing -> things.put(thing.id(), thing));
        Level level = turn.before().level();
        ParsedRules reading = null;
        for (Phase step : EnumSet.range(Phase.MOVE, phase)) {
            turn.events().stream().filter(event -> event.phase() == step).forEach(event -> apply(event, things));
            // The rules are read after the move, and not again until the turn settles.
            if (step == Phase.READ) {
                reading = ParsedRules.of(level.withThings(List.copyOf(things.values())));
            }
        }
        Level now = level.withThings(List.copyOf(things.values()));
        // Until then the old reading stands whole: the old rules on the new board would give false near misses.
        return new Position(now, reading != null ? reading : of(turn.before()).reading());
    }

    public Ledger ledger() {
        return reading.ledger();
    }

    /** Returns a cell's things in the order in which they are drawn and listed: its words and then its objects, alphabetically. */
    public List<Thing> stackAt(Cell cell) {
        return cells.at(cell).stream()
                .sorted(Comparator.comparing(Thing::kind, Comparator.reverseOrder())
                        .thenComparing(Thing::name, Words.ORDER)
                        .thenComparing(Thing::id))
                .toList();
    }

    public List<Thing> wordsAt(Cell cell) {
        return stackAt(cell).stream().filter(Thing::isWord).toList();
    }

    public boolean has(Thing thing, Property property) {
        return !thing.isWord() && ledger().holds(thing.name(), property);
    }

    /**
     * Returns the cells that may look different in another position: their things, which of those are YOU, or which
     * are in a rule. It is empty if the answer is "any", or is more than {@code most}.
     */
    public Optional<List<Cell>> cellsUnlike(Position other, int most) {
        if (!Area.of(level).equals(Area.of(other.level))
                || cells.nouns().stream()
                        .anyMatch(noun -> ledger().holds(noun, Property.YOU)
                                != other.ledger().holds(noun, Property.YOU))) {
            return Optional.empty();
        }
        ChangedRange splice = ChangedRange.between(other.level.things(), level.things());
        List<List<Thing>> changed = List.of(
                splice.middleOf(other.level.things()),
                splice.middleOf(level.things()),
                reading.wordsInRulesBeyond(other.reading),
                other.reading.wordsInRulesBeyond(reading));
        return changed.stream().mapToInt(List::size).sum() > most
                ? Optional.empty()
                : Optional.of(
                        changed.stream().flatMap(List::stream).map(Thing::cell).toList());
    }

    private static void apply(Event event, Map<String, Thing> things) {
        if (event instanceof Event.Moved it) {
            things.computeIfPresent(it.id(), (id, thing) -> thing.withCell(it.to()));
        } else if (event instanceof Event.Transformed it) {
            things.computeIfPresent(it.id(), (id, thing) -> thing.withName(it.to()));
        } else if (event instanceof Event.Crumbled it) {
            String leftover = it.to();
            things.computeIfPresent(it.id(), (id, thing) -> leftover == null ? null : thing.withName(leftover));
        } else if (event instanceof Event.Sunk it) {
            things.remove(it.id());
        } else if (event instanceof Event.Defeated it) {
            things.remove(it.id());
        }
    }
}
