package dev.miau.engine.play;

import dev.miau.engine.internal.turn.EventCounter;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a whole route does. Rejected moves are skipped. It keeps the results, not every state, and is immutable. */
public final class Replay {
    private final State end;
    private final List<Observation> observations;
    private final List<Outcome.TurnEvents> events;
    private final @Nullable Turn firstRejected;

    private Replay(
            State end, List<Observation> observations, List<Outcome.TurnEvents> events, @Nullable Turn firstRejected) {
        this.end = end;
        this.observations = List.copyOf(observations);
        this.events = List.copyOf(events);
        this.firstRejected = firstRejected;
    }

    /**
     * Plays a route from the start of a level.
     *
     * @throws IllegalArgumentException if the level cannot be played: see {@link State#start}
     */
    public static Replay of(Level level, Route route) {
        return of(level, route, turn -> {});
    }

    /** Plays a route, and shows each move's turn to the watcher as it goes, rejected ones too. */
    public static Replay of(Level level, Route route, Consumer<Turn> watcher) {
        State state = State.start(level);
        List<Observation> observations = new ArrayList<>();
        List<Outcome.TurnEvents> events = new ArrayList<>();
        Turn firstRejected = null;
        for (Move move : route.moves()) {
            Turn turn = state.play(move);
            state = turn.after();
            if (!turn.accepted() && firstRejected == null) {
                firstRejected = turn;
            }
            turn.observation().ifPresent(observations::add);
            List<Outcome.Entry> pinned = turn.pinnedEvents();
            if (!pinned.isEmpty()) {
                events.add(new Outcome.TurnEvents(state.turn(), pinned, Extras.NONE));
            }
            watcher.accept(turn);
        }
        return new Replay(state, observations, events, firstRejected);
    }

    /**
     * Plays a route, and returns the turn of each event that matches a claim. It stops at one more than any claim can count.
     *
     * @throws IllegalArgumentException if the level cannot be played, or the claim has a {@link Claim#fault fault}
     */
    public static List<Integer> matches(Level level, Route route, Claim claim) {
        claim.fault().ifPresent(fault -> {
            throw new IllegalArgumentException(fault);
        });
        State.start(level);
        Referee referee = new Referee(level, level.things());
        EventCounter counter = new EventCounter(level, referee, claim);
        List<Integer> turns = new ArrayList<>();
        int turn = 0;
        for (int i = 0; i < route.length() && turns.size() <= Limits.CLAIM_COUNT; i++) {
            counter.startTurn();
            turn += referee.play(route.moves().get(i), counter) ? 1 : 0;
            turns.addAll(Collections.nCopies(Math.min(counter.count(), Limits.CLAIM_COUNT + 1 - turns.size()), turn));
            counter.keepTurn();
        }
        return List.copyOf(turns);
    }

    /** Returns the state after the last move. */
    public State end() {
        return end;
    }

    /** Returns the first move that was rejected. Its number in the route is one more than its state's turn. */
    public Optional<Turn> firstRejected() {
        return Optional.ofNullable(firstRejected);
    }

    /** Returns the route's {@code observations}. */
    public List<Observation> observations() {
        return observations;
    }

    /** Returns the route's {@code expectedOutcome}, with every part present. */
    public Outcome outcome() {
        Map<String, String> survivors = new HashMap<>();
        end.things().forEach(thing -> survivors.put(thing.id(), thing.name()));
        Map<String, @Nullable String> nouns = new TreeMap<>();
        for (Thing thing : end.level().things()) {
            String now = survivors.get(thing.id());
            if (!thing.name().equals(now)) {
                nouns.put(thing.id(), now);
            }
        }
        List<String> rules = end.ledger().rules().stream().map(Rule::toString).toList();
        return new Outcome(end.status(), rules, nouns, events, Extras.NONE);
    }
}
