package dev.miau.engine.play;

import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One move and all that came of it. Immutable. */
public final class Turn {
    private final Move move;
    private final State before;
    private final State after;
    private final List<Event> events;
    private final List<String> frailMovers;
    private final List<Obstacle> obstacles;

    Turn(Move move, State before, State after, List<Event> events, List<String> frailMovers, List<Obstacle> obstacles) {
        this.move = move;
        this.before = before;
        this.after = after;
        this.events = List.copyOf(events);
        this.frailMovers = List.copyOf(frailMovers);
        this.obstacles = List.copyOf(obstacles);
    }

    static Turn rejected(Move move, State state, List<Obstacle> obstacles) {
        return new Turn(move, state, state, List.of(), List.of(), obstacles);
    }

    /** Returns the move that was tried. */
    public Move move() {
        return move;
    }

    /** Returns false if nothing could move or the game was over. Then nothing changed, and no turn passed. */
    public boolean accepted() {
        return !events.isEmpty();
    }

    /** Returns the state that the move was tried in. */
    public State before() {
        return before;
    }

    /** Returns the settled state. */
    public State after() {
        return after;
    }

    /**
     * Returns what happened, in this order: moved, rule removed, rule added, transformed, handover, crumbled, sunk,
     * defeated, won, and rule removed again for sunk words. Within one kind, things go by id and rules by reading
     * order.
     */
    public List<Event> events() {
        return events;
    }

    /** Returns what blocked a rejected move, row by row. Empty if the move was accepted, or the game was over. */
    public List<Obstacle> obstacles() {
        return obstacles;
    }

    /** Returns why the move was rejected, in words for the author, or nothing if it was accepted. */
    public Optional<String> whyRejected() {
        if (accepted()) {
            return Optional.empty();
        }
        if (before.status() != Status.PLAYING) {
            return Optional.of("the game is already " + before.status());
        }
        Obstacle first = obstacles.get(0);
        Cause cause = first.cause();
        String more = obstacles.size() > 1 ? ", and every other YOU is blocked too" : "";
        return Optional.of(
                cause.things().isEmpty()
                        ? "the edge of the grid is in the way" + more
                        : cause.things().get(0) + " at " + first.cell() + " is in the way ("
                                + cause.rules().get(0) + ")" + more);
    }

    /** Returns the turn's entry in {@code observations}, if it has a crumble, a handover, a FRAIL mover or a win. */
    public Optional<Observation> observation() {
        List<Observation.Crumble> crumbled = new ArrayList<>();
        List<Observation.Handover> handovers = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Event.Crumbled it) {
                crumbled.add(new Observation.Crumble(it.id(), it.from(), it.to(), Extras.NONE));
            } else if (event instanceof Event.Handover it) {
                handovers.add(new Observation.Handover(it.id(), it.departed(), it.stayedOrEntered(), Extras.NONE));
            }
        }
        boolean won = accepted() && after.status() == Status.WON;
        if (crumbled.isEmpty() && handovers.isEmpty() && frailMovers.isEmpty() && !won) {
            return Optional.empty();
        }
        return Optional.of(new Observation(after.turn(), crumbled, won, handovers, frailMovers, Extras.NONE));
    }

    /** Returns the events as {@code expectedOutcome} pins them: all but movement, without their causes. */
    public List<Outcome.Entry> pinnedEvents() {
        List<Outcome.Entry> entries = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Event.RuleRemoved it) {
                entries.add(entry("ruleRemoved", it.rule().toString(), null, null));
            } else if (event instanceof Event.RuleAdded it) {
                entries.add(entry("ruleAdded", it.rule().toString(), null, null));
            } else if (event instanceof Event.Transformed it) {
                entries.add(entry("transformed", it.id(), it.from(), it.to()));
            } else if (event instanceof Event.Handover it) {
                entries.add(new Outcome.Entry(
                        "handover", it.id(), null, null, it.departed(), it.stayedOrEntered(), Extras.NONE));
            } else if (event instanceof Event.Crumbled it) {
                entries.add(entry("crumbled", it.id(), it.from(), it.to()));
            } else if (event instanceof Event.Sunk it) {
                entries.add(entry("sunk", it.id(), null, null));
            } else if (event instanceof Event.Defeated it) {
                entries.add(entry("defeated", it.id(), null, null));
            } else if (event instanceof Event.Won it) {
                entries.add(entry("won", it.id(), null, null));
            }
        }
        return List.copyOf(entries);
    }

    private static Outcome.Entry entry(String type, String subject, @Nullable String from, @Nullable String to) {
        return new Outcome.Entry(type, subject, from, to, List.of(), List.of(), Extras.NONE);
    }
}
