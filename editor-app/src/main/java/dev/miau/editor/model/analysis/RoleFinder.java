package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.repair.Role;
import dev.miau.engine.repair.Shortcut;
import dev.miau.engine.repair.Simplification;
import dev.miau.engine.repair.Trials;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Says what each thing of the level on show is for, and what could go. */
public final class RoleFinder {
    private static final Duration LONGEST = Duration.ofMinutes(1);
    private static final int MOST_THINGS = 5_000;

    /** What Simplify would do, and the fixture with that done. */
    public record Simpler(Simplification simplification, Fixture fixture) {}

    private final Document document;
    private final SearchRunner solvers;
    private final LevelReviews reviews;
    private final TrialTask<RoleReport> task;
    private final TrialTask<Simpler> simplifying;
    private boolean simplifyNext;
    private boolean withDecoration;

    RoleFinder(Document document, Workers workers, SearchRunner solvers, LevelReviews reviews) {
        this.document = document;
        this.solvers = solvers;
        this.reviews = reviews;
        task = new TrialTask<>(
                document,
                workers,
                "roles",
                report -> Phrases.number(report.roles().size() - report.count(Role.Kind.UNKNOWN)) + " of "
                        + Phrases.count(report.roles().size(), "thing") + " settled",
                report -> report.count(Role.Kind.UNKNOWN) == 0);
        simplifying = new TrialTask<>(document, workers, "simplify", any -> "");
        task.changed().listen(() -> {
            if (simplifyNext && !task.isRunning()) {
                simplifyNext = false;
                if (task.isFinished()) {
                    simplify();
                }
            }
        });
    }

    public TrialTask<RoleReport> task() {
        return task;
    }

    public TrialTask<Simpler> simplifying() {
        return simplifying;
    }

    /** Returns whether Simplify waits for the things to be judged. */
    public boolean simplifiesNext() {
        return simplifyNext;
    }

    public void takeDecoration(boolean take) {
        withDecoration = take;
        if (simplifying.isAboutLevel()) {
            simplify();
        }
    }

    /** Takes what is known to be idle, once that is no longer being worked out. */
    public void simplify() {
        RoleReport report = task.result().orElse(null);
        simplifyNext = task.isRunning();
        if (simplifyNext || report == null) {
            simplifying.changed().fire();
            return;
        }
        List<Thing> spare = report.roles().entrySet().stream()
                .filter(it -> it.getValue().kind() == Role.Kind.IDLE
                        && (withDecoration || !it.getValue().decoration()))
                .map(Map.Entry::getKey)
                .toList();
        List<Route> known = Stream.concat(
                        reviews.routes().stream(),
                        report.roles().values().stream()
                                .flatMap(role -> Stream.ofNullable(role.shortcut()))
                                .map(Shortcut::route))
                .distinct()
                .toList();
        simplifying.start(
                0,
                "Checking what can go together…",
                (fixture, soFar) -> solvers.large(LONGEST, solver -> {
                    Simplification found =
                            new Trials(fixture, solver).knowing(known).simplify(spare);
                    return new Simpler(found, found.edit().applyTo(fixture));
                }));
    }

    public void applySimpler() {
        simplifying
                .result()
                .map(Simpler::fixture)
                .ifPresent(simpler -> document.edit(
                        "Simplify",
                        now -> now.withFixture(
                                now.fixture().withLevel(simpler.level()).withExpected(simpler.expected()))));
        discardSimpler();
    }

    public void discardSimpler() {
        simplifyNext = false;
        simplifying.clear();
        simplifying.changed().fire();
    }

    void judge(long pause) {
        List<Route> known = reviews.routes();
        task.start(
                pause,
                "Taking each thing away…",
                (fixture, soFar) -> solvers.many(fixture.level(), LONGEST, solver -> {
                    Trials trials = new Trials(fixture, solver).knowing(known);
                    if (fixture.level().things().size() > MOST_THINGS) {
                        throw new TrialTask.Refusal(
                                "The limit for this is " + Phrases.count(MOST_THINGS, "thing") + " a level.");
                    }
                    if (!trials.hasWinningRoute()) {
                        throw new TrialTask.Refusal(
                                "Things are judged by expectedRoute, and there is none that wins on its last move. Play a win, and keep it.");
                    }
                    return RoleReport.of(trials.roles(roles -> soFar.accept(RoleReport.of(roles))));
                }));
    }
}
