package dev.miau.editor.storage;

import dev.miau.editor.document.Document;
import dev.miau.editor.document.Notices;
import dev.miau.editor.document.Same;
import dev.miau.editor.document.Signal;
import dev.miau.editor.document.Snapshot;
import dev.miau.editor.document.Workers;
import dev.miau.editor.document.Workspace;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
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

    private final Document document;
    private final Notices notices;
    private final Questions questions;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private Origin origin = Origin.unsaved("untitled.json");
    private boolean commentsMayGo;
    private boolean fileLost;
    private int asking;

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
                        return () -> {
                            Origin before = origin;
                            guard(
                                    () -> {
                                        // Saving just now may have changed the very file that was read.
                                        if (!Same.object(before, origin)
                                                && Objects.equals(
                                                        origin.path(),
                                                        opened.origin().path())) {
                                            open(loading, then, otherwise);
                                        } else {
                                            adopt(opened);
                                            then.run();
                                        }
                                    },
                                    otherwise);
                        };
                    } catch (UnreadableException refusal) {
                        return () -> {
                            otherwise.run();
                            questions.cannotOpen(String.valueOf(refusal.getMessage()));
                        };
                    }
                },
                Runnable::run);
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
        lane.queue(() -> true, ready -> {
            switch (isUnsaved() ? ask(() -> questions.unsaved(origin.name())) : Questions.Unsaved.DISCARD) {
                case SAVE -> save(() -> guard(then));
                case DISCARD -> then.run();
                case CANCEL -> otherwise.run();
            }
        });
    }

    public void save(Runnable then) {
        Path path = origin.path();
        if (path == null) {
            saveAs(then);
        } else if (lane.isBusy()) {
            // The save before this one has yet to say what the file now holds.
            lane.queue(() -> true, ready -> save(then));
        } else {
            write(path, false, then);
        }
    }

    public void saveAs(Runnable then) {
        ask(() -> questions.whereToSave(origin)).ifPresent(path -> write(path, !path.equals(origin.path()), then));
    }

    boolean isBusy() {
        return lane.isBusy() || asking > 0;
    }

    /** The file has other contents now: take them, or if there is unsaved work, ask. */
    void fileChanged(Origin newer) {
        setFileLost(false);
        if (!document.isUnsaved() || newer.world().equals(document.now().world())) {
            reload(newer);
            return;
        }
        switch (ask(() -> questions.changedOnDisk(origin.name(), false))) {
            case RELOAD -> reloadFromDisk();
            case SAVE_AS -> saveAs(() -> {});
            case OVERWRITE, CANCEL -> document.markSaved(null);
        }
    }

    void setFileLost(boolean lost) {
        fileLost = lost;
        changed.fire();
    }

    private void reloadFromDisk() {
        Path path = Objects.requireNonNull(origin.path());
        lane.<Runnable>queue(
                () -> {
                    try {
                        Origin newer = Origin.read(path);
                        return () -> reload(newer);
                    } catch (UnreadableException refusal) {
                        return () -> questions.cannotOpen(String.valueOf(refusal.getMessage()));
                    }
                },
                Runnable::run);
    }

    private void reload(Origin newer) {
        commentsMayGo = false;
        document.reload("Reload from disk", newer.world());
        document.markSaved(document.now().world());
        moveTo(newer);
        notices.tell(newer.name() + " changed on disk, and was reloaded. Undo brings back what was here");
    }

    private void write(Path path, boolean overwrite, Runnable then) {
        Origin from = origin;
        World world = document.now().world();
        WorldFile source = from.source();
        if (source != null && source.hasComments() && !commentsMayGo && !world.equals(source.world())) {
            commentsMayGo = ask(() -> questions.dropComments(from.name()));
            if (!commentsMayGo) {
                return;
            }
        }
        // A world that was opened with no levels is shown with a blank one, which is not the author's.
        World meant = source != null
                        && source.world().fixtures().isEmpty()
                        && world.equals(Snapshot.of(source.world()).world())
                ? source.world()
                : world;
        lane.<Runnable>queue(
                () -> {
                    try {
                        byte[] bytes = from.bytesOf(meant);
                        String onDisk =
                                Files.isRegularFile(path) && Files.isReadable(path) ? Origin.digest(path) : Origin.GONE;
                        if (!onDisk.equals(Origin.digest(bytes))) {
                            if (!overwrite && !onDisk.equals(Origin.GONE) && !onDisk.equals(from.digest())) {
                                return () -> settleClash(path, then);
                            }
                            AtomicFiles.write(path, bytes);
                        }
                        Origin written = from.writtenTo(path, bytes);
                        return () -> saved(world, written, then);
                    } catch (IOException failure) {
                        return () -> failed(failure, then);
                    }
                },
                Runnable::run);
    }

    private void saved(World world, Origin written, Runnable then) {
        document.markSaved(world);
        moveTo(written);
        notices.tell("Saved " + written.name());
        then.run();
    }

    private void failed(IOException failure, Runnable then) {
        if (ask(() -> questions.saveFailed(String.valueOf(failure.getMessage())))) {
            saveAs(then);
        }
    }

    private void settleClash(Path path, Runnable then) {
        switch (ask(() -> questions.changedOnDisk(origin.name(), true))) {
            case OVERWRITE -> write(path, true, then);
            case RELOAD -> reloadFromDisk();
            case SAVE_AS -> saveAs(then);
            case CANCEL -> {}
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
