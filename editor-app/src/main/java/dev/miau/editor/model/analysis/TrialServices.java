package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.repair.Edit;
import dev.miau.engine.repair.Effect;
import dev.miau.engine.repair.Role;
import dev.miau.engine.repair.Shortcut;
import dev.miau.engine.repair.Trials;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The trials of edits to the level on show: which of them the author is looking at, and what that puts on the board. */
public final class TrialServices {
    private static final int PAUSE_MILLIS = 250;
    private static final int TIMES_HEAVIER_THAN_A_CHECK = 8;
    private static final Duration LONGEST = Duration.ofMinutes(1);
    private static final int MOST_CELLS = 64 * 64;

    /** The parts of the Solver tab. The last two follow each edit for as long as they show. */
    public enum View {
        FINDINGS,
        FIXES,
        ROLES,
        EFFECTS
    }

    /** What Try an edit puts in each cell, and whether that replaces what is there. */
    public record Brush(Stamp stamp, boolean replaces) {}

    private final Document document;
    private final SearchRunner solvers;
    private final LevelReviews reviews;
    private final FixFinder fixes;
    private final RoleFinder roles;
    private final TrialTask<Map<Cell, Effect>> effects;
    private final Workers.Lane tracer;
    private final Signal changed = new Signal();
    private View view = View.FINDINGS;
    private Brush brush = new Brush(Stamp.object("WALL"), false);
    private @Nullable Fix pointedFix;
    private @Nullable Thing pointedGuard;
    private @Nullable RouteTimeline guarded;

    TrialServices(Document document, Workers workers, SearchRunner solvers, LevelReviews reviews) {
        this.document = document;
        this.solvers = solvers;
        this.reviews = reviews;
        fixes = new FixFinder(document, workers, solvers, reviews);
        roles = new RoleFinder(document, workers, solvers, reviews);
        effects = new TrialTask<>(
                document,
                workers,
                "effects",
                found -> Phrases.number(
                                found.values().stream().filter(Effect::proven).count()) + " of "
                        + Phrases.count(cells(document.now().level()), "cell") + " settled",
                found -> found.values().stream().filter(Effect::proven).count()
                        == cells(document.now().level()));
        tracer = workers.lane("trace");
        tasks().forEach(task -> task.changed().listen(changed::fire));
        document.changed()
                .listen(() -> follow(PAUSE_MILLIS
                        + TIMES_HEAVIER_THAN_A_CHECK
                                * Workers.pauseFor(document.now().level())));
    }

    /** Fires for any news of any trial. */
    public Signal changed() {
        return changed;
    }

    public View view() {
        return view;
    }

    public FixFinder fixes() {
        return fixes;
    }

    public RoleFinder roles() {
        return roles;
    }

    public TrialTask<Map<Cell, Effect>> effects() {
        return effects;
    }

    public Brush brush() {
        return brush;
    }

    public boolean isRunning() {
        return tasks().anyMatch(TrialTask::isRunning);
    }

    public void cancel() {
        tasks().forEach(task -> task.stop("Cancelled. What had been found is kept."));
    }

    /** Starts the trial on show afresh. */
    public void restart() {
        (view == View.ROLES ? roles.task() : effects).clear();
        follow(0);
    }

    public void show(View next) {
        if (next != view) {
            roles.discardSimpler();
            // What was cut short starts again when it next shows.
            Stream.of(roles.task(), effects).filter(task -> !task.isFinished()).forEach(TrialTask::clear);
            view = next;
            pointedFix = null;
            pointAt((Thing) null);
            follow(0);
            changed.fire();
        }
    }

    public void use(Brush next) {
        if (!next.equals(brush)) {
            brush = next;
            effects.clear();
            follow(0);
        }
    }

    /** With null it points at none. */
    public void pointAt(@Nullable Fix fix) {
        pointedFix = fix;
        changed.fire();
    }

    /** Draws the shortcut that a thing guards against, if it is a guard. */
    public void pointAt(@Nullable Thing thing) {
        if (Objects.equals(thing, pointedGuard)) {
            return;
        }
        Shortcut shortcut = thing == null
                ? null
                : roles.task()
                        .result()
                        .map(report -> report.roles().get(thing))
                        .map(Role::shortcut)
                        .orElse(null);
        pointedGuard = shortcut == null ? null : thing;
        guarded = null;
        tracer.cancel();
        if (shortcut != null) {
            Level level = document.now().level();
            tracer.run(
                    () -> new RouteTimeline(
                            level.withThings(level.things().stream()
                                    .filter(other -> !other.equals(thing))
                                    .toList()),
                            shortcut.route(),
                            false),
                    timeline -> {
                        guarded = timeline;
                        changed.fire();
                    });
        }
        changed.fire();
    }

    /** Returns the edit to draw as a ghost: the fix that is pointed at, or what Simplify would do. */
    public Optional<Edit> ghost() {
        return switch (view) {
            case FIXES ->
                fixes.task()
                        .result()
                        .filter(found -> pointedFix != null && found.fixes().contains(pointedFix))
                        .map(any -> Objects.requireNonNull(pointedFix).repair().edit());
            case ROLES ->
                roles.simplifying()
                        .result()
                        .map(simpler -> simpler.simplification().edit())
                        .filter(edit -> !edit.isEmpty());
            case FINDINGS, EFFECTS -> Optional.empty();
        };
    }

    /** Returns the shortcut that opens without the guard that is pointed at. */
    public Optional<RouteTimeline> guarded() {
        return Optional.ofNullable(guarded);
    }

    private Stream<TrialTask<?>> tasks() {
        return Stream.of(fixes.task(), roles.task(), roles.simplifying(), effects);
    }

    private void follow(long pause) {
        if (view == View.ROLES && !roles.task().isAboutLevel()) {
            pointAt((Thing) null);
            roles.judge(pause);
        } else if (view == View.EFFECTS && !effects.isAboutLevel()) {
            tryEverywhere(pause);
        }
    }

    private void tryEverywhere(long pause) {
        Brush tried = brush;
        List<Route> known = reviews.routes();
        effects.start(pause, "Trying each cell…", (fixture, soFar) -> {
            if (cells(fixture.level()) > MOST_CELLS) {
                throw new TrialTask.Refusal("The limit for this is " + Phrases.count(MOST_CELLS, "cell") + " a level.");
            }
            return solvers.many(
                    fixture.level(),
                    LONGEST,
                    solver -> new Trials(fixture, solver)
                            .knowing(known)
                            .effects(tried.stamp.kind(), tried.stamp.name(), tried.replaces, soFar));
        });
    }

    private static int cells(Level level) {
        return level.width() * level.height();
    }
}
