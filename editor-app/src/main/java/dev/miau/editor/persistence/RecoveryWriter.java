package dev.miau.editor.persistence;

import dev.miau.editor.model.document.Identity;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * This editor's recovery copy on disk. Copies and saves are written on different threads, so each has a ticket, taken
 * in the order of the work that it holds. A copy of older work than a save never outlasts that save.
 */
final class RecoveryWriter {
    private record Save(long ticket, Path file, String digest) {}

    private final Path root;
    private @Nullable RecoveryCopy copy;
    private @Nullable Path copyOf;
    private long copyTicket;
    private @Nullable Save latestSave;
    private long savedTicket;

    RecoveryWriter(Path root) {
        this.root = root;
    }

    synchronized void write(long ticket, World world, WorldSource origin) throws IOException {
        if (ticket < savedTicket) {
            return;
        }
        // A new folder for a new file: a crash between two writes must not pair one's work with the other's name.
        RecoveryCopy target = copy != null && copy.exists() && Objects.equals(copyOf, origin.path())
                ? copy
                : RecoveryCopy.create(root);
        try {
            if (latestSave != null && ticket < latestSave.ticket()) {
                target.markSaving(latestSave.file(), latestSave.digest());
            } else {
                target.unmarkSaving();
            }
            target.write(world, origin);
        } catch (IOException | OutOfMemoryError failure) {
            if (!Identity.same(target, copy)) {
                target.delete();
            }
            throw failure;
        }
        adopt(ticket, target, origin);
    }

    synchronized void adopt(long ticket, RecoveryCopy next, WorldSource origin) {
        if (!Identity.same(next, copy)) {
            drop();
        }
        copy = next;
        copyOf = origin.path();
        copyTicket = ticket;
    }

    synchronized void drop() {
        if (copy != null) {
            copy.delete();
            copy = null;
        }
    }

    SaveWatcher watcher(long ticket) {
        return new SaveWatcher() {
            @Override
            public void aboutToWrite(Path file, String digest) {
                begin(new Save(ticket, file, digest));
            }

            @Override
            public void saved() {
                end(ticket);
            }
        };
    }

    private synchronized void begin(Save save) {
        latestSave = save;
        if (copy != null && copyTicket < save.ticket()) {
            copy.markSaving(save.file(), save.digest());
        }
    }

    private synchronized void end(long ticket) {
        savedTicket = ticket;
        if (copyTicket < ticket) {
            drop();
        }
    }
}
