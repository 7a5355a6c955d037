package dev.miau.editor.persistence;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Opens and saves the world. It never drops unsaved work, or another program's, without asking. Requests run one after
 * another on the file thread, as plain steps that wait for the UI thread where they need the world or an answer.
 */
public final class FileController {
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
    public record Opened(WorldSource origin, World world, boolean unsaved) {
        public static Opened file(Path path) throws UnreadableException {
            WorldSource origin = WorldSource.read(path);
            return new Opened(origin, origin.world(), false);
        }

        public static Opened sample(SampleWorld sample) {
            return new Opened(WorldSource.unsaved(sample.fileName()), sample.read(), false);
        }
    }

    /** How the file compares with what was last read or written here. */
    public enum DiskState {
        SAME,
        /** It is gone, or cannot be read. */
        LOST,
        /** Another program changed it under unsaved work, and the author has yet to choose. */
        CHANGED
    }

    /** Said of a world that is within the limits, but too much for a small heap. */
    public static final String NO_MEMORY =
            "there is too little memory. Give Java more, as in: java -Xmx2g -jar miau.jar";

    private record Draft(World world, SaveWatcher watcher) {}

    private final Document document;
    private final Notices notices;
    private final FilePrompts questions;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();

    private final AtomicInteger questionsAnswered = new AtomicInteger();

    private Supplier<SaveWatcher> saveWatchers = () -> SaveWatcher.NONE;
    private BooleanSupplier typing = () -> false;
    private volatile WorldSource origin = WorldSource.unsaved("untitled.json");
    private DiskState disk = DiskState.SAME;

    public FileController(Workspace work, FilePrompts questions) {
        this.questions = questions;
        document = work.document();
        notices = work.notices();
        lane = work.workers().lane("file");
    }

    /** Fires when the origin or the state on disk changes. */
    public Signal changed() {
        return changed;
    }

    public WorldSource origin() {
        return origin;
    }

    /** Returns whether the open world is nowhere on disk: it was changed, or its file was removed or spoilt. */
    public boolean isUnsaved() {
        return document.isUnsaved() || disk == DiskState.LOST;
    }

    public boolean isClashing() {
        return disk == DiskState.CHANGED;
    }

    /** Leaves another program's changes on disk for now. The next save asks before it overwrites them. */
    public void keepMine() {
        setDisk(DiskState.SAME);
    }

    public void newWorld() {
        guard(() -> adopt(new Opened(WorldSource.unsaved("untitled.json"), World.of(List.of()), false)));
    }

    public void open(Path path) {
        open(() -> Opened.file(path), () -> {}, () -> {});
    }

    public void open(Loading loading, Runnable then, Runnable otherwise) {
        request(() -> openNow(loading), then, otherwise);
    }

    /** Makes this the open world, with no question asked. */
    public void adopt(Opened opened) {
        document.open(opened.world());
        if (opened.unsaved()) {
            document.markSaved(null);
        }
        moveTo(opened.origin());
    }

    /** Goes on once any save under way is over, and unsaved work is saved or given up. */
    public void guard(Runnable then) {
        request(
                () -> {
                    FilePrompts.Unsaved answer;
                    do {
                        answer = leave(then);
                    } while (answer == FilePrompts.Unsaved.SAVE && saveNow(origin.path()));
                    return true;
                },
                () -> {},
                () -> {});
    }

    public void save(Runnable then) {
        request(() -> saveNow(origin.path()), then, () -> {});
    }

    public void saveAs(Runnable then) {
        request(() -> saveNow(null), then, () -> {});
    }

    /** Puts the file's contents in the place of the open world, as a step that can be undone. */
    public void reloadFromDisk() {
        request(this::reloadNow, () -> {}, () -> {});
    }

    /** Text that is half typed into a field is unsaved work too, so no reload comes unasked while this holds. */
    public void watchTyping(BooleanSupplier isTyping) {
        typing = isTyping;
    }

    /** The supplier is asked as each save begins. */
    void watchSaves(Supplier<SaveWatcher> watchers) {
        saveWatchers = watchers;
    }

    boolean isBusy() {
        return lane.isBusy();
    }

    /** The file has other contents now: take them, or if there is unsaved work, leave the choice to the author. */
    void fileChanged(WorldSource newer) {
        if (!(document.isUnsaved() || typing.getAsBoolean())
                || newer.world().equals(document.now().world())) {
            reload(newer);
            return;
        }
        // No step of the history is what the file holds any more.
        document.markSaved(null);
        setDisk(DiskState.CHANGED);
    }

    void setDisk(DiskState state) {
        disk = state;
        changed.fire();
    }

    public static String reason(Throwable failure) {
        return failure instanceof OutOfMemoryError ? Phrases.capital(NO_MEMORY) : String.valueOf(failure.getMessage());
    }

    /** A request that a question overtakes is dropped: it came from a held key, or before the author knew of the trouble. */
    private void request(BooleanSupplier steps, Runnable then, Runnable otherwise) {
        int seen = questionsAnswered.get();
        lane.queue(
                () -> seen == questionsAnswered.get() && steps.getAsBoolean(), done -> (done ? then : otherwise).run());
    }

    /** Reads first and asks afterwards, so that a file that cannot be read costs nothing. */
    private boolean openNow(Loading loading) {
        FilePrompts.Unsaved answer;
        do {
            // Again after a save, which may have changed the very file that was read, under any of its names.
            Opened opened = read(loading).orElse(null);
            if (opened == null) {
                return false;
            }
            answer = leave(() -> adopt(opened));
        } while (answer == FilePrompts.Unsaved.SAVE && saveNow(origin.path()));
        return answer == FilePrompts.Unsaved.DISCARD;
    }

    /** Goes on if nothing is unsaved or the author gives it up. That is one step on the UI thread, so no edit comes between. */
    private FilePrompts.Unsaved leave(Runnable then) {
        return lane.onUiAndWait(() -> {
            FilePrompts.Unsaved answer =
                    isUnsaved() ? counted(() -> questions.unsaved(origin.name())) : FilePrompts.Unsaved.DISCARD;
            if (answer == FilePrompts.Unsaved.DISCARD) {
                then.run();
            }
            return answer;
        });
    }

    private Optional<Opened> read(Loading loading) {
        try {
            return Optional.of(loading.load());
        } catch (UnreadableException | OutOfMemoryError refusal) {
            onUi(() -> questions.cannotOpen(reason(refusal)));
            return Optional.empty();
        }
    }

    private boolean reloadNow() {
        Optional<Opened> opened = Optional.ofNullable(origin.path()).flatMap(path -> read(() -> Opened.file(path)));
        opened.ifPresent(newer -> onUi(() -> reload(newer.origin())));
        return opened.isPresent();
    }

    /** With no path, it asks for one. Returns whether the world was saved. */
    private boolean saveNow(@Nullable Path known) {
        Path path = known != null
                ? known
                : ask(() -> questions.whereToSave(origin))
                        .map(Path::toAbsolutePath)
                        .orElse(null);
        if (path == null) {
            return false;
        }
        if (origin.wouldDropComments(
                        origin.toSave(lane.onUiAndWait(() -> document.now().world())))
                && !ask(() -> questions.dropComments(origin.name()))) {
            return false;
        }
        try {
            return write(path, !path.equals(origin.path()))
                    || switch (ask(() -> questions.changedOnDisk(origin.name()))) {
                        case OVERWRITE -> write(path, true);
                        case SAVE_AS -> saveNow(null);
                        case RELOAD -> {
                            reloadNow();
                            yield false;
                        }
                        case CANCEL -> false;
                    };
        } catch (IOException | OutOfMemoryError failure) {
            return ask(() -> questions.saveFailed(reason(failure))) && saveNow(null);
        }
    }

    /** Returns false if that would overwrite another program's changes. It frees memory until the save fits. */
    private boolean write(Path path, boolean overwrite) throws IOException {
        while (true) {
            Draft draft = lane.onUiAndWait(() -> new Draft(document.now().world(), saveWatchers.get()));
            try {
                Optional<WorldSource> written =
                        origin.write(origin.toSave(draft.world()), path, overwrite, draft.watcher());
                written.ifPresent(saved -> onUi(() -> {
                    document.markSaved(draft.world());
                    moveTo(saved);
                    notices.tell("Saved " + saved.name());
                }));
                return written.isPresent();
            } catch (OutOfMemoryError full) {
                if (!lane.onUiAndWait(() -> document.freeMemory(0))) {
                    throw full;
                }
            }
        }
    }

    private void reload(WorldSource newer) {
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

    private void moveTo(WorldSource other) {
        origin = other;
        setDisk(DiskState.SAME);
    }

    private void onUi(Runnable work) {
        lane.onUiAndWait(() -> {
            work.run();
            return true;
        });
    }

    private <T> T ask(Supplier<T> question) {
        return lane.onUiAndWait(() -> counted(question));
    }

    private <T> T counted(Supplier<T> question) {
        try {
            return question.get();
        } finally {
            questionsAnswered.incrementAndGet();
        }
    }
}
