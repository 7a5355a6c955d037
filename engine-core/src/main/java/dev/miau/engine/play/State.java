package dev.miau.engine.play;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Ledger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A settled position in a game. It is immutable and safe to share between threads: playing a move gives a new state,
 * and any state can be played from again.
 *
 * <pre>{@code
 * Turn turn = State.start(level).play(Move.RIGHT);
 * turn.events().forEach(System.out::println);
 * boolean won = turn.after().status() == Status.WON;
 * }</pre>
 */
public final class State {
    private final Level level;
    private final ThingTable things;
    private final Ledger ledger;
    private final Status status;
    private final int turn;

    /** The board is handed on from state to state, so that only the first move of a branch lays one out. */
    private final AtomicReference<@Nullable LiveBoard> spareBoard;

    private State(Level level, ThingTable things, Ledger ledger, int turn, LiveBoard board) {
        this.level = level;
        this.things = things;
        this.ledger = ledger;
        this.turn = turn;
        status = board.referee().status();
        spareBoard = new AtomicReference<>(board);
    }

    /**
     * Returns the state before the first move: the rules are read, and nothing else happens.
     *
     * @throws IllegalArgumentException if a thing is off the grid, an id is used twice or a mechanic is unknown;
     *     {@code dev.miau.engine.check.Checker} finds these beforehand
     */
    public static State start(Level level) {
        List<Thing> byId = new ArrayList<>(level.things());
        byId.sort(Comparator.comparing(Thing::id));
        requirePlayable(level, byId);
        ThingTable things = new ThingTable(byId);
        return new State(level, things, Ledger.of(level), 0, new LiveBoard(level, things));
    }

    /** Plays one move. If it is rejected, the turn's {@link Turn#after() after} is this same state. */
    public Turn play(Move move) {
        if (status != Status.PLAYING) {
            return Turn.rejected(move, this, List.of());
        }
        LiveBoard spare = spareBoard.getAndSet(null);
        LiveBoard board = spare != null ? spare : new LiveBoard(level, things);
        TurnRecorder recorder = new TurnRecorder(level, board, things.copy(), ledger);
        if (!board.referee().play(move, recorder)) {
            List<Obstacle> obstacles = recorder.obstacles();
            spareBoard.set(board);
            return Turn.rejected(move, this, obstacles);
        }
        List<Event> events = recorder.events();
        List<String> frailMovers = recorder.frailMovers();
        State after = new State(level, recorder.things(), recorder.ledger(), turn + 1, board);
        return new Turn(move, this, after, events, frailMovers, List.of());
    }

    /** Returns the level as it was at the start. */
    public Level level() {
        return level;
    }

    /** Returns the things that are left, sorted by id. The list is made on each call. */
    public List<Thing> things() {
        return Collections.unmodifiableList(things.at(things.filledSlots()));
    }

    /** Returns the rules that hold now, with their sources. */
    public Ledger ledger() {
        return ledger;
    }

    /** Returns whether the game goes on, is won or is lost. */
    public Status status() {
        return status;
    }

    /** Returns how many turns have passed. */
    public int turn() {
        return turn;
    }

    private static void requirePlayable(Level level, List<Thing> byId) {
        for (int i = 0; i < byId.size(); i++) {
            Thing thing = byId.get(i);
            if (!level.contains(thing.cell())) {
                throw new IllegalArgumentException(level.id() + ": " + thing.id() + " is off the grid");
            }
            if (i > 0 && thing.id().equals(byId.get(i - 1).id())) {
                throw new IllegalArgumentException(level.id() + ": the id " + thing.id() + " is used twice");
            }
        }
        for (Mechanic mechanic : level.mechanics()) {
            if (mechanic instanceof Mechanic.Unknown unknown) {
                throw new IllegalArgumentException(level.id() + ": unknown mechanic " + unknown.description());
            }
        }
    }
}
