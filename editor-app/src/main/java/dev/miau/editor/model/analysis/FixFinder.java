package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.text.RepairText;
import dev.miau.engine.level.Route;
import dev.miau.engine.repair.Repair;
import dev.miau.engine.repair.Repairs;
import dev.miau.engine.repair.Shortcut;
import dev.miau.engine.repair.Trials;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Suggests fixes for the level on show, and applies one. */
public final class FixFinder {
    private static final Duration LONGEST = Duration.ofMinutes(1);

    /** What has been found so far. */
    public record Found(Repairs repairs, List<Fix> fixes) {}

    private final Document document;
    private final SearchRunner solvers;
    private final LevelReviews reviews;
    private final TrialTask<Found> task;
    private List<Shortcut> reported = List.of();
    private @Nullable Fix applied;

    FixFinder(Document document, Workers workers, SearchRunner solvers, LevelReviews reviews) {
        this.document = document;
        this.solvers = solvers;
        this.reviews = reviews;
        task = new TrialTask<>(
                document,
                workers,
                "fixes",
                found -> found.repairs.need() == Repairs.Need.UNKNOWN
                        ? "Looking for a shortcut to close"
                        : RepairText.tried(found.repairs.tried()));
        task.changed().listen(this::reportShortcuts);
    }

    public TrialTask<Found> task() {
        return task;
    }

    /** Returns the fix that made the level what it is now, if one did. */
    public Optional<Fix> applied() {
        return Optional.ofNullable(applied)
                .filter(fix -> Identity.same(fix.fixed().level(), document.now().level())
                        && fix.fixed()
                                .expected()
                                .equals(document.now().fixture().expected())
                        && fix.fixed()
                                .intent()
                                .claims()
                                .equals(document.now().fixture().intent().claims()));
    }

    public void suggest() {
        List<Route> known = reviews.routes();
        applied = null;
        reported = List.of();
        task.start(
                0,
                "Looking for fixes…",
                (fixture, soFar) -> solvers.large(LONGEST, solver -> {
                    Map<Repair, Fix> ready = new HashMap<>();
                    Function<Repairs, Found> prepare = repairs -> new Found(
                            repairs,
                            repairs.found().stream()
                                    .map(repair -> ready.computeIfAbsent(
                                            repair, any -> Fix.of(repair, fixture, repairs.shortcuts())))
                                    .toList());
                    return prepare.apply(new Trials(fixture, solver)
                            .knowing(known)
                            .repair(repairs -> soFar.accept(prepare.apply(repairs))));
                }));
    }

    /** Makes one step of the history, unless the level has changed since the fix was found. */
    public void apply(Fix fix) {
        if (task.result().isPresent()
                && document.edit(
                        "Apply a fix",
                        now -> now.withFixture(now.fixture()
                                .withLevel(fix.fixed().level())
                                .withExpected(fix.fixed().expected())))) {
            applied = fix;
            reviews.learn(document.now().key(), fix.fixed().level(), fix.facts());
            task.changed().fire();
        }
    }

    /** The search may find a shortcut that no other has. */
    private void reportShortcuts() {
        List<Shortcut> shortcuts =
                task.result().map(found -> found.repairs.shortcuts()).orElse(reported);
        if (!shortcuts.equals(reported)) {
            reported = shortcuts;
            reviews.learn(
                    document.now().key(),
                    document.now().level(),
                    shortcuts.stream()
                            .map(it -> it.claim() == null
                                    ? SearchFacts.ofWin(it.route(), 0)
                                    : SearchFacts.ofClaim(it.claim(), it.route()))
                            .reduce(SearchFacts.NONE, SearchFacts::plus));
        }
    }
}
