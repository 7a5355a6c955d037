package dev.miau.engine.testing;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Walks every game of a level through the public engine, with no pruning, and matches claims against its events. */
public final class PlainWalk {
    private record Node(State state, String route, int count) {}

    /** By "ruleAdded X IS Y" or "ruleRemoved X IS Y", the first shortest route that ends so. */
    public final Map<String, String> ruleEvents = new TreeMap<>();

    /** By id, the cells in which each word has been. */
    public final Map<String, Set<Cell>> wordCells = new HashMap<>();

    /** One claim for each different event that happens in some game, with every field that the event has. */
    public final Set<Claim> events = new LinkedHashSet<>();

    /** The first shortest win that breaks the claim. */
    public @Nullable String refutation;

    public boolean complete = true;

    public PlainWalk(Level level, @Nullable Claim claim, int mostStates) {
        Node start = new Node(State.start(level), "", 0);
        Set<String> seen = new HashSet<>(Set.of(key(start)));
        Deque<Node> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty() && refutation == null) {
            if (seen.size() > mostStates) {
                complete = false;
                return;
            }
            Node node = waiting.remove();
            for (Move move : Move.values()) {
                Turn turn = node.state.play(move);
                String route = node.route + move.letter();
                int count = node.count + (claim == null ? 0 : count(claim, turn));
                if (claim == null) {
                    note(turn, route);
                } else if (refutation == null
                        && turn.accepted()
                        && turn.after().status() == Status.WON
                        && !claim.allows(count)) {
                    refutation = route;
                }
                int most = claim == null
                        ? 0
                        : Math.max(
                                        Objects.requireNonNullElse(claim.atLeast(), 0),
                                        Objects.requireNonNullElse(claim.atMost(), 0))
                                + 1;
                Node next = new Node(turn.after(), route, Math.min(count, most));
                if (turn.after().status() == Status.PLAYING && seen.add(key(next))) {
                    waiting.add(next);
                }
            }
        }
    }

    public static int count(Claim claim, Turn turn) {
        return (int) describe(turn).stream()
                .filter(ways -> ways.stream()
                        .anyMatch(it -> it.event().equals(claim.event())
                                && it.fields()
                                        .entrySet()
                                        .containsAll(claim.fields().entrySet())))
                .count();
    }

    private void note(Turn turn, String route) {
        for (List<Claim> ways : describe(turn)) {
            Claim event = ways.get(0);
            events.addAll(ways);
            if (event.fields().containsKey(Claim.Field.RULE)) {
                ruleEvents.putIfAbsent(event.event() + " " + event.fields().get(Claim.Field.RULE), route);
            }
        }
        for (Event event : turn.events()) {
            if (event instanceof Event.Moved moved) {
                wordCells.computeIfAbsent(moved.id(), id -> new HashSet<>()).add(moved.to());
            }
        }
    }

    /** A win has one description for each WIN noun in its cell. */
    private static List<List<Claim>> describe(Turn turn) {
        Map<String, Thing> things = new HashMap<>();
        turn.before().things().forEach(thing -> things.put(thing.id(), thing));
        Set<Rule> rules = new HashSet<>(turn.before().ledger().rules());
        List<List<Claim>> described = new ArrayList<>();
        for (Event event : turn.events()) {
            if (event instanceof Event.RuleAdded it) {
                rules.add(it.rule());
                described.add(List.of(
                        Claim.of("ruleAdded").with(Claim.Field.RULE, it.rule().toString())));
            } else if (event instanceof Event.RuleRemoved it) {
                rules.remove(it.rule());
                described.add(List.of(
                        Claim.of("ruleRemoved").with(Claim.Field.RULE, it.rule().toString())));
            } else {
                described.add(ofThing(event, things, rules, turn.after()));
            }
        }
        return described;
    }

    private static List<Claim> ofThing(Event event, Map<String, Thing> things, Set<Rule> rules, State after) {
        String[] words = EventText.of(event).split(" ");
        Thing thing = things.get(words[1]);
        Claim claim = Claim.of(words[0])
                .with(Claim.Field.ID, thing.id())
                .with(thing.isWord() ? Claim.Field.WORD : Claim.Field.NOUN, thing.name());
        if (event instanceof Event.Moved it) {
            things.put(thing.id(), thing.withCell(it.to()));
        } else if (event instanceof Event.Transformed || event instanceof Event.Crumbled) {
            String to = words[2].substring(words[2].indexOf('>') + 1);
            things.put(thing.id(), thing.withName(to));
            return List.of(claim.with(Claim.Field.TO, to));
        } else if (event instanceof Event.Won) {
            return after.things().stream()
                    .filter(other -> !other.isWord()
                            && other.cell().equals(thing.cell())
                            && rules.contains(Rule.of(other.name(), Property.WIN)))
                    .map(other -> claim.with(Claim.Field.BY, other.name()))
                    .toList();
        }
        return List.of(claim);
    }

    /** Things keep their ids here, so nothing is taken for alike. */
    private static String key(Node node) {
        StringBuilder key = new StringBuilder().append(node.count);
        node.state
                .things()
                .forEach(thing -> key.append(thing.id()).append(thing.name()).append(thing.cell()));
        return key.toString();
    }
}
