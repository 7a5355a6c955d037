package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.ClaimResult;
import dev.miau.engine.solve.PossibleRules;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The long searches that the author asks for, of the level on show. An edit to it ends them. What they find goes to {@link LevelReviews}. */
public final class SolverSession implements SearchStatus {
    private static final Duration STAGE = Duration.ofMinutes(1);
    private static final int STATES_AT_FIRST = 30_000;
    private static final int STATES_FOR_FIRST_RULES = 300_000;
    private static final String SOLVING = "Looking for the shortest win…";
    private static final String FINDING_RULES = "Looking for rules that can form or break…";

    /** What one search found, and the limit that ended it, if any. */
    private record Result(SearchFacts facts, Optional<Solution.Limit> limit) {}

    private final Document document;
    private final Workers workers;
    private final SearchRunner solvers;
    private final LevelReviews reviews;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private @Nullable Level level;
    private @Nullable Reporter newest;
    private String task = "";
    private String progress = "";
    private String ending = "";

    SolverSession(Document document, Workers workers, SearchRunner solvers, LevelReviews reviews) {
        this.solvers = solvers;
        this.document = document;
        this.workers = workers;
        this.reviews = reviews;
        lane = workers.lane("solve");
        document.memory().ranShort().listen(() -> {
            if (isRunning()) {
                finish("The search was stopped, since memory ran short.");
            }
        });
        document.changed().listen(() -> {
            if (level != null && !Identity.same(level, document.now().level())) {
                level = null;
                finish("");
            }
        });
    }

    @Override
    public Signal changed() {
        return changed;
    }

    @Override
    public boolean isRunning() {
        return lane.isBusy();
    }

    public boolean isFindingRules() {
        return isRunning() && task.equals(FINDING_RULES);
    }

    @Override
    public String task() {
        return task;
    }

    @Override
    public String progress() {
        return progress;
    }

    @Override
    public String ending() {
        return ending;
    }

    /** Reports a win as soon as there is one, and each shorter one as it comes. */
    public void solve() {
        begin(fixture -> run(
                SOLVING,
                (solver, reporter) -> {
                    Solution best = solver.solveBest(fixture);
                    return new Result(SearchFacts.of(best), best.limit());
                },
                () -> finish("")));
    }

    /** Reports the shortcuts and the claims, and then looks for the other ways to win. */
    public void findShortcuts() {
        begin(fixture -> run(
                "Looking for shortcuts…",
                (solver, reporter) -> audited(solver.audit(fixture), fixture),
                () -> run(
                        "Looking for every way to win…",
                        (solver, reporter) -> audited(solver.auditWithWays(fixture.withIntent(Intent.NONE)), fixture),
                        () -> finish(""))));
    }

    public void checkClaims() {
        begin(fixture -> check(fixture, fixture.intent().claims(), "Checking the claims…"));
    }

    /** Finds out which turning points of the expected route every win needs. */
    public void checkTurningPoints() {
        begin(fixture -> check(
                fixture,
                reviews.current().map(LevelReview::turningPoints).orElse(List.of()).stream()
                        .map(TurningPoint::claim)
                        .toList(),
                "Checking the turning points…"));
    }

    public void findPossibleRules() {
        begin(fixture -> run(
                FINDING_RULES,
                (solver, reporter) -> {
                    // A search tells what it found only at its end, so a shorter one goes first.
                    PossibleRules possible =
                            solver.withMaxStates(STATES_FOR_FIRST_RULES).possibleRules(fixture);
                    if (possible.limit().equals(Optional.of(Solution.Limit.STATES))) {
                        reporter.report(SearchFacts.of(possible));
                        possible = solver.possibleRules(fixture);
                    }
                    return new Result(SearchFacts.of(possible), possible.limit());
                },
                () -> finish("")));
    }

    public void cancel() {
        finish("Cancelled" + (progress.isEmpty() ? "" : " after " + progress) + ".");
    }

    /** A small search of each comes first, so that one hard claim does not hold back the answers to the others. */
    private void check(Fixture fixture, List<Claim> claims, String name) {
        SearchFacts before = reviews.facts();
        run(
                name,
                (solver, reporter) -> {
                    List<Claim> open = new ArrayList<>();
                    for (Claim claim : claims.stream()
                            .limit(Limits.CLAIMS)
                            .filter(before::isOpen)
                            .toList()) {
                        SearchFacts found = SearchServices.checkClaims(
                                fixture, List.of(claim), solver.withMaxStates(STATES_AT_FIRST)::checkClaims);
                        reporter.report(found);
                        if (found.isOpen(claim)) {
                            open.add(claim);
                        }
                    }
                    List<ClaimResult> results = solver.checkClaims(SearchServices.asking(fixture, open));
                    return new Result(
                            SearchFacts.of(results),
                            results.stream()
                                    .flatMap(result -> result.limit().stream())
                                    .findFirst());
                },
                () -> finish(""));
    }

    private void begin(Consumer<Fixture> search) {
        Fixture fixture = document.now().fixture();
        level = fixture.level();
        ending = "";
        task = "Checking the level…";
        progress = "";
        lane.run(
                () -> SearchServices.whyUnplayable(fixture),
                fault -> fault.ifPresentOrElse(
                        problem -> finish("The level cannot be played: " + problem.message()),
                        () -> search.accept(fixture)));
        changed.fire();
    }

    /** Goes on with {@code next} only if the search settled its question. */
    private void run(String name, BiFunction<Solver, Reporter, Result> search, Runnable next) {
        task = name;
        progress = "";
        Reporter reporter = new Reporter(document.now().key(), document.now().level());
        newest = reporter;
        lane.run(() -> solvers.large(STAGE, solver -> search.apply(solver.withWatcher(reporter), reporter)), result -> {
            reviews.learn(reporter.key, reporter.searched, result.facts);
            result.limit.ifPresentOrElse(
                    limit -> finish(name.replace("…", " ended early: ") + SearchText.stoppedBy(limit) + "."), next);
        });
        changed.fire();
    }

    /** Brings one search's news to the UI thread, for as long as that search is the one running. */
    private final class Reporter implements Solver.Watcher {
        private final int key;
        private final Level searched;
        private long earlier;
        private long latest;

        Reporter(int key, Level searched) {
            this.key = key;
            this.searched = searched;
        }

        @Override
        public void progress(long states, int ruledOut) {
            // One task runs many searches. Only in Solve is what they rule out true of every win.
            earlier += states < latest ? latest : 0;
            latest = states;
            long all = earlier + states;
            tell(() -> progress = SearchText.progress(all, task.equals(SOLVING) ? ruledOut : 0));
        }

        @Override
        public void found(Route win) {
            report(SearchFacts.ofWin(win, 0));
        }

        void report(SearchFacts found) {
            tell(() -> reviews.learn(key, searched, found));
        }

        private void tell(Runnable news) {
            workers.onUi(() -> {
                if (isRunning() && equals(newest)) {
                    news.run();
                    changed.fire();
                }
            });
        }
    }

    private void finish(String why) {
        lane.cancel();
        ending = why;
        changed.fire();
    }

    private static Result audited(Audit audit, Fixture fixture) {
        return new Result(SearchFacts.of(audit, fixture), audit.limit());
    }
}
