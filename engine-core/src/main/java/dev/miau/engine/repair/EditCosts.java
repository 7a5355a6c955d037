package dev.miau.engine.repair;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import java.util.Collections;
import java.util.stream.Stream;

/** How much an edit changes a level's look, and what its route does. The weights are a matter of taste: a plain new wall costs 20. */
final class EditCosts {
    private static final int ADD = 20;
    private static final int REMOVE_OBJECT = 30;
    private static final int REMOVE_WORD = 50;
    private static final int SHIFT = 14;
    private static final int EACH_CELL_SHIFTED = 4;
    private static final int EACH_THING = 2;
    private static final int TRIM_EDGE = 25;
    private static final int TRIM_INSIDE = 50;
    private static final int BESIDE_ITS_LIKE = -3;
    private static final int ON_ANOTHER_THING = 35;
    private static final int MOVES_THE_PLAYER = 20;
    private static final int OTHER_RULES = 25;
    private static final int EACH_OTHER_TURN = 5;
    private static final int MOST_OTHER_TURNS = 8;

    /** Edits that put things no further apart than this are neighbours. */
    private static final int NEAR = 2;

    private final SingleEdits layout;
    private final Judge judge;
    private final int[] trace;

    EditCosts(SingleEdits layout, Judge judge) {
        this.layout = layout;
        this.judge = judge;
        trace = judge.player().on(Edit.NONE).trace(judge.route());
    }

    /** Takes an edit after which the route wins. */
    int of(Edit edit) {
        int[] now = judge.player().on(edit).trace(judge.route());
        int otherTurns = 0;
        boolean otherRules = false;
        for (int i = 0; i < now.length; i += 2) {
            otherTurns += now[i] != trace[i] ? 1 : 0;
            otherRules |= now[i + 1] != trace[i + 1];
        }
        int cost = EACH_OTHER_TURN * Math.min(otherTurns, MOST_OTHER_TURNS) + (otherRules ? OTHER_RULES : 0);
        for (Step step : edit.steps()) {
            cost += look(step);
        }
        return cost;
    }

    /** Returns whether an author would take two edits for the same idea. */
    static boolean areAlike(Edit one, Edit other) {
        return one.steps().stream().allMatch(mine -> other.steps().stream().anyMatch(theirs -> areAlike(mine, theirs)));
    }

    private static boolean areAlike(Step one, Step other) {
        if (one instanceof Step.Trim mine && other instanceof Step.Trim theirs) {
            return mine.isRow() == theirs.isRow() && Math.abs(mine.index() - theirs.index()) <= NEAR;
        }
        if (!Collections.disjoint(one.taken(), other.taken())) {
            return true;
        }
        if (one.placed().size() != 1 || other.placed().size() != 1) {
            return false;
        }
        Cell mine = one.placed().get(0).cell();
        Cell theirs = other.placed().get(0).cell();
        int apart = Math.abs(mine.x() - theirs.x()) + Math.abs(mine.y() - theirs.y());
        return apart <= (one instanceof Step.Add && other instanceof Step.Add ? NEAR : 0);
    }

    private int look(Step step) {
        Level level = judge.fixture().level();
        if (step instanceof Step.Trim trim) {
            boolean atEdge = trim.index() == 0 || trim.index() == (trim.isRow() ? level.height() : level.width()) - 1;
            return (atEdge ? TRIM_EDGE : TRIM_INSIDE)
                    + level.things().stream()
                            .filter(thing -> trim.covers(thing.cell()))
                            .mapToInt(thing -> thing.isWord() ? REMOVE_WORD : EACH_THING)
                            .sum();
        }
        if (step instanceof Step.Remove remove) {
            return remove.thing().isWord() ? REMOVE_WORD : REMOVE_OBJECT;
        }
        boolean covers = step.placed().stream().anyMatch(thing -> !step.taken().containsAll(layout.at(thing.cell())));
        int cost = covers ? ON_ANOTHER_THING : 0;
        if (step instanceof Step.Shift shift) {
            boolean isYou = shift.taken().stream()
                    .anyMatch(thing -> !thing.isWord() && layout.ledger().holds(thing.name(), Property.YOU));
            return cost
                    + SHIFT
                    + EACH_CELL_SHIFTED * (Math.abs(shift.dx()) + Math.abs(shift.dy()))
                    + EACH_THING * shift.taken().size()
                    + (isYou ? MOVES_THE_PLAYER : 0);
        }
        Thing added = step.placed().get(0);
        return cost
                + ADD
                + BESIDE_ITS_LIKE
                        * (int) Stream.of(Move.values())
                                .filter(side -> layout.at(added.cell().plus(side.dx(), side.dy())).stream()
                                        .anyMatch(
                                                it -> !it.isWord() && it.name().equals(added.name())))
                                .count();
    }
}
