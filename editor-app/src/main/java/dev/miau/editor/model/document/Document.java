package dev.miau.editor.model.document;

import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.World;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The open world. Every change to it goes through {@link #edit} or a {@link Gesture}, and so can be undone. */
public final class Document {
    private final MemoryBudget memory;
    private final History history;
    private final Signal displaced = new Signal();
    private final Signal changed = new Signal();
    private final Signal opened = new Signal();
    private final Notices notices;

    /** The keys of the levels whose ids nobody has chosen or saved yet. */
    private final Set<Integer> newLevels = new HashSet<>();

    private Snapshot now = Snapshot.of(World.of(List.of()));
    private @Nullable World saved = now.world();
    private long revision;
    private @Nullable Gesture lastGesture;

    public Document(Notices notices) {
        this(notices, new MemoryBudget(Runtime.getRuntime().maxMemory()));
    }

    Document(Notices notices, MemoryBudget memory) {
        this.notices = notices;
        this.memory = memory;
        history = new History(memory);
    }

    public MemoryBudget memory() {
        return memory;
    }

    /** Fires when a reload takes away the level on show, so that another shows without the author's doing. */
    public Signal displaced() {
        return displaced;
    }

    /** Fires after another world has taken the place of the open one. */
    public Signal opened() {
        return opened;
    }

    /** Returns the level on show, for whatever will edit it later. */
    public BoundLevel bind() {
        return new BoundLevel(this, now.key());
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
        Snapshot first = Snapshot.of(world);
        saved = first.world();
        newLevels.clear();
        setNew(first.key(), world.fixtures().isEmpty());
        memory.setWorld(world);
        revise(first);
        opened.fire();
    }

    /** Takes a newer version of the same world, as a step that can be undone. */
    public void reload(String name, World world) {
        int shown = now.key();
        edit(name, snapshot -> snapshot.withWorld(world));
        if (now.key() != shown) {
            displaced.fire();
        }
    }

    /**
     * Frees memory after it has run out: that of the searches first, and then the older half of the history.
     *
     * @param stepsKept how many steps stay, come what may
     * @return whether there was any to free, so that trying again makes sense
     */
    public boolean freeMemory(int stepsKept) {
        if (memory.isLent()) {
            memory.ranShort().fire();
            return true;
        }
        boolean freed = history.shrink(stepsKept);
        if (freed) {
            lastGesture = null;
            revise(now);
            notices.warn("Memory ran short, so the oldest steps of Undo were forgotten");
        }
        return freed;
    }

    long historyBytes() {
        return history.bytes();
    }

    /** Notes what the file holds, or null if it holds nothing of this. */
    public void markSaved(@Nullable World world) {
        saved = world;
        if (world != null) {
            newLevels.clear();
        }
        changed.fire();
    }

    /** Returns whether a level's id still follows its title: the author has not set it, and no file has it. */
    public boolean isNew(int levelKey) {
        return newLevels.contains(levelKey);
    }

    public void setNew(int levelKey, boolean isNew) {
        if (isNew) {
            newLevels.add(levelKey);
        } else {
            newLevels.remove(levelKey);
        }
    }

    public boolean isUnsaved() {
        return !now.world().equals(saved);
    }

    /** Changes the selection or the level shown. That is no step of the history. */
    public void look(UnaryOperator<Snapshot> change) {
        now = change.apply(now);
        changed.fire();
    }

    /**
     * Makes one step on the level on show, unless it changes nothing. Returns false if it was refused, and the author
     * has been told why. Whatever was begun earlier goes through {@link #bind} instead.
     */
    public boolean edit(String name, UnaryOperator<Snapshot> change) {
        return begin(name).update(change);
    }

    public Gesture begin(String name) {
        return begin(name, now.key());
    }

    Gesture begin(String name, int levelKey) {
        return new Gesture(
                name, levelKey == now.key() ? now.index() : now.keys().indexOf(levelKey));
    }

    /** Returns the gesture that made the last change, unless an undo or another world came after it. */
    public Optional<Gesture> lastGesture() {
        return Optional.ofNullable(lastGesture).filter(Gesture::isLive);
    }

    public Optional<String> undoName() {
        return history.toUndo().map(History.UndoEntry::name);
    }

    public Optional<String> redoName() {
        return history.toRedo().map(History.UndoEntry::name);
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
        /** Shows the level that the gesture is for. It is null if that level is gone. */
        private final @Nullable Snapshot base;

        /** Whether the author has gone on to another level, where they then stay. */
        private final boolean elsewhere;

        private long expected = revision;
        private int key = now.key();
        private boolean recorded;

        private Gesture(String name, int place) {
            this.name = name;
            base = place < 0 ? null : now.showing(place);
            elsewhere = place != now.index();
        }

        /** Returns false once anything else has changed the world or shown another level. */
        public boolean isLive() {
            return expected == revision && key == now.key();
        }

        /** Applies a change to the snapshot from which the gesture began, and returns whether it could. */
        public boolean update(UnaryOperator<Snapshot> change) {
            if (base == null) {
                notices.warn(name + " was not done: its level is no longer in the world");
                return false;
            }
            if (!isLive()) {
                return false;
            }
            Snapshot next;
            try {
                next = change.apply(base);
                requireWithinLimits(next);
            } catch (RefusedEditException refusal) {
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
            // A change that came to nothing must not make a new world, or new keys for its levels.
            Snapshot result = recorded ? next : new Snapshot(base.world(), base.keys(), next.index(), next.selection());
            if (elsewhere && result.keys().contains(key)) {
                result = result.showing(result.keys().indexOf(key)).withSelection(now.selection());
            }
            key = result.key();
            revise(result);
            return true;
        }

        private static void requireWithinLimits(Snapshot next) {
            if (next.keys().size() > Limits.LEVELS) {
                throw new RefusedEditException(
                        "Not done: the limit is " + Phrases.count(Limits.LEVELS, "level") + " a world");
            }
            Limits.passedBy(next.fixture()).ifPresent(limit -> {
                throw new RefusedEditException("Not done: " + limit.replaceFirst(" is past ", " would be past "));
            });
        }
    }
}
