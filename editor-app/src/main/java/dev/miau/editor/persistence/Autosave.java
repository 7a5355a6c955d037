package dev.miau.editor.persistence;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a recovery copy of the open world for as long as it is unsaved. */
public final class Autosave {
    private final RecoveryWriter writer;
    private final Document document;
    private final Notices notices;
    private final FileController fileController;
    private final Workers.Lane lane;
    private @Nullable World copiedWorld;
    private @Nullable WorldSource copiedOrigin;
    private boolean warned;
    private boolean ended;

    private long tickets;

    public Autosave(Workspace work, FileController fileController, Path root) {
        this.fileController = fileController;
        writer = new RecoveryWriter(root);
        fileController.watchSaves(() -> writer.watcher(++tickets));
        document = work.document();
        notices = work.notices();
        lane = work.workers().lane("autosave");
    }

    /** Brings the copy up to date, if there is anything to do. */
    public void tick() {
        World world = fileController.isUnsaved() ? document.now().world() : null;
        WorldSource origin = fileController.origin();
        if (ended
                || lane.isBusy()
                || (Identity.same(world, copiedWorld) && (world == null || Identity.same(origin, copiedOrigin)))) {
            return;
        }
        long ticket = ++tickets;
        lane.queue(() -> store(ticket, world, origin), failure -> {
            if (failure.isEmpty()) {
                copiedWorld = world;
                copiedOrigin = origin;
            } else if (failure.get() instanceof OutOfMemoryError && document.freeMemory(1)) {
                return;
            } else if (!warned) {
                notices.warn("No recovery copy could be made, so save often. " + FileController.reason(failure.get()));
            }
            warned = failure.isPresent();
        });
    }

    /** Carries on with a copy whose work was just restored, so that at no time is there none. */
    public void adopt(RecoveryCopy restored) {
        World world = document.now().world();
        WorldSource origin = fileController.origin();
        long ticket = ++tickets;
        lane.queue(
                () -> {
                    writer.adopt(ticket, restored, origin);
                    return true;
                },
                done -> {
                    copiedWorld = world;
                    copiedOrigin = origin;
                });
    }

    /** Removes the copy for good, as the editor closes with the author's consent. */
    public void end(Runnable then) {
        ended = true;
        lane.queue(() -> store(0, null, fileController.origin()), done -> then.run());
    }

    private Optional<Throwable> store(long ticket, @Nullable World world, WorldSource origin) {
        try {
            if (world == null) {
                writer.drop();
            } else {
                writer.write(ticket, world, origin);
            }
            return Optional.empty();
        } catch (IOException | OutOfMemoryError failure) {
            return Optional.of(failure);
        }
    }
}
