package dev.miau.editor.document;

import dev.miau.editor.explain.Phrases;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.World;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The open world. Every change to it goes through {@link #edit} or a {@link Gesture}, and so can be undone. */
public final class Document {
    private final History history = new History(Runtime.getRuntime().maxMemory() / 2);
    private final Signal changed = new Signal();
    private final Notices notices;
    private Snapshot now = Snapshot.of(World.of(List.of()));
    private @Nullable World saved = now.world();
    private long revision;
    private @Nullable Gesture lastGesture;

    public Document(Notices notices) {
        this.notices = notices;
    }

    /** Fires for a change to the world, the level shown, the selection or the saved mark. */
    public Signal changed() {
        return changed;
    }

    public Snapshot now() {
        return now;
    }

    /** Starts afresh on another world, with no history. */
    public void open(World world) {
        history.clear();
        Snapshot opened = Snapshot.of(world);
        saved = opened.world();
        revise(opened);
    }

    /** Takes a newer version of the same world, as a step that can be undone. */
    public void reload(String name, World world) {
        edit(name, snapshot -> snapshot.withWorld(world));
    }

    /** Notes what the file holds, or null if it holds nothing of this. */
    public void markSaved(@Nullable World world) {
        saved = world;
        changed.fire();
    }

    public boolean isUnsaved() {
        return !now.world().equals(saved);
    }

    /** Changes the selection or the level shown. That is no step of the history. */
    public void look(UnaryOperator<Snapshot> change) {
        now = change.apply(now);
        changed.fire();
    }

    /** Makes one step, unless it changes nothing. Returns false if it was refused, and the author has been told why. */
    public boolean edit(String name, UnaryOperator<Snapshot> change) {
        return begin(name).update(change);
    }

    public Gesture begin(String name) {
        return new Gesture(name);
    }

    /** Returns the gesture that made the last change, unless an undo or another world came after it. */
    Optional<Gesture> lastGesture() {
        return Optional.ofNullable(lastGesture).filter(Gesture::isLive);
    }

    public Optional<String> undoName() {
        return history.toUndo().map(History.Step::name);
    }

    public Optional<String> redoName() {
        return history.toRedo().map(History.Step::name);
    }

    public void undo() {
        if (undoName().isPresent()) {
            revise(history.undo());
        }
    }

    public void redo() {
        if (redoName().isPresent()) {
            revise(history.redo());
        }
    }

    private void revise(Snapshot next) {
        now = next;
        revision++;
        changed.fire();
    }

    /** One step that is made bit by bit, as by a drag. Each update replaces the one before. */
    public final class Gesture {
        private final String name;
        private final Snapshot base = now;
        private long expected = revision;
        private int key = now.key();
        private boolean recorded;

        private Gesture(String name) {
            this.name = name;
        }

        /** Returns false once anything else has changed the world or shown another level. */
        public boolean isLive() {
            return expected == revision && key == now.key();
        }

        /** Applies a change to the snapshot from which the gesture began, and returns whether it could. */
        public boolean update(UnaryOperator<Snapshot> change) {
            if (!isLive()) {
                return false;
            }
            Snapshot next;
            try {
                next = change.apply(base);
                requireWithinLimits(next);
            } catch (RefusedEdit refusal) {
                notices.warn(String.valueOf(refusal.getMessage()));
                return false;
            }
            if (recorded) {
                history.retract();
            }
            recorded = !next.world().equals(base.world());
            if (recorded) {
                history.push(name, base, next);
            }
            lastGesture = this;
            expected = revision + 1;
            key = next.key();
            revise(recorded ? next : new Snapshot(base.world(), next.keys(), next.index(), next.selection()));
            return true;
        }

        private static void requireWithinLimits(Snapshot next) {
            if (next.keys().size() > Limits.LEVELS) {
                throw new RefusedEdit("Not done: the limit is " + Phrases.count(Limits.LEVELS, "level") + " a world");
            }
            Limits.passedBy(next.fixture()).ifPresent(limit -> {
                throw new RefusedEdit("Not done: " + limit.replaceFirst(" is past ", " would be past "));
            });
        }
    }
}
