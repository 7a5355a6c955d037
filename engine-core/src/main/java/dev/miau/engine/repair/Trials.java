package dev.miau.engine.repair;

import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.Solver;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Tries edits on one level, and says what comes of them. It is immutable, and any number of threads may use one.
 *
 * <pre>{@code
 * Repairs repairs = new Trials(fixture, new Solver()).repair(soFar -> {});
 * Fixture mended = repairs.found().get(0).edit().applyTo(fixture);
 * }</pre>
 *
 * <p>Each call has the solver's time, and each of its many searches has the solver's other limits. A watcher is told what is known so far,
 * about ten times a second, on the calling thread. A call throws {@link CancellationException} soon after its thread is interrupted.
 */
public final class Trials {
    private final Fixture fixture;
    private final Solver solver;
    private final List<Route> known;

    /**
     * Prepares to try edits within a solver's limits.
     *
     * @throws IllegalArgumentException if the level cannot be played, or its expected route has a letter that is no move
     */
    public Trials(Fixture fixture, Solver solver) {
        this(fixture, solver, List.of());
        new Checker(World.of(List.of(fixture))).inspect(fixture).whyUnplayable().ifPresent(fault -> {
            throw new IllegalArgumentException(fixture.id() + ": " + fault.message());
        });
    }

    private Trials(Fixture fixture, Solver solver, List<Route> known) {
        this.fixture = fixture;
        this.solver = solver;
        this.known = known;
    }

    /** Returns these trials with routes to replay before any search, such as the shortcuts that an audit found. Any route will do. */
    public Trials knowing(List<Route> routes) {
        return new Trials(fixture, solver, List.copyOf(routes));
    }

    /** Returns whether the expected route wins on its last move, with none rejected. {@link #roles} and {@link #simplify} need that. */
    public boolean hasWinningRoute() {
        return Judge.wins(fixture);
    }

    /** Looks for edits of one step, or else of two, after which the expected route still wins and the audit finds nothing. */
    public Repairs repair(Consumer<Repairs> watcher) {
        if (hasWinningRoute()) {
            return new RepairSearch(fixture, known, new TrialRun(solver), watcher).find();
        }
        Audit audit = solver.audit(fixture);
        Repairs.Need need = audit.hasShortcut() || audit.refutesClaim()
                ? Repairs.Need.ROUTE
                : audit.limit().isPresent() ? Repairs.Need.UNKNOWN : Repairs.Need.NONE;
        return new Repairs(
                need,
                false,
                List.of(),
                List.of(),
                new Repairs.Tried(0, 0, 0, 0),
                need == Repairs.Need.UNKNOWN ? audit.limit().orElseThrow() : null);
    }

    /**
     * Says what each thing is for, in the level's order. A shortcut that the level has already makes nothing a guard.
     *
     * @throws IllegalStateException unless it {@link #hasWinningRoute}
     */
    public Map<Thing, Role> roles(Consumer<Map<Thing, Role>> watcher) {
        requireWinningRoute();
        return new RoleSearch(fixture, known, new TrialRun(solver), watcher).find();
    }

    /**
     * Removes as many of these things as it can prove harmless together, and trims the margins that are then empty and of no use.
     *
     * @throws IllegalStateException unless it {@link #hasWinningRoute}
     */
    public Simplification simplify(Collection<Thing> spare) {
        requireWinningRoute();
        return new Simplifier(fixture, known, spare, new TrialRun(solver)).find();
    }

    /**
     * Says for each cell what one more object or word would do there. A cell is missing if the time ran out before its turn.
     *
     * @param replace whether it takes the place of whatever else is in the cell
     */
    public Map<Cell, Effect> effects(
            Thing.Kind kind, String name, boolean replace, Consumer<Map<Cell, Effect>> watcher) {
        return new EffectSearch(
                        fixture,
                        new Thing("", kind, name, new Cell(0, 0)),
                        replace,
                        known,
                        new TrialRun(solver),
                        watcher)
                .find();
    }

    private void requireWinningRoute() {
        if (!hasWinningRoute()) {
            throw new IllegalStateException(fixture.id() + " has no expectedRoute that wins");
        }
    }
}
