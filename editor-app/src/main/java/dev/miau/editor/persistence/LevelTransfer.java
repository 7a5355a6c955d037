package dev.miau.editor.persistence;

import dev.miau.editor.model.edits.Arrival;
import dev.miau.engine.file.ImportedFile;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whole levels on their way into or out of the open world. All of it may take long. */
public final class LevelTransfer {
    private static final String CLIPBOARD = "The clipboard";
    private static final Pattern JSON_START =
            Pattern.compile("[\\s\\uFEFF]*+(?:```\\w*+\\s*+)?(?:,\\s*+)?(?:\\[\\s*+)?\\{");

    private LevelTransfer() {}

    /**
     * Levels that were read.
     *
     * @param fixtures the levels
     * @param imported how they were converted; null for a world
     */
    public record Levels(List<Fixture> fixtures, @Nullable ImportedFile imported) {
        /** Returns what was left out, and what did not carry over of these levels. */
        public List<String> remarksOn(List<Fixture> chosen) {
            return imported == null ? List.of() : ImportSummary.remarks(imported, chosen);
        }
    }

    private interface Reading<T> {
        T read() throws UnreadableException;
    }

    /** Tells JSON from a text board, at a glance. */
    public static boolean isJson(String text) {
        return JSON_START.matcher(text).lookingAt();
    }

    public static String format(List<Fixture> fixtures) throws IOException {
        return new String(WorldFile.format(World.of(fixtures)), StandardCharsets.UTF_8);
    }

    /** Reads a world, a level, a Keke set, or fixtures that were cut from the middle of a file or a chat's code block. */
    public static Levels parse(String text) throws UnreadableException {
        String json = unwrapped(text);
        try {
            return world(json);
        } catch (UnreadableException refusal) {
            if (refusal.isOtherJson()) {
                return imported(
                        () -> ImportedFile.parsePartly(json.getBytes(StandardCharsets.UTF_8), CLIPBOARD), refusal);
            }
            if (json.stripLeading().startsWith("{") && json.contains("\"level\"")) {
                return world("[" + json + "\n]");
            }
            throw refusal;
        }
    }

    /** Reads a world, a Keke level set or a text board. */
    public static Levels read(Path file) throws UnreadableException {
        try {
            return new Levels(WorldFile.read(file).world().fixtures(), null);
        } catch (UnreadableException refusal) {
            if (file.toString().toLowerCase(Locale.ROOT).endsWith(".txt")) {
                return levels(ImportedFile.readPartly(file));
            }
            return imported(() -> ImportedFile.readPartly(file), refusal);
        }
    }

    /**
     * Adds levels to the end of a world on disk.
     *
     * @throws IOException with a message for the author; the file is then as it was
     */
    public static Arrival append(List<Fixture> fixtures, Path file) throws IOException, UnreadableException {
        WorldSource target = WorldSource.read(file);
        if (target.hasComments()) {
            throw new IOException(
                    target.name() + " has comments, which writing it would drop. Open it, and paste the levels there.");
        }
        Arrival arrival = Arrival.in(target.world(), fixtures);
        World longer = target.world()
                .withFixtures(Stream.concat(target.world().fixtures().stream(), arrival.fixtures().stream())
                        .toList());
        if (target.write(longer, file, false, SaveWatcher.NONE).isEmpty()) {
            throw new IOException(target.name() + " was changed by another program meanwhile.");
        }
        return arrival;
    }

    /** What is neither a world nor in another format is refused as a world, which it is most likely meant to be. */
    private static Levels imported(Reading<ImportedFile> reading, UnreadableException asWorld)
            throws UnreadableException {
        try {
            return levels(reading.read());
        } catch (UnreadableException asOther) {
            throw asWorld;
        }
    }

    private static Levels levels(ImportedFile imported) {
        return new Levels(imported.world().fixtures(), imported);
    }

    /** Line breaks stay, so that a message names the right line. */
    private static String unwrapped(String text) {
        String json = text.replaceFirst("\\A\\uFEFF?(\\s*+)(?:```\\w*+)?(\\s*+),?", "$1$2")
                .stripTrailing();
        for (String end : List.of("```", ",")) {
            json = json.endsWith(end)
                    ? json.substring(0, json.length() - end.length()).stripTrailing()
                    : json;
        }
        return json;
    }

    private static Levels world(String json) throws UnreadableException {
        return new Levels(
                WorldFile.parse(json.getBytes(StandardCharsets.UTF_8), CLIPBOARD)
                        .world()
                        .fixtures(),
                null);
    }
}
