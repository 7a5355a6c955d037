package dev.miau.engine.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** Writes a file so that, whatever goes wrong and whenever, it is either the old one or the new one. */
public final class AtomicFiles {
    private static final int MOST_LINKS = 40;
    private static final Pattern DRAFT = Pattern.compile("\\.miau-[0-9a-f-]{36}\\.tmp");
    private static final Duration DRAFT_LIFE = Duration.ofDays(1);

    private static final int MOVE_ATTEMPTS = 21;
    private static final int MILLIS_BETWEEN_MOVES = 100;

    /** The names of a process's open streams. They are links to whatever file the shell opened. */
    private static final Pattern STREAM = Pattern.compile("/dev/(stdout|stderr|fd/\\d+)|/proc/[^/]+/fd/\\d+");

    private static final Pattern WINDOWS_DEVICE =
            Pattern.compile("(?i)\\\\\\\\\\.\\\\.*|(.*\\\\)?(NUL|CON|CONOUT\\$|AUX|PRN|(COM|LPT)\\d)");

    private AtomicFiles() {}

    /**
     * Returns whether the path is a stored file, and no folder, device or pipe. Unlike {@link Files#isRegularFile}, this
     * holds on Windows for files that OneDrive, Dropbox or deduplication look after.
     */
    public static boolean isFile(Path path) {
        return isOnWindows(path)
                ? !WINDOWS_DEVICE.matcher(path.toString()).matches() && Files.exists(path) && !Files.isDirectory(path)
                : Files.isRegularFile(path);
    }

    private interface IoAction {
        void run() throws IOException;
    }

    /**
     * Writes beside the file, syncs, and moves the result into place. A symbolic link is followed, and permissions are
     * kept. On Windows it waits for up to two seconds while another program holds the file.
     *
     * @throws IOException with a message for the author; the old file is then untouched
     */
    public static void write(Path path, byte[] bytes) throws IOException {
        try {
            Path target = followLinks(path.toAbsolutePath());
            if (Files.isDirectory(target)) {
                throw new IOException("it is a folder");
            }
            if (isStream(target)) {
                Files.write(target, bytes, StandardOpenOption.APPEND);
            } else if (Files.exists(path) && !isFile(path)) {
                // A device or a pipe can be written to, and must not be replaced.
                Files.write(path, bytes);
            } else {
                replace(target, bytes);
            }
        } catch (NoSuchFileException missing) {
            throw new IOException(PathNames.of(path) + ": cannot be written: its folder does not exist", missing);
        } catch (IOException failure) {
            throw new IOException(PathNames.of(path) + ": cannot be written: " + reason(failure), failure);
        }
    }

    static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.toString());
    }

    private static void replace(Path target, byte[] bytes) throws IOException {
        boolean exists = Files.exists(target);
        PosixFileAttributeView posix = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        PosixFileAttributes old = exists && posix != null ? posix.readAttributes() : null;
        // Moving a file over a read-only one would succeed, against its owner's wish.
        if (exists
                && (!Files.isWritable(target)
                        || (old != null && old.permissions().stream().noneMatch(AtomicFiles::isWrite)))) {
            throw new IOException("the file is read-only");
        }
        Path draft = target.resolveSibling(".miau-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (old != null) {
                    keepAccess(old, draft);
                }
                ByteBuffer rest = ByteBuffer.wrap(bytes);
                while (rest.hasRemaining()) {
                    out.write(rest);
                }
                out.force(true);
            }
            move(draft, target);
        } finally {
            attempt(() -> Files.deleteIfExists(draft));
        }
        Path folder = Objects.requireNonNull(target.getParent());
        attempt(() -> sync(folder));
        attempt(() -> removeOldDrafts(folder));
    }

    /** Windows refuses to replace a file that a reader, an indexer or a virus scanner has open. */
    private static void move(Path draft, Path target) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException failure) {
                if (!isOnWindows(target) || failure instanceof NoSuchFileException) {
                    throw failure;
                }
                if (attempt == MOVE_ATTEMPTS) {
                    throw new IOException(
                            "another program is holding it open, or access is denied. Close that program, and try again",
                            failure);
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLIS_BETWEEN_MOVES));
            }
        }
    }

    private static boolean isOnWindows(Path path) {
        return path.getFileSystem().getSeparator().equals("\\");
    }

    private static boolean isStream(Path path) {
        return STREAM.matcher(path.normalize().toString()).matches();
    }

    private static void keepAccess(PosixFileAttributes old, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        // A memory stick or a share may refuse every change of permissions, and give all files the same.
        if (!view.readAttributes().permissions().equals(old.permissions())) {
            view.setPermissions(old.permissions());
        }
        attempt(() -> view.setGroup(old.group()));
        attempt(() -> view.setOwner(old.owner()));
    }

    /** Makes the move itself last through a power cut. */
    private static void sync(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        }
    }

    /** Removes what processes that died in mid-save left behind. A young draft may be a save that is under way. */
    private static void removeOldDrafts(Path folder) throws IOException {
        Instant oldest = Instant.now().minus(DRAFT_LIFE);
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(
                folder, entry -> DRAFT.matcher(entry.getFileName().toString()).matches())) {
            for (Path draft : drafts) {
                if (Files.getLastModifiedTime(draft).toInstant().isBefore(oldest)) {
                    Files.delete(draft);
                }
            }
        }
    }

    /** For what not every system or user may do, and a save can do without. */
    private static boolean attempt(IoAction action) {
        try {
            action.run();
            return true;
        } catch (IOException | DirectoryIteratorException notHere) {
            return false;
        }
    }

    private static boolean isWrite(PosixFilePermission permission) {
        return permission.name().endsWith("_WRITE");
    }

    /** Unlike {@code toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        Path target = path;
        for (int links = 0; !isStream(target) && Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }
}
