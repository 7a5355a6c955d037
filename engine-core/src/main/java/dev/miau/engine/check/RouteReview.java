package dev.miau.engine.check;

import dev.miau.engine.check.Problem.Kind;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Words;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the turns of a route that rest on a rule in which games of this kind differ, for their author to review. */
final class RouteReview {
    private static final int MOST_OF_A_KIND = 20;

    private final List<Problem> competitions = new ArrayList<>();
    private final List<Problem> defeats = new ArrayList<>();
    private final Set<List<Rule>> reported = new HashSet<>();
    private final IdentityHashMap<Ledger, Map<String, List<Rule>>> transforms = new IdentityHashMap<>();

    List<Problem> warnings() {
        return Stream.concat(competitions.stream(), defeats.stream()).toList();
    }

    void watch(Turn turn) {
        // Events come in the order of ids, which must not decide what is reported.
        Set<Rule> applied = new TreeSet<>(Comparator.comparing(Rule::subject, Words.ORDER));
        List<Event.Defeated> defeated = new ArrayList<>();
        for (Event event : turn.events()) {
            if (event instanceof Event.Transformed) {
                applied.add(event.cause().rules().get(0));
            } else if (event instanceof Event.Defeated it) {
                defeated.add(it);
            }
        }
        applied.forEach(winner -> reviewTransform(turn, winner));
        if (!defeated.isEmpty() && defeats.size() < MOST_OF_A_KIND) {
            reviewDefeats(turn, defeated);
        }
    }

    private void reviewTransform(Turn turn, Rule winner) {
        // The turn's table is the settled one, and whatever sank out of it afterwards.
        Stream<Rule> sunk = turn.events().stream()
                .filter(event -> event.phase() == Phase.SETTLE)
                .map(event -> ((Event.RuleRemoved) event).rule());
        int number = turn.after().turn();
        Stream.concat(transformsOf(winner.subject(), turn.after().ledger()).stream(), sunk)
                .filter(rule -> rule.isTransform() && rule.subject().equals(winner.subject()) && !rule.equals(winner))
                .findFirst()
                .filter(loser -> competitions.size() < MOST_OF_A_KIND && reported.add(List.of(winner, loser)))
                .ifPresent(loser -> competitions.add(Problem.atTurn(
                                number,
                                Kind.ROUTE_MEETS_COMPETING_TRANSFORMS,
                                "on turn " + number + " of the route transforms compete: " + winner + " comes before "
                                        + loser + " in reading order")
                        .ofNoun(winner.subject())));
    }

    private List<Rule> transformsOf(String noun, Ledger ledger) {
        if (!transforms.containsKey(ledger)) {
            transforms.clear();
        }
        return transforms
                .computeIfAbsent(
                        ledger,
                        it -> it.rules().stream()
                                .filter(Rule::isTransform)
                                .collect(Collectors.groupingBy(Rule::subject)))
                .getOrDefault(noun, List.of());
    }

    private void reviewDefeats(Turn turn, List<Event.Defeated> defeated) {
        Map<String, Cell> places = new HashMap<>();
        turn.before().things().forEach(thing -> places.put(thing.id(), thing.cell()));
        for (Event event : turn.events()) {
            if (event instanceof Event.Moved moved) {
                places.put(moved.id(), moved.to());
            }
        }
        Map<Cell, Integer> crowds = new HashMap<>();
        turn.after().things().forEach(thing -> crowds.merge(thing.cell(), 1, Integer::sum));
        defeated.forEach(event -> crowds.merge(Objects.requireNonNull(places.get(event.id())), 1, Integer::sum));
        int number = turn.after().turn();
        defeated.stream()
                .filter(event -> crowds.getOrDefault(places.get(event.id()), 0) == 1)
                .min(Comparator.comparing(event -> Objects.requireNonNull(places.get(event.id()))))
                .ifPresent(event -> defeats.add(Problem.atTurn(
                                number,
                                Kind.ROUTE_MEETS_LONE_DEFEAT,
                                "on turn " + number + " of the route " + event.id()
                                        + " is removed although alone in its cell: "
                                        + event.cause().rules().get(0) + " and "
                                        + event.cause().rules().get(1))
                        .ofNoun(event.cause().rules().get(0).subject())));
    }
}
