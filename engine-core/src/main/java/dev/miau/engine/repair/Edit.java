package dev.miau.engine.repair;

import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change to one level, which {@link Trials} has tried. Its cells, rows and columns are those of the level as it is, before anything is
 * trimmed. Immutable.
 */
public final class Edit {
    static final Edit NONE = new Edit(List.of());

    private final List<Step> steps;

    Edit(List<Step> steps) {
        this.steps = steps;
    }

    /** Returns whether it changes nothing. */
    public boolean isEmpty() {
        return steps.isEmpty();
    }

    /** Returns the things that it removes or moves, as they stand now. Those that go with a row or column may not be among them. */
    public List<Thing> taken() {
        return steps.stream().flatMap(step -> step.taken().stream()).toList();
    }

    /** Returns the things that it adds or moves, as they will stand. One that is moved keeps its id, and a new one has an empty id. */
    public List<Thing> placed() {
        return steps.stream().flatMap(step -> step.placed().stream()).toList();
    }

    /** Returns the rows that it trims, in order. */
    public List<Integer> rows() {
        return lines(true);
    }

    /** Returns the columns that it trims, in order. */
    public List<Integer> columns() {
        return lines(false);
    }

    /** Returns the fixture that it was found for with the change made, and with all that follows from the route derived afresh. */
    public Fixture applyTo(Fixture fixture) {
        Fixture changed = fixture.withLevel(levelOf(fixture));
        String route = fixture.expected().route();
        return route == null ? changed : Recording.keep(changed, Route.parse(route));
    }

    /** Returns it in an author's words, such as {@code move DRIFT IS FRAIL to 0,6}. */
    @Override
    public String toString() {
        return steps.stream()
                .sorted(Comparator.comparing(step -> step instanceof Step.Trim))
                .map(Step::text)
                .collect(Collectors.joining(", and "));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Edit edit && steps.equals(edit.steps);
    }

    @Override
    public int hashCode() {
        return steps.hashCode();
    }

    List<Step> steps() {
        return steps;
    }

    Edit plus(List<? extends Step> more) {
        return new Edit(Stream.<Step>concat(steps.stream(), more.stream()).toList());
    }

    /** Returns where a cell is once the rows and columns are trimmed, or null if it goes with them. */
    @Nullable
    Cell afterTrims(Cell cell) {
        int dx = 0;
        int dy = 0;
        for (Step step : steps) {
            if (step instanceof Step.Trim trim) {
                if (trim.covers(cell)) {
                    return null;
                }
                dx -= !trim.isRow() && trim.index() < cell.x() ? 1 : 0;
                dy -= trim.isRow() && trim.index() < cell.y() ? 1 : 0;
            }
        }
        return cell.plus(dx, dy);
    }

    /** Things keep their order, so that the diff is small. */
    Level levelOf(Fixture fixture) {
        Level level = fixture.level();
        Map<String, Thing> kept = new LinkedHashMap<>();
        level.things().forEach(thing -> kept.put(thing.id(), thing));
        Ids ids = freshIds(fixture);
        for (Step step : steps) {
            if (step instanceof Step.Remove remove) {
                kept.remove(remove.thing().id());
            }
            for (Thing thing : step.placed()) {
                Thing named = step instanceof Step.Add ? thing.withId(ids.next(thing.kind(), thing.name())) : thing;
                kept.put(named.id(), named);
            }
        }
        Edit trims = new Edit(steps.stream().filter(Step.Trim.class::isInstance).toList());
        List<Thing> things = new ArrayList<>();
        for (Thing thing : kept.values()) {
            Cell cell = trims.afterTrims(thing.cell());
            if (cell != null) {
                things.add(cell.equals(thing.cell()) ? thing : thing.withCell(cell));
            }
        }
        return level.withSize(level.width() - columns().size(), level.height() - rows().size())
                .withThings(things);
    }

    /** An id that a claim names is not given to a new thing. */
    private static Ids freshIds(Fixture fixture) {
        Stream<Thing> claimed = fixture.intent().claims().stream()
                .flatMap(claim -> Stream.ofNullable(claim.fields().get(Claim.Field.ID)))
                .map(id -> new Thing(id, Thing.Kind.OBJECT, "", new Cell(0, 0)));
        return new Ids(Stream.concat(fixture.level().things().stream(), claimed).toList());
    }

    private List<Integer> lines(boolean rows) {
        List<Integer> lines = new ArrayList<>();
        for (Step step : steps) {
            if (step instanceof Step.Trim trim && trim.isRow() == rows) {
                lines.add(trim.index());
            }
        }
        lines.sort(null);
        return Collections.unmodifiableList(lines);
    }
}
