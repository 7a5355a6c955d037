package dev.miau.editor.persistence;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.engine.file.UnreadableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** Notices when another program changes the open file. It polls, which also works on network drives and links. */
public final class FileWatch {
    private final FileController fileController;
    private final Document document;
    private final Notices notices;
    private final Workers.Lane lane;

    /** The file's time, size and identity at the last look, to spare reading it while they stay the same. */
    private String stamp = "";

    private @Nullable WorldSource watched;

    public FileWatch(Workspace work, FileController fileController) {
        this.fileController = fileController;
        document = work.document();
        notices = work.notices();
        lane = work.workers().lane("watch");
    }

    public void look() {
        WorldSource origin = fileController.origin();
        Path path = origin.path();
        if (path == null || fileController.isBusy() || lane.isBusy()) {
            return;
        }
        String known = Identity.same(origin, watched) ? stamp : "";
        lane.<Runnable>run(
                () -> {
                    String now = stampOf(path);
                    Runnable news = now.equals(known) ? () -> {} : compare(origin, path);
                    return () -> {
                        if (Identity.same(origin, fileController.origin()) && !fileController.isBusy()) {
                            watched = origin;
                            stamp = now;
                            news.run();
                        }
                    };
                },
                Runnable::run);
    }

    private Runnable compare(WorldSource origin, Path path) {
        try {
            String digest = WorldSource.digest(path);
            if (digest.equals(origin.digest())) {
                return () -> fileController.setDisk(FileController.DiskState.SAME);
            }
            if (digest.equals(WorldSource.GONE)) {
                return () -> lost(origin.name() + " is gone from the disk. Saving writes it again");
            }
            WorldSource newer = WorldSource.read(path);
            return () -> fileController.fileChanged(newer);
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
        lost("The file changed on disk, and cannot be read now. " + FileController.reason(failure));
    }

    private void lost(String message) {
        fileController.setDisk(FileController.DiskState.LOST);
        notices.warn(message);
    }

    private static String stampOf(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.lastModifiedTime() + " " + file.size() + " " + file.fileKey();
        } catch (IOException missing) {
            return WorldSource.GONE;
        }
    }
}
