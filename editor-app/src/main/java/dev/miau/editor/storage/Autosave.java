package dev.miau.editor.storage;

import dev.miau.editor.document.Document;
import dev.miau.editor.document.Notices;
import dev.miau.editor.document.Same;
import dev.miau.editor.document.Workers;
import dev.miau.editor.document.Workspace;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a recovery copy of the open world for as long as it is unsaved. */
public final class Autosave {
    private final Path root;
    private final Document document;
    private final Notices notices;
    private final FileKeeper keeper;
    private final Workers.Lane lane;
    private @Nullable World copiedWorld;
    private @Nullable Origin copiedOrigin;
    private boolean warned;
    private boolean ended;

    // Touched only on the lane's thread.
    private @Nullable RecoveryCopy copy;
    private @Nullable Path copyOf;

    public Autosave(Workspace work, FileKeeper keeper, Path root) {
        this.keeper = keeper;
        this.root = root;
        document = work.document();
        notices = work.notices();
        lane = work.workers().lane("autosave");
    }

    /** Brings the copy up to date, if there is anything to do. */
    public void tick() {
        World world = keeper.isUnsaved() ? document.now().world() : null;
        Origin origin = keeper.origin();
        if (ended
                || lane.isBusy()
                || (Same.object(world, copiedWorld) && (world == null || Same.object(origin, copiedOrigin)))) {
            return;
        }
        lane.queue(() -> store(world, origin), failure -> {
            if (failure.isEmpty()) {
                copiedWorld = world;
                copiedOrigin = origin;
            } else if (!warned) {
                notices.warn("No recovery copy could be made, so save often. " + failure.get());
            }
            warned = failure.isPresent();
        });
    }

    /** Carries on with a copy whose work was just restored, so that at no time is there none. */
    public void adopt(RecoveryCopy restored) {
        World world = document.now().world();
        Origin origin = keeper.origin();
        lane.queue(
                () -> {
                    drop();
                    copy = restored;
                    copyOf = origin.path();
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
        lane.queue(() -> store(null, keeper.origin()), done -> then.run());
    }

    private Optional<String> store(@Nullable World world, Origin origin) {
        try {
            if (world == null) {
                drop();
            } else if (copy != null && copy.exists() && Objects.equals(copyOf, origin.path())) {
                copy.write(world, origin);
            } else {
                // A new folder for a new file: a crash between two writes must not pair one's work with the other's
                // name.
                RecoveryCopy fresh = RecoveryCopy.create(root);
                try {
                    fresh.write(world, origin);
                } catch (IOException | OutOfMemoryError failure) {
                    fresh.delete();
                    throw failure;
                }
                drop();
                copy = fresh;
                copyOf = origin.path();
            }
            return Optional.empty();
        } catch (IOException | OutOfMemoryError failure) {
            return Optional.of(FileKeeper.reason(failure));
        }
    }

    private void drop() {
        if (copy != null) {
            copy.delete();
            copy = null;
        }
    }
}
