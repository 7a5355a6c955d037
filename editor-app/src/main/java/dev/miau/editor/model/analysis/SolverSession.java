package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Solve and Find shortcuts: long searches of the level on show. An edit to it ends them, and drops what they found. */
public final class SolverSession {

    private static final Duration STAGE = Duration.ofMinutes(1);

    private record Solved(Solution solution, SolverReport report) {}

    private record Audited(boolean complete, SolverReport report) {}

    private final Document document;
    private final Workers workers;
    private final SearchRunner solvers;
    private final ShortestWinFinder shortestWins;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private @Nullable Level level;
    private @Nullable String expectedRoute;
    private SolverReport report = SolverReport.NONE;
    private @Nullable Reporter newest;
    private String task = "";
    private String progress = "";

    SolverSession(Document document, Workers workers, SearchRunner solvers, ShortestWinFinder shortestWins) {
        this.solvers = solvers;
        this.document = document;
        this.workers = workers;
        this.shortestWins = shortestWins;
        lane = workers.lane("solve");
        document.memory().ranShort().listen(() -> {
            if (isRunning()) {
                finish(new SolverReport("The search was stopped, since memory ran short.", report.findings()));
            }
        });
        document.changed().listen(() -> {
            if (level != null && !Identity.same(level, document.now().level())) {
                level = null;
                finish(SolverReport.NONE);
            } else if (level != null
                    && !Objects.equals(
                            expectedRoute, document.now().fixture().expected().route())) {
                expectedRoute = document.now().fixture().expected().route();
                finish(new SolverReport("expectedRoute has changed since this search.", report.findings()));
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    public boolean isRunning() {
        return lane.isBusy();
    }

    /** Returns what the running search is looking for. */
    public String task() {
        return task;
    }

    public String progress() {
        return progress;
    }

    public SolverReport report() {
        return report;
    }

    /** Shows a win as soon as there is one, and each shorter one as it comes. */
    public void solve() {
        begin(fixture ->
                run("Looking for the shortest win…", solver -> solved(solver.solveBest(fixture), fixture), best -> {
                    if (best.solution().result() != Solution.Result.UNKNOWN) {
                        shortestWins.learn(best.solution());
                    }
                    finish(orEarlier(best.report()));
                }));
    }

    /** Shows the shortcuts, and then looks for the other ways to win. */
    public void findShortcuts() {
        begin(fixture -> run("Looking for shortcuts…", solver -> audited(solver.audit(fixture), fixture), first -> {
            report = orEarlier(first.report());
            if (!first.complete()) {
                finish(report);
                return;
            }
            run(
                    "Looking for every way to win…",
                    solver -> SolverReport.of(solver.auditWithWays(fixture), fixture),
                    all -> finish(orEarlier(all)));
        }));
    }

    public void cancel() {
        finish(new SolverReport(
                ("Cancelled" + (progress.isEmpty() ? "" : " after " + progress) + ". " + report.summary()).strip(),
                report.findings()));
    }

    /** A win that was hard to find is not thrown away by a search that finds none. */
    private SolverReport orEarlier(SolverReport next) {
        return next.findings().isEmpty() ? new SolverReport(next.summary(), report.findings()) : next;
    }

    private void begin(Consumer<Fixture> search) {
        Snapshot now = document.now();
        level = now.level();
        expectedRoute = now.fixture().expected().route();
        report = new SolverReport("", report.findings());
        run(
                "Checking the level…",
                solver -> new Checker(now.world()).inspect(now.fixture()).whyUnplayable(),
                fault -> {
                    if (fault.isPresent()) {
                        finish(new SolverReport(
                                "The level cannot be played: " + fault.get().message(), List.of()));
                    } else {
                        search.accept(now.fixture());
                    }
                });
    }

    private <T> void run(String name, Function<Solver, T> search, Consumer<T> then) {
        task = name;
        progress = "";
        Reporter reporter = new Reporter(document.now().fixture());
        newest = reporter;
        lane.run(() -> solvers.large(STAGE, solver -> search.apply(solver.withWatcher(reporter))), then);
        changed.fire();
    }

    /** Brings one search's news to the UI thread, for as long as that search is the one running. */
    private final class Reporter implements Solver.Watcher {
        private final Fixture fixture;

        Reporter(Fixture fixture) {
            this.fixture = fixture;
        }

        @Override
        public void progress(long states, int ruledOut) {
            tell(() -> progress = SearchText.progress(states, ruledOut));
        }

        @Override
        public void found(Route win) {
            SolverReport soFar = SolverReport.soFar(win, fixture);
            tell(() -> report = soFar);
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

    private void finish(SolverReport last) {
        lane.cancel();
        report = last;
        changed.fire();
    }

    private static Solved solved(Solution solution, Fixture fixture) {
        return new Solved(solution, SolverReport.of(solution, fixture));
    }

    private static Audited audited(Audit audit, Fixture fixture) {
        return new Audited(audit.limit().isEmpty(), SolverReport.of(audit, fixture));
    }
}
