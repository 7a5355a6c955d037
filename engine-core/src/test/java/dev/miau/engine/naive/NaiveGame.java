package dev.miau.engine.naive;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Plays the rules in the most obvious way, with no thought of speed. Events are written as the cases write them. */
final class NaiveGame {
    final List<Observation> observations = new ArrayList<>();
    NaiveReading reading;
    /** The table of the last turn's phases 3 to 5. */
    NaiveReading readingAfterMove;

    Status status = Status.PLAYING;
    int turn;

    private final Level level;
    private final Map<String, Thing> things = new TreeMap<>();
    private List<String> events;

    NaiveGame(Level level) {
        this.level = level;
        level.things().forEach(thing -> things.put(thing.id(), thing));
        reading = new NaiveReading(things());
        settle();
    }

    /** Returns the things, sorted by id. */
    List<Thing> things() {
        return List.copyOf(things.values());
    }

    /** Returns the turn's events: none when the move is rejected. */
    List<String> play(Move move) {
        events = new ArrayList<>();
        List<Thing> before = things();
        Set<String> moved = status == Status.PLAYING ? move(move) : Set.of();
        if (moved.isEmpty()) {
            return events;
        }
        turn++;
        read();
        readingAfterMove = reading;
        transform();
        Observation seen = level.frail()
                .map(frail -> crumble(frail.leaves(), before, moved))
                .orElse(new Observation(turn, List.of(), false, List.of(), List.of(), Extras.NONE));
        contact();
        read();
        settle();
        boolean won = status == Status.WON;
        if (won
                || seen.crumbled().size()
                                + seen.handovers().size()
                                + seen.frailMovers().size()
                        > 0) {
            observations.add(
                    new Observation(turn, seen.crumbled(), won, seen.handovers(), seen.frailMovers(), Extras.NONE));
        }
        return events;
    }

    private Set<String> move(Move move) {
        Set<String> moved = new TreeSet<>();
        for (Thing you : all(thing -> reading.has(thing, "YOU"))) {
            if (isOpen(next(you.cell(), move), move)) {
                moved.add(you.id());
                push(next(you.cell(), move), move, moved);
            }
        }
        for (String id : moved) {
            things.put(id, things.get(id).withCell(next(things.get(id).cell(), move)));
            events.add("moved " + id);
        }
        return moved;
    }

    private boolean isOpen(Cell cell, Move move) {
        return level.contains(cell) && at(cell).stream().allMatch(thing -> givesWay(thing, move));
    }

    private boolean givesWay(Thing thing, Move move) {
        if (reading.has(thing, "PUSH")) {
            return isOpen(next(thing.cell(), move), move);
        }
        if (reading.has(thing, "STOP")) {
            return reading.has(thing, "YOU") && isOpen(next(thing.cell(), move), move);
        }
        return true;
    }

    private void push(Cell entered, Move move, Set<String> moved) {
        List<Thing> pushed = all(thing -> thing.cell().equals(entered) && reading.has(thing, "PUSH"));
        if (!pushed.isEmpty()) {
            pushed.forEach(thing -> moved.add(thing.id()));
            push(next(entered, move), move, moved);
        }
    }

    private void read() {
        Set<String> old = reading.rules.keySet();
        reading = new NaiveReading(things());
        Set<String> now = reading.rules.keySet();
        old.stream().filter(rule -> !now.contains(rule)).forEach(rule -> events.add("ruleRemoved " + rule));
        now.stream().filter(rule -> !old.contains(rule)).forEach(rule -> events.add("ruleAdded " + rule));
    }

    private void transform() {
        for (Thing object : all(thing -> !thing.isWord() && !reading.has(thing, thing.name()))) {
            reading.rules.values().stream()
                    .map(origins -> origins.get(0))
                    .filter(origin -> origin.subject().name().equals(object.name()))
                    .map(origin -> origin.predicate().name())
                    .filter(NaiveReading::isNoun)
                    .findFirst()
                    .ifPresent(noun -> {
                        things.put(object.id(), object.withName(noun));
                        events.add("transformed " + object.id() + " " + object.name() + ">" + noun);
                    });
        }
    }

    private Observation crumble(Map<String, String> leaves, List<Thing> before, Set<String> moved) {
        List<String> movers = new ArrayList<>();
        List<Observation.Handover> handovers = new ArrayList<>();
        List<Observation.Crumble> crumbles = new ArrayList<>();
        for (Thing frail : all(thing -> reading.has(thing, "FRAIL"))) {
            List<String> departed = ids(before.stream()
                    .filter(thing -> thing.cell().equals(frail.cell()) && moved.contains(thing.id()))
                    .toList());
            List<String> others = ids(all(thing -> thing.cell().equals(frail.cell()) && !thing.equals(frail)));
            if (moved.contains(frail.id())) {
                movers.add(frail.id());
            } else if (!departed.isEmpty() && !others.isEmpty()) {
                handovers.add(new Observation.Handover(frail.id(), departed, others, Extras.NONE));
                events.add("handover %s (%s > %s)"
                        .formatted(frail.id(), String.join(" ", departed), String.join(" ", others)));
            } else if (!departed.isEmpty()) {
                crumbles.add(new Observation.Crumble(frail.id(), frail.name(), leaves.get(frail.name()), Extras.NONE));
            }
        }
        for (Observation.Crumble crumble : crumbles) {
            String to = crumble.to();
            things.compute(crumble.id(), (id, thing) -> to == null ? null : thing.withName(to));
            events.add("crumbled " + crumble.id() + " " + crumble.from() + ">" + (to == null ? "nothing" : to));
        }
        return new Observation(turn, crumbles, false, handovers, movers, Extras.NONE);
    }

    private void contact() {
        remove("sunk", all(thing -> at(thing.cell()).size() > 1 && meets(thing, "SINK")));
        remove("defeated", all(thing -> reading.has(thing, "YOU") && meets(thing, "DEFEAT")));
        for (Thing winner : all(thing -> reading.has(thing, "YOU") && meets(thing, "WIN"))) {
            events.add("won " + winner.id());
            status = Status.WON;
        }
    }

    private void remove(String event, List<Thing> gone) {
        for (Thing thing : gone) {
            things.remove(thing.id());
            events.add(event + " " + thing.id());
        }
    }

    private void settle() {
        if (status != Status.WON && all(thing -> reading.has(thing, "YOU")).isEmpty()) {
            status = Status.LOST;
        }
    }

    private boolean meets(Thing thing, String property) {
        return at(thing.cell()).stream().anyMatch(other -> reading.has(other, property));
    }

    private List<Thing> at(Cell cell) {
        return all(thing -> thing.cell().equals(cell));
    }

    private List<Thing> all(Predicate<Thing> test) {
        return things.values().stream().filter(test).toList();
    }

    private static List<String> ids(List<Thing> some) {
        return some.stream().map(Thing::id).sorted(Comparator.naturalOrder()).toList();
    }

    private static Cell next(Cell cell, Move move) {
        return cell.plus(move.dx(), move.dy());
    }
}
