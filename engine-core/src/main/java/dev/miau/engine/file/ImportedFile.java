package dev.miau.engine.file;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.HashMap;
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

    private ImportedFile(List<Converted> levels) {
        world = World.of(levels.stream().map(Converted::fixture).toList());
        levels.forEach(level -> remarks.put(level.fixture().id(), List.copyOf(level.remarks())));
    }

    /** Reads a file, and tells its format from its contents. */
    public static ImportedFile read(Path path) throws UnreadableException {
        return of(TextFiles.read(path), PathNames.of(path));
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
        char[] text = TextFiles.decode(bytes, name);
        if (!beginsAsJson(text)) {
            return new ImportedFile(BoardFileReader.read(CharBuffer.wrap(text), name));
        }
        try {
            return new ImportedFile(new KekeReader().read(JsonSyntax.check(text)));
        } catch (Refusal refusal) {
            throw refusal.explain(name, text);
        }
    }

    /** A title such as "[draft] The beach" does not. */
    private static boolean beginsAsJson(char[] text) {
        try (JsonParser parser = JsonSyntax.FACTORY.createParser(text)) {
            JsonToken first = parser.nextToken();
            return first == JsonToken.START_OBJECT
                    || (first == JsonToken.START_ARRAY && !parser.nextToken().isScalarValue());
        } catch (IOException notJson) {
            return false;
        }
    }
}
