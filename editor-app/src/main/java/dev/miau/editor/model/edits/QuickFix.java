package dev.miau.editor.model.edits;

import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.position.Area;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An edit that mends a problem.
 *
 * @param name what it does, for its button and for the history
 * @param edit the change
 */
public record QuickFix(String name, UnaryOperator<Snapshot> edit) {
    /** Returns the fixes that are plain enough to offer. */
    public static List<QuickFix> of(Problem problem) {
        return Stream.concat(
                        mending(problem).stream(),
                        problem
                                .acceptance()
                                .map(warning -> new QuickFix("It is meant", it -> IntentEdits.accept(it, warning)))
                                .stream())
                .toList();
    }

    private static List<QuickFix> mending(Problem problem) {
        Thing thing = problem.thing().orElse(null);
        return switch (problem.kind()) {
            case FRAIL_NOT_DECLARED ->
                List.of(new QuickFix("Declare FRAIL", it -> MechanicEdits.declareFrail(it, true)));
            case DUPLICATE_ID ->
                thing == null
                        ? List.of()
                        : List.of(new QuickFix(
                                "Give a new id",
                                it -> ThingEdits.change(
                                        it,
                                        thing,
                                        thing.withId(new Ids(it.level().things()).next(thing.kind(), thing.name())))));
            case DUPLICATE_LEVEL_ID ->
                List.of(new QuickFix(
                        "Give a new id",
                        it -> WorldEdits.changeId(
                                it, WorldEdits.freeId(it, it.fixture().id()))));
            case ID_MISMATCH ->
                List.of(new QuickFix(
                        "Use the fixture's id",
                        it -> WorldEdits.changeId(it, it.fixture().id())));
            case OFF_GRID ->
                thing == null
                        ? List.of()
                        : List.of(
                                new QuickFix(
                                        "Move onto the grid",
                                        it -> ThingEdits.change(
                                                it,
                                                thing,
                                                thing.withCell(
                                                        Area.of(it.level()).clamp(thing.cell())))),
                                remove(thing));
            case BAD_NAME ->
                thing == null
                        ? List.of()
                        : Words.isWellSpelled(thing.name())
                                ? List.of(
                                        new QuickFix(
                                                "Make it a word",
                                                it -> ThingEdits.change(
                                                        it,
                                                        thing,
                                                        new Thing(
                                                                thing.id(),
                                                                Thing.Kind.WORD,
                                                                thing.name(),
                                                                thing.cell(),
                                                                thing.extras()))),
                                        remove(thing))
                                : List.of(remove(thing));
            case DOUBLED_THING ->
                thing == null
                        ? List.of()
                        : List.of(new QuickFix("Keep one in each cell", it -> withoutDoubles(it, thing)));
            case BAD_ROUTE_LETTER -> List.of(new QuickFix("Clear the route", WorldEdits::clearRoute));
            case BAD_MECHANIC -> List.of(new QuickFix("Remove the mechanic", QuickFix::removeBadMechanics));
            default -> List.of();
        };
    }

    private static QuickFix remove(Thing thing) {
        return new QuickFix("Remove it", it -> ThingEdits.change(it, thing, null));
    }

    private static Snapshot withoutDoubles(Snapshot snapshot, Thing like) {
        Set<Cell> taken = new HashSet<>();
        return snapshot.withLevel(snapshot.level()
                .withThings(snapshot.level().things().stream()
                        .filter(thing -> thing.kind() != like.kind()
                                || !thing.name().equals(like.name())
                                || taken.add(thing.cell()))
                        .toList()));
    }

    private static Snapshot removeBadMechanics(Snapshot snapshot) {
        Level level = snapshot.level();
        return snapshot.withLevel(
                level.withMechanics(level.frail().map(List::<Mechanic>of).orElse(List.of())));
    }
}
