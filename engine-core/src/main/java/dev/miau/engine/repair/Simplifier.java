package dev.miau.engine.repair;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Removes things and trims margins. Two things can each be idle because the other is there, so every change is proven together with
 * all before it.
 */
final class Simplifier {
    private static final long MOST_WORK = 256 * TrialRun.LEAST_WORK;

    private final Judge judge;
    private final Level level;
    private final Irrelevance irrelevance;
    private final TrialRun run;
    private final Set<Thing> left;
    private Edit done = Edit.NONE;
    private boolean complete = true;

    Simplifier(Fixture fixture, List<Route> known, Collection<Thing> spare, TrialRun run) {
        judge = new Judge(fixture, List.of(), known);
        level = fixture.level();
        irrelevance = new Irrelevance(fixture);
        this.run = run;
        Set<Thing> asked = Set.copyOf(spare);
        left = level.things().stream()
                .filter(asked::contains)
                // Words go first and neighbours together, so that a sentence goes whole and a wall in runs.
                .sorted(Comparator.comparing((Thing thing) -> !thing.isWord())
                        .thenComparing(Thing::cell)
                        .thenComparing(Thing::id))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    Simplification find() {
        Proof.tolerateLevel(judge, run);
        // A border of walls can go with its row, where it could not go and leave the row.
        trimMargins();
        remove(List.copyOf(left));
        trimMargins();
        return new Simplification(done, complete, judge.isLenient());
    }

    /** Halves the list until a part can go. */
    private void remove(List<Thing> things) {
        if (!things.isEmpty() && !make(things, List.of()) && things.size() > 1 && run.goesOn()) {
            remove(things.subList(0, things.size() / 2));
            remove(things.subList(things.size() / 2, things.size()));
        }
    }

    private void trimMargins() {
        for (boolean isRow : List.of(true, false)) {
            int size = isRow ? level.height() : level.width();
            for (int line = 0; line < size && trim(new Step.Trim(isRow, line), size); ) {
                line++;
            }
            for (int line = size - 1; line >= 0 && trim(new Step.Trim(isRow, line), size); ) {
                line--;
            }
        }
    }

    /** Returns whether the line is gone. */
    private boolean trim(Step.Trim line, int size) {
        List<Integer> trimmed = line.isRow() ? done.rows() : done.columns();
        Set<Thing> gone = Set.copyOf(done.taken());
        List<Thing> inside = level.things().stream()
                .filter(thing -> line.covers(thing.cell()) && !gone.contains(thing))
                .toList();
        return trimmed.contains(line.index())
                || (trimmed.size() + 1 < size && left.containsAll(inside) && make(inside, List.of(line)));
    }

    private boolean make(List<Thing> things, List<Step.Trim> lines) {
        Edit edit = done.plus(things.stream().map(Step.Remove::new).toList()).plus(lines);
        if (!judge.keepsRoutes(edit)
                || judge.openShortcut(edit) != null
                || !(irrelevance.isProven(edit) || isProven(edit))) {
            return false;
        }
        done = edit;
        things.forEach(left::remove);
        return true;
    }

    private boolean isProven(Edit edit) {
        Proof proof = new Proof(edit, judge);
        // One shortcut hides those that are longer, and so the guards against them.
        if (judge.isLenient() || proof.findsNewShortcut(run, MOST_WORK) || judge.isLenient()) {
            return false;
        }
        complete &= proof.isComplete();
        return proof.isComplete();
    }
}
