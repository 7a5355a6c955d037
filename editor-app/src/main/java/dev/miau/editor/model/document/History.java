package dev.miau.editor.model.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The steps that can be undone and redone. The oldest are forgotten only when memory asks for it. */
final class History {

    record UndoEntry(String name, Snapshot before, Snapshot after, long bytes) {}

    private final Deque<UndoEntry> done = new ArrayDeque<>();
    private final Deque<UndoEntry> undone = new ArrayDeque<>();
    private final MemoryBudget budget;
    private long bytes;

    History(MemoryBudget budget) {
        this.budget = budget;
    }

    void push(String name, Snapshot before, Snapshot after) {
        forgetUndone();
        UndoEntry step = new UndoEntry(name, before, after, StepWeight.of(before, after));
        done.push(step);
        add(step.bytes());
        budget.setWorld(after.world());
        forgetDownTo(budget.forHistory(), 1);
    }

    /** Forgets the newest step, which a gesture is about to replace. */
    void retract() {
        add(-done.pop().bytes());
    }

    /** Gives up half of the memory, or as much of it as it can, and returns whether any step went. */
    boolean shrink(int stepsKept) {
        long before = bytes;
        forgetDownTo(before / 2, stepsKept);
        while (bytes > before / 2 && undone.size() > stepsKept) {
            add(-undone.removeLast().bytes());
        }
        return bytes < before;
    }

    long bytes() {
        return bytes;
    }

    Optional<UndoEntry> toUndo() {
        return Optional.ofNullable(done.peek());
    }

    Optional<UndoEntry> toRedo() {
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
        add(-bytes);
    }

    private void forgetUndone() {
        undone.forEach(step -> add(-step.bytes()));
        undone.clear();
    }

    private void forgetDownTo(long most, int stepsKept) {
        while (bytes > most && done.size() > stepsKept) {
            add(-done.removeLast().bytes());
        }
    }

    private void add(long more) {
        bytes += more;
        budget.setHistory(bytes);
    }
}
