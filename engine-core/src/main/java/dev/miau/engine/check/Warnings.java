package dev.miau.engine.check;

import dev.miau.engine.check.Problem.Kind;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Finds what is legal, and probably not meant. */
final class Warnings {
    /** Words that other games of this kind give a meaning to. */
    private static final Set<String> BORROWED = Set.of(
            "MOVE", "HOT", "MELT", "KILL", "OPEN", "SHUT", "PULL", "FLOAT", "WEAK", "TELE", "SHIFT", "SWAP", "FALL",
            "MORE", "SAFE", "NOT", "HAS", "MAKE", "ON", "NEAR", "FACING", "LONELY", "TEXT", "EMPTY", "ALL", "GROUP");

    private Warnings() {}

    static List<Problem> of(Fixture fixture, Ledger ledger) {
        Level level = fixture.level();
        List<Problem> found = new ArrayList<>();
        if (!fixture.id().equals(level.id())) {
            found.add(Problem.of(
                    Kind.ID_MISMATCH, "the fixture's id is " + fixture.id() + ", but its level's is " + level.id()));
        }
        if (!isParseAlone(fixture.expected())
                && level.things().stream()
                        .noneMatch(thing -> !thing.isWord() && ledger.holds(thing.name(), Property.YOU))) {
            found.add(Problem.of(Kind.NO_YOU, "no object is YOU at the start, so the level is lost at once"));
        }
        Set<String> named = new HashSet<>();
        for (Thing thing : level.things()) {
            if (BORROWED.contains(thing.name()) && named.add(thing.name())) {
                found.add(Problem.about(
                                thing,
                                Kind.LOOKS_LIKE_PROPERTY,
                                thing.name() + " at " + thing.cell()
                                        + " looks like a property or an operator, but here it is a plain noun")
                        .ofNoun(thing.name()));
            }
        }
        competingTransforms(ledger)
                .forEach((winner, loser) -> found.add(Problem.at(
                                ledger.sentences(loser).get(0).span().start(),
                                Kind.COMPETING_TRANSFORMS,
                                "transforms compete: " + winner + " comes first in reading order, so " + loser
                                        + " does nothing")
                        .ofNoun(winner.subject())));
        found.addAll(doubledThings(level));
        if (fixture.expected().route() == null) {
            found.add(Problem.of(Kind.NO_ROUTE, "no expectedRoute: this level is a draft"));
        }
        return found;
    }

    /** A fixture that pins how its start reads is not there to be played. */
    private static boolean isParseAlone(Expected expected) {
        return "".equals(expected.route())
                && expected.outcome() != null
                && expected.outcome().parse() != null;
    }

    /** Returns each transform that outranks another, with the first that it outranks. */
    static Map<Rule, Rule> competingTransforms(Ledger ledger) {
        Map<Rule, Rule> losers = new LinkedHashMap<>();
        for (Rule rule : ledger.rules()) {
            if (rule.isTransform()) {
                ledger.transformOf(rule.subject())
                        .filter(winner -> !winner.equals(rule))
                        .ifPresent(winner -> losers.putIfAbsent(winner, rule));
            }
        }
        return losers;
    }

    /** One warning for each name, at its first such cell. */
    private static List<Problem> doubledThings(Level level) {
        Map<Cell, Thing> first = new HashMap<>();
        Map<Cell, Set<List<?>>> crowded = new HashMap<>();
        Map<List<?>, NavigableMap<Cell, Thing>> doubled = new LinkedHashMap<>();
        for (Thing thing : level.things()) {
            Thing other = first.putIfAbsent(thing.cell(), thing);
            if (other != null
                    && !crowded.computeIfAbsent(
                                    thing.cell(), cell -> new HashSet<>(Set.of(List.of(other.kind(), other.name()))))
                            .add(List.of(thing.kind(), thing.name()))) {
                doubled.computeIfAbsent(List.of(thing.kind(), thing.name()), name -> new TreeMap<>())
                        .put(thing.cell(), thing);
            }
        }
        return doubled.values().stream()
                .sorted(Comparator.comparing(NavigableMap::firstKey))
                .map(cells -> {
                    Thing thing = cells.firstEntry().getValue();
                    String more = cells.size() == 1
                            ? ""
                            : cells.size() == 2 ? " and 1 more cell" : " and " + (cells.size() - 1) + " more cells";
                    return Problem.about(
                                    thing,
                                    Kind.DOUBLED_THING,
                                    (thing.isWord() ? "the word " : "") + thing.name() + " is doubled at "
                                            + thing.cell() + more + ", as a text merge can leave it")
                            .ofNoun(thing.name());
                })
                .toList();
    }
}
