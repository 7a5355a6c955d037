package dev.miau.editor.document;

import dev.miau.engine.level.Thing;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The steps that can be undone and redone. The oldest are forgotten only when memory asks for it. */
final class History {
    private static final int REFERENCE_BYTES = 4;
    private static final int THING_BYTES = 120;
    private static final int STEP_BYTES = 400;

    record Step(String name, Snapshot before, Snapshot after, long bytes) {}

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private final long budget;
    private long bytes;

    History(long budget) {
        this.budget = budget;
    }

    void push(String name, Snapshot before, Snapshot after) {
        undone.forEach(step -> bytes -= step.bytes());
        undone.clear();
        Step step = new Step(name, before, after, weigh(before, after));
        done.push(step);
        bytes += step.bytes();
        while (bytes > budget && done.size() > 1) {
            bytes -= done.removeLast().bytes();
        }
    }

    /** Forgets the newest step, which a gesture is about to replace. */
    void retract() {
        bytes -= done.pop().bytes();
    }

    Optional<Step> toUndo() {
        return Optional.ofNullable(done.peek());
    }

    Optional<Step> toRedo() {
        return Optional.ofNullable(undone.peek());
    }

    Snapshot undo() {
        undone.push(done.pop());
        return undone.element().before();
    }

    Snapshot redo() {
        done.push(undone.pop());
        return done.element().after();
    }

    void clear() {
        done.clear();
        undone.clear();
        bytes = 0;
    }

    /** Estimates what a step keeps alive. Snapshots share every thing that did not change. */
    private static long weigh(Snapshot before, Snapshot after) {
        List<Thing> old = before.level().things();
        List<Thing> now = after.level().things();
        long changed = Math.abs(now.size() - old.size());
        if (changed == 0) {
            changed = IntStream.range(0, now.size())
                    .filter(i -> !now.get(i).equals(old.get(i)))
                    .count();
        }
        long references = after.keys().size()
                + (changed > 0 ? now.size() : 0)
                + 2L
                        * (before.selection().things().size()
                                + after.selection().things().size());
        return STEP_BYTES + references * REFERENCE_BYTES + changed * THING_BYTES;
    }
}
