package dev.miau.engine.file;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A world file as it was read. Immutable.
 *
 * <pre>{@code
 * World world = WorldFile.read(Path.of("tidewater.json")).world();
 * WorldFile.write(world, Path.of("copy.json"));
 * }</pre>
 */
public final class WorldFile {
    private final World world;
    private final byte[] bytes;
    private final boolean hasComments;

    private final BitSet unnamed;

    private WorldFile(World world, byte[] bytes, boolean hasComments, BitSet unnamed) {
        this.unnamed = unnamed;
        this.world = world;
        this.bytes = bytes;
        this.hasComments = hasComments;
    }

    /** Reads a file. Levels with errors are read too; only what is ambiguous or past a limit is refused. */
    public static WorldFile read(Path path) throws UnreadableException {
        return of(TextFiles.read(path), PathNames.of(path));
    }

    /** Reads the contents of a file, which messages call {@code name}. */
    public static WorldFile parse(byte[] bytes, String name) throws UnreadableException {
        return of(bytes.clone(), name);
    }

    /**
     * Returns a world's JSON, in UTF-8 and the standard layout.
     *
     * @throws IOException if the result would be past a limit, and so could not be read again
     */
    public static byte[] format(World world) throws IOException {
        return format(world, "\n");
    }

    /**
     * Writes a world in the standard layout, with {@link AtomicFiles}. A file that exists keeps its line endings.
     *
     * @throws IOException with a message for the author; the old file is then untouched
     */
    public static void write(World world, Path path) throws IOException {
        byte[] json;
        try {
            json = format(world, lineEndingOf(path));
        } catch (IOException failure) {
            throw new IOException(PathNames.of(path) + ": cannot be written: " + AtomicFiles.reason(failure), failure);
        }
        AtomicFiles.write(path, json);
    }

    /** Returns what the file holds. */
    public World world() {
        return world;
    }

    /** Returns whether the file has comments, which writing a changed world drops. */
    public boolean hasComments() {
        return hasComments;
    }

    /**
     * Returns the bytes to save in this file's place: its own if the world has not changed, and otherwise the standard
     * layout with its line endings.
     *
     * @throws IOException if the result would be past a limit, and so could not be read again
     */
    public byte[] revised(World edited) throws IOException {
        return edited.equals(world)
                ? bytes.clone()
                : format(edited, TextFiles.lineEnding(new ByteArrayInputStream(bytes)));
    }

    /**
     * Returns the bytes to save in this file's place for a world that was merged from it and two others. Each level that one
     * of them has just so keeps its text, and the rest get the standard layout. The encoding and the line endings are this file's.
     *
     * @throws IOException if the result would be past a limit, and so could not be read again
     */
    public byte[] merged(World merged, WorldFile base, WorldFile theirs) throws IOException {
        if (world.shape() != World.Shape.ARRAY
                || merged.shape() != World.Shape.ARRAY
                || world.fixtures().isEmpty()
                || merged.fixtures().isEmpty()) {
            return !merged.equals(world) && merged.equals(theirs.world) ? theirs.bytes.clone() : revised(merged);
        }
        byte[] joined = TextFiles.encodeLike(
                bytes,
                MergedText.of(merged, base, this, theirs, TextFiles.lineEnding(new ByteArrayInputStream(bytes))));
        try {
            // A level with no id of its own is named after its place, which may have changed.
            return ids(of(joined, "the merged world").world).equals(ids(merged)) ? joined : revised(merged);
        } catch (UnreadableException pastLimit) {
            throw new IOException(pastLimit.getMessage(), pastLimit);
        }
    }

    /** Returns whether the file gives an id to every thing of the level at this place. Those that are made up follow the order of the things. */
    public boolean namesEveryThing(int place) {
        return !unnamed.get(place);
    }

    char[] text() {
        try {
            return TextFiles.decode(bytes, "");
        } catch (UnreadableException readBefore) {
            throw new IllegalStateException(readBefore);
        }
    }

    private static List<String> ids(World world) {
        return world.fixtures().stream().map(Fixture::id).toList();
    }

    private static WorldFile of(byte[] bytes, String name) throws UnreadableException {
        ForeignFormats.refuseBinary(bytes, name);
        char[] text = TextFiles.decode(bytes, name);
        try {
            Node top = checked(text, name);
            if (!WorldReader.looksLikeWorld(top)) {
                NestedLevels.refuse(text);
                throw new UnreadableException(
                        name + ": line 1: this is JSON, but no world. A world is a list of fixtures, each with a"
                                + " \"level\" that has \"width\", \"height\" and \"objects\"",
                        true);
            }
            WorldReader reader = new WorldReader();
            return new WorldFile(
                    reader.read(top), bytes, JsonSyntax.hasComments(text), reader.levelsWithUnnamedThings());
        } catch (Refusal refusal) {
            throw refusal.explain(name, text);
        }
    }

    private static Node checked(char[] text, String name) throws UnreadableException {
        try {
            return JsonSyntax.check(text);
        } catch (Refusal notJson) {
            if (!ImportedFile.beginsAsJson(text)) {
                ForeignFormats.refuseText(CharBuffer.wrap(text), name);
            }
            throw notJson;
        }
    }

    private static String lineEndingOf(Path path) throws IOException {
        if (!AtomicFiles.isFile(path) || !Files.isReadable(path)) {
            return "\n";
        }
        try (InputStream old = Files.newInputStream(path)) {
            return TextFiles.lineEnding(old);
        }
    }

    private static void requireWithinLimits(World world) throws IOException {
        if (world.fixtures().size() > Limits.LEVELS) {
            throw new IOException(String.format(
                    Locale.ROOT, "the world would be past the limit of %,d levels a world", Limits.LEVELS));
        }
        for (Fixture fixture : world.fixtures()) {
            Optional<String> limit = Limits.passedBy(fixture);
            if (limit.isPresent()) {
                throw new IOException("level " + Node.shorten(fixture.id()) + ": " + limit.get());
            }
        }
    }

    private static byte[] format(World world, String lineEnding) throws IOException {
        requireWithinLimits(world);
        FileBytes text = new FileBytes();
        try (JsonGenerator out = JsonOutput.laidOut(JsonSyntax.FACTORY.createGenerator(text), lineEnding)) {
            JsonOutput.write(WorldWriter.world(world), out);
            out.writeRaw(lineEnding);
        } catch (StreamConstraintsException tooDeep) {
            throw new IOException("the world would be " + JsonSyntax.TOO_DEEP, tooDeep);
        }

        return text.toArray();
    }
}
