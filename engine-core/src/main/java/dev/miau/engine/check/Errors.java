package dev.miau.engine.check;

import dev.miau.engine.check.Problem.Kind;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Ledger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the errors that show without playing. */
final class Errors {
    private Errors() {}

    static List<Problem> of(Fixture fixture, Ledger ledger) {
        List<Problem> found = new ArrayList<>();
        List<String> conflicts = fixture.extras().mergeConflicts();
        for (int place = 0; place < conflicts.size(); place++) {
            found.add(Problem.of(Kind.MERGE_CONFLICT, "merge conflict: " + conflicts.get(place))
                    .ofEntry(place));
        }
        checkThings(fixture.level(), found);
        checkMechanics(fixture.level(), found);
        checkSink(fixture.level(), ledger, found);
        String route = fixture.expected().route();
        if (route != null) {
            try {
                Route.parse(route);
            } catch (IllegalArgumentException badLetter) {
                found.add(Problem.of(Kind.BAD_ROUTE_LETTER, "expectedRoute: " + badLetter.getMessage()));
            }
        }
        return found;
    }

    /** Throws if the level itself, whatever its route, cannot be played. */
    static void requirePlayable(Level level) {
        List<Problem> found = new ArrayList<>();
        checkThings(level, found);
        checkMechanics(level, found);
        if (!found.isEmpty()) {
            throw new IllegalArgumentException(level.id() + ": " + found.get(0).message());
        }
    }

    private static void checkThings(Level level, List<Problem> found) {
        Map<String, Thing> byId = new HashMap<>();
        Map<String, Optional<String>> wordFaults = new HashMap<>();
        Map<String, Optional<String>> objectFaults = new HashMap<>();
        for (Thing thing : level.things()) {
            Thing earlier = byId.putIfAbsent(thing.id(), thing);
            if (earlier != null) {
                found.add(Problem.about(
                        thing,
                        Kind.DUPLICATE_ID,
                        "the id " + thing.id() + " is used twice: at " + earlier.cell() + " and at " + thing.cell()));
            }
            if (!level.contains(thing.cell())) {
                found.add(Problem.about(
                        thing,
                        Kind.OFF_GRID,
                        thing.id() + " at " + thing.cell() + " is off the " + level.width() + " × " + level.height()
                                + " grid"));
            }
            (thing.isWord() ? wordFaults : objectFaults)
                    .computeIfAbsent(thing.name(), name -> faultOf(name, thing.kind()))
                    .ifPresent(fault -> found.add(
                            Problem.about(thing, Kind.BAD_NAME, thing.id() + " at " + thing.cell() + ": " + fault)));
        }
    }

    private static void checkMechanics(Level level, List<Problem> found) {
        int frails = 0;
        for (Mechanic mechanic : level.mechanics()) {
            if (mechanic instanceof Mechanic.Unknown unknown) {
                found.add(Problem.of(
                        Kind.BAD_MECHANIC,
                        "unknown mechanic: " + unknown.description() + "; the only one known is \"frail\", version 1"));
            } else if (++frails == 2) {
                found.add(Problem.of(Kind.BAD_MECHANIC, "the frail mechanic is declared twice"));
            }
        }
        level.frail()
                .ifPresent(frail -> frail.leaves()
                        .forEach((noun, leftover) -> faultOf(noun, Thing.Kind.OBJECT)
                                .or(() -> faultOf(leftover, Thing.Kind.OBJECT))
                                .ifPresent(fault -> found.add(Problem.of(
                                        Kind.BAD_NAME, "leaves " + noun + " → " + leftover + ": " + fault)))));
    }

    private static Optional<String> faultOf(String name, Thing.Kind kind) {
        if (!Words.isWellSpelled(name)) {
            return Optional.of("\"" + name + "\" is no name: use letters, digits, _ and -");
        }
        if (kind == Thing.Kind.OBJECT && !Words.isNoun(name)) {
            return Optional.of(name + " is " + (Words.isOperator(name) ? "an operator" : "a property")
                    + ", so it cannot be an object's noun");
        }
        return Optional.empty();
    }

    private static void checkSink(Level level, Ledger ledger, List<Problem> found) {
        Map<Cell, Thing> sinks = new HashMap<>();
        for (Thing thing : level.things()) {
            if (!thing.isWord() && level.contains(thing.cell()) && ledger.holds(thing.name(), Property.SINK)) {
                sinks.putIfAbsent(thing.cell(), thing);
            }
        }
        for (Thing other : level.things()) {
            Thing sink = sinks.get(other.cell());
            if (sink != null && !sink.equals(other)) {
                sinks.remove(other.cell());
                found.add(Problem.about(
                        sink,
                        Kind.SINK_AT_START,
                        sink.id() + " is SINK and shares " + sink.cell() + " with " + other.id()
                                + " at the start, so the first move may sink both"));
            }
        }
    }
}
