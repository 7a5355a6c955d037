package dev.miau.editor.persistence;

import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.PathNames;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Where the open world came from.
 *
 * @param name what to call it
 * @param path its file; null until it is first saved
 * @param source the file as it was read, whose bytes an unchanged world keeps
 * @param digest of the file's bytes when they were last read or written here; empty if they never were
 * @param hasComments whether those bytes have comments, which saving a changed world drops
 */
public record WorldSource(
        String name, @Nullable Path path, @Nullable WorldFile source, String digest, boolean hasComments) {
    /** What a missing file's digest is. */
    static final String GONE = "gone";

    public static WorldSource unsaved(String name) {
        return new WorldSource(name, null, null, "", false);
    }

    public static WorldSource read(Path path) throws UnreadableException {
        WorldFile file = WorldFile.read(path);
        try {
            return new WorldSource(
                    nameOf(path), path.toAbsolutePath(), file, digest(file.revised(file.world())), file.hasComments());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static String nameOf(Path path) {
        return PathNames.of(Objects.requireNonNullElse(path.getFileName(), path));
    }

    /** Returns the world that was read. */
    public World world() {
        return Objects.requireNonNull(source).world();
    }

    /** Returns the world to save. One that was opened with no levels is shown with a blank one, which is not the author's. */
    World toSave(World open) {
        return source != null
                        && source.world().fixtures().isEmpty()
                        && open.equals(Snapshot.of(source.world()).world())
                ? source.world()
                : open;
    }

    boolean wouldDropComments(World world) {
        return hasComments && !world.equals(world());
    }

    /**
     * Saves a world that came from here, and returns where it is from now. A file that has the same bytes is not
     * touched. Unless told to overwrite, it returns nothing and writes nothing if the file is not as it was last seen.
     */
    Optional<WorldSource> write(World world, Path target, boolean overwrite, SaveWatcher watcher) throws IOException {
        byte[] bytes = source == null ? WorldFile.format(world) : source.revised(world);
        String wanted = digest(bytes);
        String onDisk = !AtomicFiles.isFile(target) ? GONE : Files.isReadable(target) ? digest(target) : "unreadable";
        if (!onDisk.equals(wanted)) {
            if (!overwrite && !onDisk.equals(GONE) && !onDisk.equals(digest)) {
                return Optional.empty();
            }
            watcher.aboutToWrite(target, wanted);
            AtomicFiles.write(target, bytes);
        }
        watcher.saved();
        return Optional.of(new WorldSource(
                nameOf(target),
                target,
                source,
                wanted,
                source != null && source.hasComments() && world.equals(source.world())));
    }

    static String digest(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return digest(in);
        } catch (NoSuchFileException missing) {
            return GONE;
        }
    }

    static String digest(byte[] bytes) throws IOException {
        return digest(new ByteArrayInputStream(bytes));
    }

    /** Reads bit by bit, since a save already holds the new file in memory. */
    private static String digest(InputStream in) throws IOException {
        CRC32C first = new CRC32C();
        CRC32 second = new CRC32();
        byte[] part = new byte[1 << 16];
        long size = 0;
        for (int length; size <= Limits.FILE_BYTES && (length = in.read(part)) >= 0; size += length) {
            first.update(part, 0, length);
            second.update(part, 0, length);
        }
        return size + "-" + Long.toHexString(first.getValue() << 32 | second.getValue());
    }
}
