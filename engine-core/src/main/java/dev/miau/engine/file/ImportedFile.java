package dev.miau.engine.file;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A world made from a file in another format: a level set of the Keke AI Competition, or text boards. Immutable.
 *
 * <pre>{@code
 * WorldFile.write(ImportedFile.read(Path.of("levels.json")).world(), Path.of("world.json"));
 * }</pre>
 */
public final class ImportedFile {
    private final World world;
    private final Map<String, List<String>> remarks = new HashMap<>();

    private final Map<String, String> leftOut;

    private ImportedFile(List<Converted> levels, Map<String, String> leftOut) {
        this.leftOut = Collections.unmodifiableMap(leftOut);
        world = World.of(levels.stream().map(Converted::fixture).toList());
        levels.forEach(level -> remarks.put(level.fixture().id(), List.copyOf(level.remarks())));
    }

    /** Reads a file, and tells its format from its contents. It is refused if any of its levels cannot be read. */
    public static ImportedFile read(Path path) throws UnreadableException {
        return of(TextFiles.read(path), PathNames.of(path));
    }

    /** Does as {@link #read}, but leaves out the levels of a set that cannot be read, unless that is all of them. */
    public static ImportedFile readPartly(Path path) throws UnreadableException {
        return parsePartly(TextFiles.read(path), PathNames.of(path));
    }

    /** Does as {@link #readPartly} with the contents of a file, which messages call {@code name}. */
    public static ImportedFile parsePartly(byte[] bytes, String name) throws UnreadableException {
        ForeignFormats.refuseBinary(bytes, name);
        char[] text = TextFiles.decode(bytes, name);
        if (!beginsAsJson(text)) {
            return new ImportedFile(BoardFileReader.read(CharBuffer.wrap(text), name), Map.of());
        }
        KekeReader reader = new KekeReader();
        List<Converted> levels;
        try {
            levels = reader.read(JsonSyntax.check(text));
        } catch (Refusal refusal) {
            throw refusal.explain(name, text);
        }
        List<String> messages = Refusal.explain(List.copyOf(reader.leftOut().values()), name, text);
        if (levels.isEmpty()) {
            throw new UnreadableException(messages.get(0));
        }
        Map<String, String> leftOut = new LinkedHashMap<>();
        reader.leftOut().keySet().forEach(id -> leftOut.put(id, messages.get(leftOut.size())));
        return new ImportedFile(levels, leftOut);
    }

    /** Returns a message with the place and the cause for each level left out, by its id and in the file's order. */
    public Map<String, String> leftOut() {
        return leftOut;
    }

    /** Returns the levels, each with an id of its own. */
    public World world() {
        return world;
    }

    /** Returns what the author should know of how a level was converted. The wording may change in any release. */
    public List<String> remarks(String levelId) {
        return remarks.getOrDefault(levelId, List.of());
    }

    static ImportedFile of(byte[] bytes, String name) throws UnreadableException {
        ImportedFile imported = parsePartly(bytes, name);
        if (!imported.leftOut.isEmpty()) {
            throw new UnreadableException(imported.leftOut.values().iterator().next());
        }
        return imported;
    }

    /** A title such as "[draft] The beach" does not. */
    static boolean beginsAsJson(char[] text) {
        try (JsonParser parser = JsonSyntax.FACTORY.createParser(text)) {
            JsonToken first = parser.nextToken();
            return first == JsonToken.START_OBJECT
                    || (first == JsonToken.START_ARRAY && !parser.nextToken().isScalarValue());
        } catch (IOException notJson) {
            return false;
        }
    }
}
