package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Solution;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Looks for the shortest win after each edit: in the level on show, and then in those around it. */
public final class ShortestWinFinder {
    private static final int PAUSE_MILLIS = 200;
    private static final int TIMES_HEAVIER_THAN_A_CHECK = 8;
    private static final int LEVELS_AROUND = 12;

    /** The solution is null for a level that cannot be played. */
    private record Answer(Fixture fixture, @Nullable Solution solution) {
        /** A search that a limit ended may do better near another route. */
        boolean isFor(Fixture other) {
            return Identity.same(fixture.level(), other.level())
                    && (solution == null
                            || solution.limit().isEmpty()
                            || Objects.equals(
                                    fixture.expected().route(), other.expected().route()));
        }
    }

    private final Document document;
    private final BackgroundChecker checks;
    private final SearchRunner solvers;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private final Map<Integer, Answer> answers = new HashMap<>();
    private @Nullable Level searched;
    private @Nullable World world;
    private int index;
    private boolean on;

    ShortestWinFinder(Document document, BackgroundChecker checks, Workers workers, SearchRunner solvers) {
        this.document = document;
        this.checks = checks;
        this.solvers = solvers;
        lane = workers.lane("shortest-win");
        document.memory().ranShort().listen(lane::cancel);
        document.changed().listen(() -> {
            if (!Identity.same(world, document.now().world())
                    || index != document.now().index()) {
                searchNext(PAUSE_MILLIS);
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    /** Returns how the level at a place stands, as it is now. It is empty if the search is off, or cannot be made. */
    public Optional<SolvabilityBadge> at(int place) {
        Answer answer = answer(place);
        if (!on || (answer != null && answer.solution() == null)) {
            return Optional.empty();
        }
        Expected expected = document.now().world().fixtures().get(place).expected();
        OptionalInt movesToBeat = checks.latest(document.now().keys().get(place))
                .filter(checkSummary -> Identity.same(checkSummary.fixture().expected(), expected))
                .map(CheckSummary::movesToBeat)
                .orElse(OptionalInt.empty());
        return Optional.of(SolvabilityBadge.of(answer == null ? null : answer.solution(), movesToBeat));
    }

    void setOn(boolean search) {
        on = search;
        searchNext(PAUSE_MILLIS);
        changed.fire();
    }

    /** Takes the result of a longer search of the level on show. */
    void learn(Solution solution) {
        answers.put(document.now().key(), new Answer(document.now().fixture(), solution));
        searchNext(0);
        changed.fire();
    }

    private @Nullable Answer answer(int place) {
        Snapshot now = document.now();
        Answer answer = answers.get(now.keys().get(place));
        return answer != null && answer.isFor(now.world().fixtures().get(place)) ? answer : null;
    }

    private void searchNext(int pause) {
        Snapshot now = document.now();
        if (!Identity.same(world, now.world())) {
            answers.keySet().retainAll(new HashSet<>(now.keys()));
        }
        world = now.world();
        index = now.index();
        int place = on ? nearestUnanswered(now) : -1;
        if (place < 0) {
            lane.cancel();
            return;
        }
        Fixture fixture = now.world().fixtures().get(place);
        Level level = fixture.level();
        if (lane.isBusy() && Identity.same(level, searched)) {
            return;
        }
        searched = level;
        int key = now.keys().get(place);
        lane.runAfter(pause + TIMES_HEAVIER_THAN_A_CHECK * Workers.pauseFor(level), () -> search(fixture), answer -> {
            answers.put(key, answer);
            searchNext(0);
            changed.fire();
        });
    }

    private int nearestUnanswered(Snapshot now) {
        return IntStream.rangeClosed(0, LEVELS_AROUND)
                .flatMap(away -> IntStream.of(now.index() + away, now.index() - away))
                .filter(place -> place >= 0 && place < now.keys().size() && answer(place) == null)
                .findFirst()
                .orElse(-1);
    }

    private Answer search(Fixture fixture) {
        Level level = fixture.level();
        Fixture alone = Fixture.of(level);
        boolean playable = new Checker(World.of(List.of(alone)))
                .inspect(alone)
                .whyUnplayable()
                .isEmpty();
        Workers.checkCancelled();
        return new Answer(fixture, playable ? solvers.small(level, solver -> solver.solveBest(fixture)) : null);
    }
}
