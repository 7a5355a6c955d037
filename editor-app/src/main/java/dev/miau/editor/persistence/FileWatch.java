package dev.miau.editor.persistence;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.document.Same;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.engine.file.UnreadableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** Notices when another program changes the open file. It polls, which also works on network drives and links. */
public final class FileWatch {
    private final FileKeeper keeper;
    private final Document document;
    private final Notices notices;
    private final Workers.Lane lane;

    /** The file's time, size and identity at the last look, to spare reading it while they stay the same. */
    private String stamp = "";

    private @Nullable Origin watched;

    public FileWatch(Workspace work, FileKeeper keeper) {
        this.keeper = keeper;
        document = work.document();
        notices = work.notices();
        lane = work.workers().lane("watch");
    }

    public void look() {
        Origin origin = keeper.origin();
        Path path = origin.path();
        if (path == null || keeper.isBusy() || lane.isBusy()) {
            return;
        }
        String known = Same.object(origin, watched) ? stamp : "";
        lane.<Runnable>run(
                () -> {
                    String now = stampOf(path);
                    Runnable news = now.equals(known) ? () -> {} : compare(origin, path);
                    return () -> {
                        if (Same.object(origin, keeper.origin()) && !keeper.isBusy()) {
                            watched = origin;
                            stamp = now;
                            news.run();
                        }
                    };
                },
                Runnable::run);
    }

    private Runnable compare(Origin origin, Path path) {
        try {
            String digest = Origin.digest(path);
            if (digest.equals(origin.digest())) {
                return () -> keeper.setDisk(FileKeeper.DiskState.SAME);
            }
            if (digest.equals(Origin.GONE)) {
                return () -> lost(origin.name() + " is gone from the disk. Saving writes it again");
            }
            Origin newer = Origin.read(path);
            return () -> keeper.fileChanged(newer);
        } catch (UnreadableException | IOException failure) {
            return () -> unreadable(failure);
        } catch (OutOfMemoryError full) {
            return () -> {
                if (document.freeMemory(1)) {
                    watched = null;
                } else {
                    unreadable(full);
                }
            };
        }
    }

    private void unreadable(Throwable failure) {
        lost("The file changed on disk, and cannot be read now. " + FileKeeper.reason(failure));
    }

    private void lost(String message) {
        keeper.setDisk(FileKeeper.DiskState.LOST);
        notices.warn(message);
    }

    private static String stampOf(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.lastModifiedTime() + " " + file.size() + " " + file.fileKey();
        } catch (IOException missing) {
            return Origin.GONE;
        }
    }
}
