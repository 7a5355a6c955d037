package dev.miau.engine.check;

import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A turn on which a fixture and its replay disagree, with both sides in words for the author.
 *
 * @param turn the turn's number
 * @param expected what the fixture says of it
 * @param actual what happens
 */
public record Difference(int turn, String expected, String actual) {
    /** Compares two lists of observations, and returns the turns that differ, in order. */
    public static List<Difference> ofObservations(List<Observation> expected, List<Observation> actual) {
        return compare(
                expected.stream().map(Observation::withoutExtras).distinct().toList(),
                actual.stream().map(Observation::withoutExtras).toList(),
                Observation::afterTurn,
                Difference::describe);
    }

    /** Compares two lists of pinned events, and returns the turns that differ, in order. */
    public static List<Difference> ofEvents(List<Outcome.TurnEvents> expected, List<Outcome.TurnEvents> actual) {
        return compare(
                expected.stream().map(Outcome.TurnEvents::withoutExtras).toList(),
                actual.stream().map(Outcome.TurnEvents::withoutExtras).toList(),
                Outcome.TurnEvents::afterTurn,
                turn -> join(turn.events().stream().map(Difference::describe).toList()));
    }

    @Override
    public String toString() {
        return "turn " + turn + ": expected " + expected + "; actual " + actual;
    }

    private static <T> List<Difference> compare(
            List<T> expected, List<T> actual, Function<T, Integer> turnOf, Function<T, String> words) {
        Map<Integer, List<T>> left = expected.stream().collect(Collectors.groupingBy(turnOf));
        Map<Integer, List<T>> right = actual.stream().collect(Collectors.groupingBy(turnOf));
        Set<Integer> turns = new TreeSet<>(left.keySet());
        turns.addAll(right.keySet());
        Function<List<T>, String> side = entries ->
                entries.isEmpty() ? "nothing" : entries.stream().map(words).collect(Collectors.joining(" and again "));
        List<Difference> differences = new ArrayList<>();
        for (int turn : turns) {
            List<T> wanted = left.getOrDefault(turn, List.of());
            List<T> got = right.getOrDefault(turn, List.of());
            if (!wanted.equals(got)) {
                differences.add(new Difference(turn, side.apply(wanted), side.apply(got)));
            }
        }
        return List.copyOf(differences);
    }

    private static String describe(Observation observation) {
        List<String> parts = new ArrayList<>();
        observation
                .crumbled()
                .forEach(it -> parts.add("crumbled " + it.id() + " " + it.from() + " → "
                        + Objects.requireNonNullElse(it.to(), "nothing")));
        observation
                .handovers()
                .forEach(it -> parts.add("handover " + it.id() + passing(it.departed(), it.stayedOrEntered())));
        observation.frailMovers().forEach(id -> parts.add("FRAIL mover " + id));
        if (observation.won()) {
            parts.add("won");
        }
        return join(parts);
    }

    private static String describe(Outcome.Entry entry) {
        String text = entry.type() + " " + entry.subject();
        if (entry.from() != null) {
            return text + " " + entry.from() + " → " + Objects.requireNonNullElse(entry.to(), "nothing");
        }
        boolean passes = !entry.departed().isEmpty() || !entry.stayedOrEntered().isEmpty();
        return passes ? text + passing(entry.departed(), entry.stayedOrEntered()) : text;
    }

    private static String passing(List<String> departed, List<String> staying) {
        return " (" + String.join(" + ", departed) + " → " + String.join(" + ", staying) + ")";
    }

    private static String join(List<String> parts) {
        return parts.isEmpty() ? "an empty entry" : String.join(", ", parts);
    }
}
