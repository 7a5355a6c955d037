package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.State;
import dev.miau.engine.solve.Solution;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the move of the playtest after which the level can no longer be won. */
public final class DeadEndFinder {
    private static final int PAUSE_MILLIS = 150;

    /**
     * A move after which no route wins.
     *
     * @param turn its number
     * @param first whether it is proven that a win was still to be had before it
     */
    public record DeadEnd(int turn, boolean first) {}

    private final Playtest playtest;
    private final SearchRunner solvers;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private @Nullable RouteTimeline timeline;
    private int revision;
    private @Nullable DeadEnd deadEnd;
    private List<Move> toDeadEnd = List.of();
    private boolean on;

    DeadEndFinder(Document document, Playtest playtest, Workers workers, SearchRunner solvers) {
        this.playtest = playtest;
        this.solvers = solvers;
        lane = workers.lane("foresight");
        document.memory().ranShort().listen(lane::cancel);
        playtest.changed().listen(this::follow);
        document.changed().listen(this::follow);
    }

    public Signal changed() {
        return changed;
    }

    /** Returns the move on the timeline, if one is known. A level that could never be won has none. */
    public Optional<DeadEnd> deadEnd() {
        return Optional.ofNullable(deadEnd);
    }

    void setOn(boolean search) {
        on = search;
        follow();
    }

    private void follow() {
        RouteTimeline now = on ? playtest.shown().map(PlayCursor::timeline).orElse(null) : null;
        if (Identity.same(now, timeline) && (now == null || now.revision() == revision)) {
            return;
        }
        boolean sameDeadEnd = deadEnd != null
                && now != null
                && timeline != null
                && Identity.same(now.level(), timeline.level())
                && now.length() >= toDeadEnd.size()
                && now.moves().subList(0, toDeadEnd.size()).equals(toDeadEnd);
        timeline = now;
        revision = now == null ? 0 : now.revision();
        if (sameDeadEnd) {
            return;
        }
        deadEnd = null;
        lane.cancel();
        if (now != null && now.length() > 0) {
            Level level = now.level();
            List<Move> moves = List.copyOf(now.moves().subList(0, now.length()));
            lane.runAfter(PAUSE_MILLIS, () -> find(level, moves), found -> {
                deadEnd = found.orElse(null);
                toDeadEnd = moves.subList(0, found.map(DeadEnd::turn).orElse(0));
                changed.fire();
            });
        }
        changed.fire();
    }

    /** Once a game cannot be won it never can again, so halving finds the move. */
    private Optional<DeadEnd> find(Level level, List<Move> moves) {
        State low = State.start(level);
        if (chance(playTo(low, moves, moves.size())) != Solution.Result.UNSOLVABLE) {
            return Optional.empty();
        }
        Solution.Result atLow = chance(low);
        if (atLow == Solution.Result.UNSOLVABLE) {
            return Optional.empty();
        }
        int high = moves.size();
        while (high - low.turn() > 1) {
            State middle = playTo(low, moves, (low.turn() + high) / 2);
            Solution.Result result = chance(middle);
            if (result == Solution.Result.UNSOLVABLE) {
                high = middle.turn();
            } else {
                low = middle;
                atLow = result;
            }
        }
        return Optional.of(new DeadEnd(high, atLow == Solution.Result.SOLVED));
    }

    private static State playTo(State from, List<Move> moves, int turn) {
        State state = from;
        for (Move move : moves.subList(from.turn(), turn)) {
            Workers.checkCancelled();
            state = state.play(move).after();
        }
        return state;
    }

    private Solution.Result chance(State state) {
        return state.status() == Status.WON
                ? Solution.Result.SOLVED
                : solvers.small(state.level(), solver -> solver.solveAny(SearchServices.from(state)))
                        .result();
    }
}
