package dev.miau.editor.persistence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A folder with a copy of one editor's unsaved work: {@code world.json}, an ordinary world, and {@code about.json},
 * where it came from. Whoever has this object holds the folder's lock, which the system lets go when a process dies.
 * So a copy that can be locked belongs to no running editor.
 */
public final class RecoveryCopy implements AutoCloseable {
    private static final int MOST_KEPT = 20;
    private static final String PREFIX = "copy-";
    private static final String SAVING = "saving.json";
    private static final String NAMELESS = "recovered.json";
    private static final Duration EMPTY_FOLDER_LIFE = Duration.ofDays(1);

    /** Closing any channel to a file drops the process's lock on it, so a folder held here is never opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private RecoveryCopy(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static RecoveryCopy create(Path root) throws IOException {
        try {
            Files.createDirectories(root);
        } catch (IOException failure) {
            throw new IOException("The folder " + root + " cannot be made", failure);
        }
        Path folder = Files.createTempDirectory(root, PREFIX);
        Optional<RecoveryCopy> copy = claim(folder);
        if (copy.isEmpty()) {
            removeFolder(folder);
        }
        return copy.orElseThrow(() -> new IOException(folder + " cannot be locked"));
    }

    /** Claims the copies that editors left behind, the newest first. Those that a save overtook are deleted, and those beyond twenty. */
    public static List<RecoveryCopy> claimLeftBehind(Path root) {
        List<RecoveryCopy> copies = new ArrayList<>();
        for (Path folder : list(root)) {
            // An empty folder may be one that a starting editor is about to lock.
            if (isOurs(folder)
                    && (hasWorld(folder)
                            || modified(folder).plus(EMPTY_FOLDER_LIFE).isBefore(Instant.now()))) {
                // Its editor may have saved and removed it in the meantime.
                claim(folder).ifPresent(copy -> {
                    if (copy.exists() && !copy.wasSaved()) {
                        copies.add(copy);
                    } else {
                        copy.delete();
                    }
                });
            }
        }
        copies.sort(Comparator.comparing(RecoveryCopy::time).reversed());
        copies.stream().skip(MOST_KEPT).forEach(RecoveryCopy::delete);
        return List.copyOf(copies.subList(0, Math.min(MOST_KEPT, copies.size())));
    }

    public Instant time() {
        return modified(folder.resolve("world.json"));
    }

    /** Returns where the work came from, as far as that can still be read. */
    public WorldSource origin() {
        try {
            JsonNode about = Json.read(Files.readAllBytes(folder.resolve("about.json")));
            String name = about.path("name").asText("");
            return new WorldSource(
                    name.isBlank() ? NAMELESS : name,
                    Json.path(about.path("file")).orElse(null),
                    null,
                    about.path("digest").asText(""),
                    false);
        } catch (IOException damaged) {
            return WorldSource.unsaved(NAMELESS);
        }
    }

    /** Reads the work. If its file is as it was then, saving it goes on as if nothing had happened. */
    public FileController.Opened load() throws UnreadableException {
        World world = WorldFile.read(folder.resolve("world.json")).world();
        WorldSource origin = origin();
        try {
            WorldSource onDisk = origin.path() == null ? origin : WorldSource.read(origin.path());
            return new FileController.Opened(
                    new WorldSource(
                            origin.name(), origin.path(), onDisk.source(), origin.digest(), onDisk.hasComments()),
                    world,
                    true);
        } catch (UnreadableException goneOrSpoilt) {
            return new FileController.Opened(origin, world, true);
        }
    }

    void write(World world, WorldSource origin) throws IOException {
        ObjectNode about =
                JsonNodeFactory.instance.objectNode().put("version", 1).put("name", origin.name());
        if (origin.path() != null) {
            about.put("file", Json.text(origin.path())).put("digest", origin.digest());
        }
        byte[] bytes = WorldFile.format(world);
        boolean first = !exists();
        if (first) {
            AtomicFiles.write(folder.resolve("about.json"), Json.bytes(about));
        }
        AtomicFiles.write(folder.resolve("world.json"), bytes);
        // Last, so that after a crash no older work passes for an edit of the file as it is now.
        if (!first) {
            AtomicFiles.write(folder.resolve("about.json"), Json.bytes(about));
        }
    }

    /** Notes that newer work is being saved. If the editor dies now, the file tells whether that save was made. */
    void markSaving(Path file, String digest) {
        try {
            AtomicFiles.write(
                    folder.resolve(SAVING),
                    Json.bytes(JsonNodeFactory.instance
                            .objectNode()
                            .put("file", Json.text(file))
                            .put("digest", digest)));
        } catch (IOException unwritable) {
            // The save matters more. At worst this copy is offered once too often.
        }
    }

    void unmarkSaving() throws IOException {
        Files.deleteIfExists(folder.resolve(SAVING));
    }

    /** Returns whether the work's file is there, and has other contents than when the copy was made. */
    public boolean isFileChanged() {
        WorldSource origin = origin();
        try {
            return origin.path() != null
                    && AtomicFiles.isFile(origin.path())
                    && !WorldSource.digest(origin.path()).equals(origin.digest());
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Returns whether a file holds this work, or later work of the same editor. In doubt it does not. */
    private boolean wasSaved() {
        try {
            if (Files.exists(folder.resolve(SAVING))) {
                JsonNode saving = Json.read(Files.readAllBytes(folder.resolve(SAVING)));
                Path file = Json.path(saving.path("file"))
                        .filter(AtomicFiles::isFile)
                        .orElse(null);
                if (file != null
                        && WorldSource.digest(file).equals(saving.path("digest").asText())) {
                    return true;
                }
            }
            return isFileChanged()
                    && WorldFile.read(Objects.requireNonNull(origin().path()))
                            .world()
                            .equals(WorldFile.read(folder.resolve("world.json")).world());
        } catch (IOException | UnreadableException | OutOfMemoryError doubt) {
            return false;
        }
    }

    boolean exists() {
        return hasWorld(folder);
    }

    /** Removes the copy. The world goes first and under the lock, so that no other editor can offer it meanwhile. */
    public void delete() {
        remove(folder.resolve("world.json"));
        close();
        removeFolder(folder);
    }

    /** Lets go of the copy, and leaves it for another time. */
    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            HELD.remove(folder);
        }
    }

    private static Optional<RecoveryCopy> claim(Path folder) {
        if (!HELD.add(folder)) {
            return Optional.empty();
        }
        try {
            RecoveryCopy copy = new RecoveryCopy(
                    folder,
                    FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            if (copy.tryLock()) {
                return Optional.of(copy);
            }
            copy.close();
        } catch (IOException unusable) {
            HELD.remove(folder);
        }
        return Optional.empty();
    }

    private boolean tryLock() {
        try {
            return lock.tryLock() != null;
        } catch (IOException noLocksHere) {
            return false;
        }
    }

    /** The data folder is the user's choice, and may hold other things. */
    private static boolean isOurs(Path folder) {
        return folder.getFileName().toString().startsWith(PREFIX)
                && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS);
    }

    private static boolean hasWorld(Path folder) {
        return Files.exists(folder.resolve("world.json"));
    }

    private static void removeFolder(Path folder) {
        list(folder).forEach(RecoveryCopy::remove);
        remove(folder);
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    private static Instant modified(Path path) {
        try {
            return Files.getLastModifiedTime(path).toInstant();
        } catch (IOException gone) {
            return Instant.EPOCH;
        }
    }

    private static boolean remove(Path path) {
        try {
            return Files.deleteIfExists(path);
        } catch (IOException leftForLater) {
            return false;
        }
    }
}
