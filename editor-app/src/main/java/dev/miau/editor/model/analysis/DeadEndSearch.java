package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.State;
import dev.miau.engine.solve.Solution;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds the move of a route after which a level can no longer be won. It remembers its answers for the next route. For one thread. */
public final class DeadEndSearch {
    /** What is known of the position that a route ends in. */
    public sealed interface Outlook {}

    /**
     * A move after which no route wins.
     *
     * @param turn its number
     * @param first whether it is proven that a win was still to be had before it
     */
    public record DeadEnd(int turn, boolean first) implements Outlook {}

    /** The outlooks that name no move. */
    public enum Plain implements Outlook {
        WINNABLE,
        NEVER_WINNABLE,
        UNKNOWN
    }

    private final State start;
    private final List<Route> wins;
    private final Function<Level, Solution.Result> search;
    private final Map<List<Thing>, Solution.Result> known = new HashMap<>();

    /** Takes routes that are known to win, along which it need not search. */
    public DeadEndSearch(Level level, List<Route> wins, Function<Level, Solution.Result> search) {
        start = State.start(level);
        this.wins = wins;
        this.search = search;
    }

    /** Takes moves of which none is rejected. Once a game cannot be won it never can again, so halving finds the move. */
    public Outlook after(List<Move> moves) {
        Solution.Result atEnd = chance(playTo(start, moves, moves.size()), moves);
        if (atEnd != Solution.Result.UNSOLVABLE) {
            return atEnd == Solution.Result.SOLVED ? Plain.WINNABLE : Plain.UNKNOWN;
        }
        State low = start;
        Solution.Result atLow = chance(low, moves);
        if (atLow == Solution.Result.UNSOLVABLE) {
            return Plain.NEVER_WINNABLE;
        }
        int high = moves.size();
        while (high - low.turn() > 1) {
            State middle = playTo(low, moves, (low.turn() + high) / 2);
            Solution.Result result = chance(middle, moves);
            if (result == Solution.Result.UNSOLVABLE) {
                high = middle.turn();
            } else {
                low = middle;
                atLow = result;
            }
        }
        return new DeadEnd(high, atLow == Solution.Result.SOLVED);
    }

    private static State playTo(State from, List<Move> moves, int turn) {
        State state = from;
        for (Move move : moves.subList(from.turn(), turn)) {
            Workers.checkCancelled();
            state = state.play(move).after();
        }
        return state;
    }

    private Solution.Result chance(State state, List<Move> moves) {
        List<Move> played = moves.subList(0, state.turn());
        if (state.status() == Status.WON
                || wins.stream()
                        .anyMatch(win -> win.length() >= played.size()
                                && win.moves().subList(0, played.size()).equals(played))) {
            return Solution.Result.SOLVED;
        }
        if (state.status() == Status.LOST) {
            return Solution.Result.UNSOLVABLE;
        }
        return known.computeIfAbsent(
                state.things(), things -> search.apply(state.level().withThings(things)));
    }
}
