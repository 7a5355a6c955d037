package dev.miau.engine.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;
import java.util.UUID;

/** Writes a file so that, whatever goes wrong and whenever, it is either the old one or the new one. */
public final class AtomicFiles {
    private static final int MOST_LINKS = 40;

    private AtomicFiles() {}

    /**
     * Writes beside the file, syncs, and moves the result into place. A symbolic link is followed, and permissions are
     * kept.
     *
     * @throws IOException with a message for the author; the old file is then untouched
     */
    public static void write(Path path, byte[] bytes) throws IOException {
        try {
            Path target = followLinks(path.toAbsolutePath());
            if (Files.isDirectory(target)) {
                throw new IOException("it is a folder");
            }
            if (Files.exists(path) && !Files.isRegularFile(path)) {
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
        var permissions = exists && posix != null ? posix.readAttributes().permissions() : null;
        // Moving a file over a read-only one would succeed, against its owner's wish.
        if (exists
                && (!Files.isWritable(target)
                        || (permissions != null && permissions.stream().noneMatch(AtomicFiles::isWrite)))) {
            throw new IOException("the file is read-only");
        }
        Path draft = target.resolveSibling(".miau-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (permissions != null) {
                    Files.setPosixFilePermissions(draft, permissions);
                }
                ByteBuffer rest = ByteBuffer.wrap(bytes);
                while (rest.hasRemaining()) {
                    out.write(rest);
                }
                out.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static boolean isWrite(PosixFilePermission permission) {
        return permission.name().endsWith("_WRITE");
    }

    /** Unlike {@code toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        Path target = path;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }
}
