package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs small searches after each edit, one at a time: for the shortest win, the claims and the possible rules of the level on show, and
 * then for the first two in the levels around it.
 */
final class BackgroundSearcher {
    private static final int PAUSE_MILLIS = 200;
    private static final int TIMES_HEAVIER_THAN_A_CHECK = 8;
    private static final int LEVELS_AROUND = 12;

    /** The possible rules take several rounds of searches, so each gets fewer positions than other searches do. */
    private static final int SEARCHES_FOR_RULES = 4;

    private enum Question {
        SHORTEST_WIN,
        CLAIMS,
        POSSIBLE_RULES
    }

    private record Subject(int key, Question question) {}

    private record Task(Subject subject, Fixture fixture, int place) {
        /** A search that a limit ended may do better near another route. */
        boolean answers(Fixture other) {
            return Identity.same(fixture.level(), other.level())
                    && Objects.equals(
                            fixture.expected().route(), other.expected().route())
                    && (subject.question != Question.CLAIMS
                            || fixture.intent().claims().equals(other.intent().claims()));
        }
    }

    private final Document document;
    private final LevelReviews reviews;
    private final SearchRunner solvers;
    private final Workers.Lane lane;
    private final Map<Subject, Task> done = new HashMap<>();
    private @Nullable Task running;
    private @Nullable World world;
    private int index;
    private boolean on;

    BackgroundSearcher(Document document, LevelReviews reviews, Workers workers, SearchRunner solvers) {
        this.document = document;
        this.reviews = reviews;
        this.solvers = solvers;
        lane = workers.lane("search");
        document.memory().ranShort().listen(lane::cancel);
        document.changed().listen(() -> {
            if (!Identity.same(world, document.now().world())
                    || index != document.now().index()) {
                searchNext(PAUSE_MILLIS);
            }
        });
    }

    void setOn(boolean search) {
        on = search;
        searchNext(PAUSE_MILLIS);
    }

    private void searchNext(int pause) {
        Snapshot now = document.now();
        if (!Identity.same(world, now.world())) {
            // An edit drops the facts, so what was done must go too: Undo brings the very same level back.
            Map<Integer, Level> levels = new HashMap<>();
            for (int place = 0; place < now.keys().size(); place++) {
                levels.put(
                        now.keys().get(place), now.world().fixtures().get(place).level());
            }
            done.values().removeIf(task -> !Identity.same(task.fixture.level(), levels.get(task.subject.key)));
        }
        world = now.world();
        index = now.index();
        Task task = on ? nextTask(now).orElse(null) : null;
        if (task == null) {
            lane.cancel();
        } else if (!lane.isBusy()
                || running == null
                || !running.subject.equals(task.subject)
                || !running.answers(task.fixture)) {
            running = task;
            SearchFacts known = reviews.facts(task.place);
            long wait = pause == 0 && task.subject.question != Question.SHORTEST_WIN
                    ? 0
                    : pause + TIMES_HEAVIER_THAN_A_CHECK * Workers.pauseFor(task.fixture.level());
            lane.runAfter(wait, () -> search(task, known), found -> {
                done.put(task.subject, task);
                reviews.learn(task.subject.key, task.fixture.level(), found);
                searchNext(0);
            });
        }
    }

    private Optional<Task> nextTask(Snapshot now) {
        return IntStream.rangeClosed(0, LEVELS_AROUND)
                .flatMap(away -> IntStream.of(now.index() + away, now.index() - away))
                .filter(place -> place >= 0 && place < now.keys().size())
                .boxed()
                .flatMap(place -> Stream.of(Question.values())
                        .filter(question -> question != Question.POSSIBLE_RULES || place == now.index())
                        .map(question -> new Task(
                                new Subject(now.keys().get(place), question),
                                now.world().fixtures().get(place),
                                place)))
                .filter(task -> !done.containsKey(task.subject)
                        || !done.getOrDefault(task.subject, task).answers(task.fixture))
                .findFirst();
    }

    private SearchFacts search(Task task, SearchFacts known) {
        Fixture fixture = task.fixture;
        Level level = fixture.level();
        if (SearchServices.whyUnplayable(fixture).isPresent()) {
            return SearchFacts.NONE;
        }
        Workers.checkCancelled();
        return switch (task.subject.question) {
            case SHORTEST_WIN -> shortestWin(solvers, fixture, known);
            case CLAIMS -> claims(solvers, fixture, known);
            case POSSIBLE_RULES ->
                known.possible() != null && known.possible().limit().isEmpty()
                        ? SearchFacts.NONE
                        : solvers.small(
                                level, SEARCHES_FOR_RULES, solver -> SearchFacts.of(solver.possibleRules(fixture)));
        };
    }

    static SearchFacts shortestWin(SearchRunner solvers, Fixture fixture, SearchFacts known) {
        return known.isBestProven() || known.isUnwinnable()
                ? SearchFacts.NONE
                : solvers.small(fixture.level(), solver -> SearchFacts.of(solver.solveBest(fixture)));
    }

    static SearchFacts claims(SearchRunner solvers, Fixture fixture, SearchFacts known) {
        return SearchServices.checkClaims(
                fixture,
                Reviewer.questions(fixture).stream().filter(known::isOpen).toList(),
                asked -> solvers.small(fixture.level(), solver -> solver.checkClaims(asked)));
    }
}
