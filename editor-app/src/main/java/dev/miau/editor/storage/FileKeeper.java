package dev.miau.editor.storage;

import dev.miau.editor.document.Document;
import dev.miau.editor.document.Notices;
import dev.miau.editor.document.Same;
import dev.miau.editor.document.Signal;
import dev.miau.editor.document.Snapshot;
import dev.miau.editor.document.Workers;
import dev.miau.editor.document.Workspace;
import dev.miau.editor.explain.Phrases;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Opens and saves the world, off the UI thread. It never drops unsaved work, or another program's, without asking. */
public final class FileKeeper {
    /** Reading something that becomes the open world. */
    public interface Loading {
        Opened load() throws UnreadableException;
    }

    /**
     * A world and where it is from.
     *
     * @param origin where it is from
     * @param world its levels
     * @param unsaved whether closing it at once would lose work
     */
    public record Opened(Origin origin, World world, boolean unsaved) {
        public static Opened file(Path path) throws UnreadableException {
            Origin origin = Origin.read(path);
            return new Opened(origin, origin.world(), false);
        }

        public static Opened sample(Samples sample) {
            return new Opened(Origin.unsaved(sample.fileName()), sample.read(), false);
        }
    }

    /** Said of a world that is within the limits, but too much for a small heap. */
    public static final String NO_MEMORY =
            "there is too little memory. Give Java more, as in: java -Xmx2g -jar miau.jar";

    private final Document document;
    private final Notices notices;
    private final Questions questions;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private Origin origin = Origin.unsaved("untitled.json");
    private boolean commentsMayGo;
    private boolean fileLost;
    private boolean clashing;
    private boolean writing;
    private Supplier<SaveWatcher> saveWatchers = () -> SaveWatcher.NONE;
    private int asking;

    /** What follows a save, and what follows if there is none after all. */
    private record Next(Runnable then, Runnable otherwise) {}

    public FileKeeper(Workspace work, Questions questions) {
        this.questions = questions;
        document = work.document();
        notices = work.notices();
        lane = work.workers().lane("file");
    }

    /** Fires when the origin changes. */
    public Signal changed() {
        return changed;
    }

    public Origin origin() {
        return origin;
    }

    /** Returns whether the open world is nowhere on disk: it was changed, or its file was removed or spoilt. */
    public boolean isUnsaved() {
        return document.isUnsaved() || fileLost;
    }

    /** Returns whether the file was changed by another program while there was unsaved work, and nothing is decided yet. */
    public boolean isClashing() {
        return clashing;
    }

    /** Leaves another program's changes on disk for now. The next save asks before it overwrites them. */
    public void keepMine() {
        clashing = false;
        changed.fire();
    }

    /** The supplier is asked as each save begins. */
    void watchSaves(Supplier<SaveWatcher> watchers) {
        saveWatchers = watchers;
    }

    public void newWorld() {
        guard(() -> adopt(new Opened(Origin.unsaved("untitled.json"), World.of(List.of()), false)));
    }

    public void open(Path path) {
        open(() -> Opened.file(path), () -> {}, () -> {});
    }

    /** Reads first and asks afterwards, so that a file that cannot be read costs nothing. */
    public void open(Loading loading, Runnable then, Runnable otherwise) {
        lane.<Runnable>queue(
                () -> {
                    try {
                        Opened opened = loading.load();
                        return () -> take(opened, () -> open(loading, then, otherwise), then, otherwise);
                    } catch (UnreadableException | OutOfMemoryError refusal) {
                        return () -> {
                            otherwise.run();
                            cannotOpen(refusal);
                        };
                    }
                },
                Runnable::run);
    }

    private void take(Opened opened, Runnable readAgain, Runnable then, Runnable otherwise) {
        Origin before = origin;
        guard(
                () -> {
                    // Saving just now may have changed the very file that was read, under any of its names.
                    if (Same.object(before, origin)) {
                        adopt(opened);
                        then.run();
                    } else {
                        readAgain.run();
                    }
                },
                otherwise);
    }

    /** Makes this the open world, with no question asked. */
    public void adopt(Opened opened) {
        commentsMayGo = false;
        document.open(opened.world());
        if (opened.unsaved()) {
            document.markSaved(null);
        }
        moveTo(opened.origin());
    }

    /** Goes on once any save under way is over, and unsaved work is saved or given up. */
    public void guard(Runnable then) {
        guard(then, () -> {});
    }

    private void guard(Runnable then, Runnable otherwise) {
        whenReady(
                () -> {
                    switch (isUnsaved() ? ask(() -> questions.unsaved(origin.name())) : Questions.Unsaved.DISCARD) {
                        case SAVE -> saveNow(new Next(() -> guard(then, otherwise), otherwise));
                        case DISCARD -> then.run();
                        case CANCEL -> otherwise.run();
                    }
                },
                otherwise);
    }

    public void save(Runnable then) {
        whenReady(() -> saveNow(new Next(then, () -> {})), () -> {});
    }

    public void saveAs(Runnable then) {
        whenReady(() -> saveElsewhere(new Next(then, () -> {})), () -> {});
    }

    /**
     * Waits for the save under way, which has yet to say what the file now holds. A request that meets an open
     * question is dropped: it comes from a key that was held down, or was made before the author knew of the trouble.
     */
    private void whenReady(Runnable work, Runnable otherwise) {
        lane.queue(() -> true, ready -> {
            if (asking > 0) {
                otherwise.run();
            } else if (writing) {
                whenReady(work, otherwise);
            } else {
                work.run();
            }
        });
    }

    private void saveNow(Next next) {
        Path path = origin.path();
        if (path == null) {
            saveElsewhere(next);
        } else {
            write(path, false, next);
        }
    }

    private void saveElsewhere(Next next) {
        ask(() -> questions.whereToSave(origin))
                .map(Path::toAbsolutePath)
                .ifPresentOrElse(path -> write(path, !path.equals(origin.path()), next), next.otherwise());
    }

    boolean isBusy() {
        return lane.isBusy() || asking > 0;
    }

    /** The file has other contents now: take them, or if there is unsaved work, leave the choice to the author. */
    void fileChanged(Origin newer) {
        setFileLost(false);
        if (!document.isUnsaved() || newer.world().equals(document.now().world())) {
            reload(newer);
            return;
        }
        // No step of the history is what the file holds any more.
        document.markSaved(null);
        clashing = true;
        changed.fire();
    }

    void setFileLost(boolean lost) {
        fileLost = lost;
        clashing = false;
        changed.fire();
    }

    /** Puts the file's contents in the place of the open world, as a step that can be undone. */
    public void reloadFromDisk() {
        Path path = Objects.requireNonNull(origin.path());
        lane.<Runnable>queue(
                () -> {
                    try {
                        Origin newer = Origin.read(path);
                        return () -> {
                            // Another world may have been opened meanwhile.
                            if (path.equals(origin.path())) {
                                reload(newer);
                            }
                        };
                    } catch (UnreadableException | OutOfMemoryError refusal) {
                        return () -> cannotOpen(refusal);
                    }
                },
                Runnable::run);
    }

    private void cannotOpen(Throwable refusal) {
        questions.cannotOpen(reason(refusal));
    }

    static String reason(Throwable failure) {
        return failure instanceof OutOfMemoryError ? Phrases.capital(NO_MEMORY) : String.valueOf(failure.getMessage());
    }

    private void reload(Origin newer) {
        commentsMayGo = false;
        Snapshot before = document.now();
        document.reload("Reload from disk", newer.world());
        document.markSaved(document.now().world());
        moveTo(newer);
        String undo = before.world().equals(document.now().world()) ? "" : ". Undo brings back what was here";
        if (before.key() == document.now().key()) {
            notices.tell(newer.name() + " changed on disk, and was reloaded" + undo);
        } else {
            notices.warn(newer.name() + " changed on disk, and no longer has the level "
                    + before.fixture().id() + undo);
        }
    }

    private void write(Path path, boolean overwrite, Next next) {
        Origin from = origin;
        World world = document.now().world();
        WorldFile source = from.source();
        // A world that was opened with no levels is shown with a blank one, which is not the author's.
        World meant = source != null
                        && source.world().fixtures().isEmpty()
                        && world.equals(Snapshot.of(source.world()).world())
                ? source.world()
                : world;
        if (source != null && source.hasComments() && !commentsMayGo && !meant.equals(source.world())) {
            commentsMayGo = ask(() -> questions.dropComments(from.name()));
            if (!commentsMayGo) {
                next.otherwise().run();
                return;
            }
        }
        SaveWatcher watcher = saveWatchers.get();
        lane.<Runnable>queue(
                () -> {
                    try {
                        Optional<Origin> written = from.write(meant, path, overwrite, watcher);
                        return () ->
                                written.ifPresentOrElse(it -> saved(world, it, next), () -> settleClash(path, next));
                    } catch (OutOfMemoryError full) {
                        return () -> {
                            if (document.freeMemory(0)) {
                                write(path, overwrite, next);
                            } else {
                                failed(full, next);
                            }
                        };
                    } catch (IOException failure) {
                        return () -> failed(failure, next);
                    } catch (RuntimeException | Error fault) {
                        return () -> {
                            next.otherwise().run();
                            throw fault;
                        };
                    }
                },
                outcome -> {
                    writing = false;
                    outcome.run();
                });
        writing = true;
    }

    private void saved(World world, Origin written, Next next) {
        document.markSaved(world);
        moveTo(written);
        notices.tell("Saved " + written.name());
        next.then().run();
    }

    private void failed(Throwable failure, Next next) {
        if (ask(() -> questions.saveFailed(reason(failure)))) {
            saveElsewhere(next);
        } else {
            next.otherwise().run();
        }
    }

    private void settleClash(Path path, Next next) {
        switch (ask(() -> questions.changedOnDisk(origin.name()))) {
            case OVERWRITE -> write(path, true, next);
            case SAVE_AS -> saveElsewhere(next);
            case RELOAD -> {
                reloadFromDisk();
                next.otherwise().run();
            }
            case CANCEL -> next.otherwise().run();
        }
    }

    private void moveTo(Origin other) {
        origin = other;
        setFileLost(false);
    }

    private <T> T ask(Supplier<T> question) {
        asking++;
        try {
            return question.get();
        } finally {
            asking--;
        }
    }
}
