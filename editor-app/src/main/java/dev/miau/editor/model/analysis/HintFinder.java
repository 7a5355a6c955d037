package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.State;
import dev.miau.engine.solve.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says which move leads on to a win from where the playtest stands. */
public final class HintFinder {
    /** What to tell the author, and the move if there is one. */
    public record Hint(
            String title, String detail, @Nullable Move move) {}

    /** A win from the start of a level, by way of the position that a hint was asked for. */
    private record Plan(Level level, int from, List<Move> moves, boolean shortest) {
        boolean passes(PlayCursor playCursor) {
            return Identity.same(level, playCursor.timeline().level())
                    && playCursor.turn() >= from
                    && playCursor.turn() < moves.size()
                    && moves.subList(0, playCursor.turn())
                            .equals(playCursor.route().moves());
        }

        Hint at(int turn) {
            Move move = moves.get(turn);
            return new Hint(
                    "Hint: " + Phrases.arrow(move) + " " + move.name().toLowerCase(Locale.ROOT),
                    (shortest ? "The shortest win" : "A win") + " from here takes "
                            + Phrases.count(moves.size() - turn, "move"),
                    move);
        }
    }

    private static final Duration LONGEST_SEARCH = Duration.ofSeconds(10);

    private final Playtest playtest;
    private final SearchRunner solvers;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private @Nullable PlayCursor asked;
    private @Nullable Hint hint;

    /** Kept while the author follows it: a new search for just any win could lead them in circles. */
    private @Nullable Plan plan;

    HintFinder(Document document, Playtest playtest, Workers workers, SearchRunner solvers) {
        this.playtest = playtest;
        this.solvers = solvers;
        lane = workers.lane("hint");
        document.memory().ranShort().listen(this::drop);
        playtest.changed().listen(this::dropIfStale);
        document.changed().listen(this::dropIfStale);
    }

    public Signal changed() {
        return changed;
    }

    /** Returns the hint for the position on show, if one was asked for. */
    public Optional<Hint> hint() {
        return Optional.ofNullable(hint);
    }

    public void ask() {
        playtest.command(playCursor -> {
            if (playCursor.state().status() != Status.PLAYING) {
                return;
            }
            asked = playCursor;
            if (plan != null && plan.passes(playCursor)) {
                show(plan.at(playCursor.turn()));
                return;
            }
            show(new Hint("Hint…", "Looking for a win from here", null));
            lane.run(() -> search(playCursor.state()), solution -> arrive(playCursor, solution));
        });
    }

    private Solution search(State state) {
        Level level = SearchServices.from(state);
        Solution shortest = solvers.small(level, solver -> solver.solve(level));
        return shortest.limit().isEmpty() ? shortest : solvers.large(LONGEST_SEARCH, solver -> solver.solveAny(level));
    }

    private void arrive(PlayCursor playCursor, Solution solution) {
        Route rest = solution.route().orElse(null);
        if (rest != null) {
            List<Move> moves = new ArrayList<>(playCursor.route().moves());
            moves.addAll(rest.moves());
            plan = new Plan(playCursor.timeline().level(), playCursor.turn(), moves, solution.isShortest());
            show(plan.at(playCursor.turn()));
        } else if (solution.result() == Solution.Result.UNSOLVABLE) {
            show(new Hint(
                    "No hint",
                    "The level cannot be won from here" + (playCursor.turn() > 0 ? ": step back" : ""),
                    null));
        } else {
            show(new Hint(
                    "No hint",
                    "No win was found before "
                            + SearchText.stoppedBy(solution.limit().orElseThrow()),
                    null));
        }
    }

    private void dropIfStale() {
        if (asked != null && !Identity.same(asked, playtest.shown().orElse(null))) {
            drop();
        }
    }

    private void drop() {
        asked = null;
        lane.cancel();
        show(null);
    }

    private void show(@Nullable Hint next) {
        hint = next;
        changed.fire();
    }
}
