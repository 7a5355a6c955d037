package dev.miau.editor.model.compare;

import dev.miau.editor.compare.Change;
import dev.miau.editor.compare.Conflict;
import dev.miau.editor.compare.LevelDiff;
import dev.miau.editor.compare.Side;
import dev.miau.editor.compare.UnmergeableException;
import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Thing;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The merge conflicts of the open world: which levels have any, and both sides of those on show. */
public final class Conflicts {
    /** A thing as one side has it, in the cells of the level on show. */
    public record Mark(Side side, Thing thing) {}

    private record Found(int key, List<Conflict> conflicts, List<Mark> marks, List<Integer> levels) {}

    private final Document document;
    private final Workers.Lane settler;
    private final Signal changed = new Signal();
    private final Signal arrived = new Signal();
    private Found found = new Found(0, List.of(), List.of(), List.of());
    private @Nullable Snapshot asked;

    public Conflicts(Document document, Workers workers) {
        this.document = document;
        Workers.Lane lane = workers.lane("conflicts");
        settler = workers.lane("settle");
        document.changed().listen(() -> {
            Snapshot now = document.now();
            if (asked == null || !Identity.same(asked.world(), now.world()) || asked.index() != now.index()) {
                asked = now;
                lane.runAfter(found.levels.isEmpty() ? Workers.pauseFor(now.level()) : 0, () -> find(now), this::take);
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    /** Fires when a world that had no conflict has some, as on opening it or after a pull. */
    public Signal arrived() {
        return arrived;
    }

    /** Returns those of the level on show, in the order of its problems. */
    public List<Conflict> shown() {
        return found.key == document.now().key() ? found.conflicts : List.of();
    }

    public List<Mark> marks() {
        return found.key == document.now().key() ? found.marks : List.of();
    }

    /** Counts the levels besides the one on show that have a conflict. */
    public int elsewhere() {
        return found.levels.size() - (found.levels.contains(document.now().key()) ? 1 : 0);
    }

    /** Shows the next level that has one. */
    public void showNext() {
        Set<Integer> keys = Set.copyOf(found.levels);
        document.look(now -> IntStream.rangeClosed(1, now.keys().size())
                .map(ahead -> (now.index() + ahead) % now.keys().size())
                .filter(place -> keys.contains(now.keys().get(place)))
                .mapToObj(now::showing)
                .findFirst()
                .orElse(now));
    }

    /** With no side it takes the changes of both. */
    public void settle(BoundLevel level, Conflict conflict, @Nullable Side side) {
        level.fixture()
                .ifPresent(seen -> FixtureEdit.run(
                        level,
                        seen,
                        "Take " + (side == null ? "both" : side),
                        settler,
                        // A second click may come before the first has shown.
                        () -> !Conflict.of(seen).contains(conflict)
                                ? Optional.of(seen)
                                : side == null ? Optional.of(conflict.takeBoth(seen)) : conflict.settle(seen, side)));
    }

    private void take(Found next) {
        Found last = found;
        found = next;
        if (!last.levels.isEmpty() || !next.levels.isEmpty()) {
            changed.fire();
        }
        if (!next.levels.isEmpty() && Collections.disjoint(Set.copyOf(last.levels), next.levels)) {
            arrived.fire();
        }
    }

    private static Found find(Snapshot now) {
        List<Integer> levels = IntStream.range(0, now.keys().size())
                .filter(place -> !now.world()
                        .fixtures()
                        .get(place)
                        .extras()
                        .mergeConflicts()
                        .isEmpty())
                .mapToObj(now.keys()::get)
                .toList();
        List<Conflict> conflicts = Conflict.of(now.fixture());
        return new Found(
                now.key(),
                conflicts,
                conflicts.stream()
                        .flatMap(conflict -> marks(conflict, now.fixture()))
                        .toList(),
                levels);
    }

    private static Stream<Mark> marks(Conflict conflict, Fixture shown) {
        LevelDiff diff;
        try {
            diff = conflict.level(Side.THEIRS)
                    .map(theirs -> LevelDiff.of(theirs, shown))
                    .orElse(null);
        } catch (UnmergeableException editedByHand) {
            return Stream.empty();
        }
        if (diff == null) {
            return Stream.of(Side.values())
                    .flatMap(side -> conflict.thing(side).stream().map(thing -> new Mark(side, thing)));
        }
        return diff.changes().stream()
                .filter(Change.Things.class::isInstance)
                .map(Change.Things.class::cast)
                .flatMap(change -> Stream.concat(
                        change.after().stream().map(thing -> new Mark(Side.OURS, thing)),
                        change.before().stream()
                                .map(thing -> new Mark(Side.THEIRS, thing.withCell(diff.place(thing.cell()))))));
    }
}
