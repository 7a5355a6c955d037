package dev.miau.editor.model.playtest;

import dev.miau.editor.concurrent.Workers;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A route played on a level, as far as it goes, in which any turn can be found quickly. It keeps every state while
 * they fit its budget, and then every second, fourth and so on.
 */
public final class RouteTimeline {
    /** A YOU object's step from one cell to the next, on a turn. */
    public record Step(int turn, String id, Cell from, Cell to) {}

    private static final long BUDGET_BYTES =
            Math.min(96L << 20, Runtime.getRuntime().maxMemory() / 10);
    private static final int MOST_WALKERS = 4;

    private final List<Move> moves;
    private final List<Set<TurnCategory>> marks = new ArrayList<>();
    private final List<State> checkpoints = new ArrayList<>();
    private final List<List<Step>> steps = new ArrayList<>();
    private final long mostCheckpoints;
    private int stride = 1;
    private int revision;
    private @Nullable Turn rejectedMove;

    private Status status;

    /** Plays the route up to its first rejected move, or else leaves those out. This may take long. */
    public RouteTimeline(Level level, Route route, boolean skipsRejected) {
        moves = new ArrayList<>(skipsRejected ? List.of() : route.moves());
        long words = level.things().stream().filter(Thing::isWord).count();
        mostCheckpoints =
                Math.max(8, BUDGET_BYTES / (2000 + 80L * level.things().size() + 400 * words));
        State state = State.start(level);
        checkpoints.add(state);
        status = state.status();
        for (Move move : route.moves()) {
            Workers.checkCancelled();
            Turn turn = state.play(move);
            if (turn.accepted()) {
                if (skipsRejected) {
                    moves.add(move);
                }
                note(turn);
                state = turn.after();
            } else if (!skipsRejected) {
                rejectedMove = turn;
                break;
            }
        }
    }

    public Level level() {
        return checkpoints.get(0).level();
    }

    public State start() {
        return checkpoints.get(0);
    }

    /** Returns all the moves, also those from a rejected one on. */
    public List<Move> moves() {
        return Collections.unmodifiableList(moves);
    }

    /** Returns how many of the moves can be played. */
    public int length() {
        return marks.size();
    }

    /** Returns how the game stands after them. */
    public Status status() {
        return status;
    }

    /** Returns the rejected move at which the route stops short, if it does. */
    public Optional<Turn> rejectedMove() {
        return Optional.ofNullable(rejectedMove);
    }

    /** Returns the marks of a turn, counted from 1. */
    public Set<TurnCategory> marks(int turn) {
        return turn >= 1 && turn <= length() ? marks.get(turn - 1) : Set.of();
    }

    /** Returns the steps that the first few YOU objects take after one turn, up to another. */
    public List<Step> steps(int after, int upTo) {
        return steps.subList(Math.max(0, after), Math.min(length(), upTo)).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Returns a number that changes whenever the moves do. */
    public int revision() {
        return revision;
    }

    State state(int turn) {
        State state = checkpoints.get(turn / stride);
        while (state.turn() < turn) {
            state = state.play(moves.get(state.turn())).after();
        }
        return state;
    }

    Turn turn(int number) {
        return state(number - 1).play(moves.get(number - 1));
    }

    /** Drops whatever followed the state that the turn was played from, and goes on with the turn. */
    void branch(Turn turn) {
        int kept = turn.before().turn();
        steps.subList(kept, steps.size()).clear();
        moves.subList(kept, moves.size()).clear();
        marks.subList(kept, marks.size()).clear();
        checkpoints.subList(kept / stride + 1, checkpoints.size()).clear();
        rejectedMove = null;
        revision++;
        moves.add(turn.move());
        note(turn);
    }

    private void note(Turn turn) {
        status = turn.after().status();
        marks.add(TurnCategory.of(turn));
        steps.add(turn.events().stream()
                .filter(event ->
                        event instanceof Event.Moved && event.cause().things().isEmpty())
                .limit(MOST_WALKERS)
                .map(Event.Moved.class::cast)
                .map(moved -> new Step(length(), moved.id(), moved.from(), moved.to()))
                .toList());
        if (length() % stride == 0) {
            checkpoints.add(turn.after());
        }
        if (checkpoints.size() > mostCheckpoints) {
            stride *= 2;
            checkpoints.removeIf(state -> state.turn() % stride != 0);
        }
    }
}
