package dev.miau.engine.testing;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A breadth-first search through the public engine, with no pruning, for the solver to be compared with. */
public final class PlainSearch {
    private static final List<Move> ORDER = List.of(Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT);

    private record Node(State state, String route) {}

    /** The first shortest win by each pair, as "YOU WIN", in the order found. */
    public final Map<String, String> wins = new LinkedHashMap<>();

    /** Every win of up to so many moves has been seen. */
    public int depth;

    public boolean complete = true;

    public PlainSearch(Level level, boolean mayCrumble, int mostStates) {
        this(level, mayCrumble, mostStates, false);
    }

    public PlainSearch(Level level, boolean mayCrumble, int mostStates, boolean endsAtFirstWin) {
        State start = State.start(level);
        Set<String> seen = new HashSet<>(Set.of(key(start)));
        List<Node> layer = List.of(new Node(start, ""));
        while (!layer.isEmpty() && (!endsAtFirstWin || wins.isEmpty())) {
            if (seen.size() > mostStates) {
                complete = false;
                return;
            }
            List<Node> next = new ArrayList<>();
            for (Node node : layer) {
                for (Move move : ORDER) {
                    Turn turn = node.state.play(move);
                    if (!turn.accepted()
                            || (!mayCrumble && turn.events().stream().anyMatch(Event.Crumbled.class::isInstance))) {
                        continue;
                    }
                    String route = node.route + move.letter();
                    if (turn.after().status() == Status.WON) {
                        pairs(turn).forEach(pair -> wins.putIfAbsent(pair, route));
                    } else if (seen.add(key(turn.after()))) {
                        next.add(new Node(turn.after(), route));
                    }
                }
            }
            layer = next;
            depth++;
        }
    }

    public Optional<String> first() {
        return wins.values().stream().findFirst();
    }

    private static Set<String> pairs(Turn turn) {
        Set<Rule> rules = new HashSet<>(turn.after().ledger().rules());
        // A rule whose word sank in this turn still held at the contact.
        turn.events().stream()
                .dropWhile(event -> !(event instanceof Event.Won))
                .filter(Event.RuleRemoved.class::isInstance)
                .forEach(event -> rules.add(((Event.RuleRemoved) event).rule()));
        List<Thing> objects =
                turn.after().things().stream().filter(thing -> !thing.isWord()).toList();
        Set<String> pairs = new TreeSet<>();
        for (Thing you : objects) {
            for (Thing win : objects) {
                if (you.cell().equals(win.cell())
                        && rules.contains(new Rule(you.name(), "YOU"))
                        && rules.contains(new Rule(win.name(), "WIN"))) {
                    pairs.add(you.name() + " " + win.name());
                }
            }
        }
        return pairs;
    }

    private static String key(State state) {
        Level level = state.level();
        return state.things().stream()
                .map(thing -> thing.name()
                        + (thing.isWord() ? '"' : '@')
                        + (thing.cell().y() * level.width() + thing.cell().x()))
                .sorted()
                .collect(Collectors.joining(" "));
    }
}
