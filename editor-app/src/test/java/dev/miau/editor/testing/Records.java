package dev.miau.editor.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.records.LayoutHash;
import dev.miau.engine.level.Fixture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/** Makes playtest records, as the page writes them. Each key takes a second. */
public final class Records {
    private Records() {}

    /** Returns the JSON of a tester's attempts at one level. */
    public static ObjectNode of(String tester, Fixture level, String comment, String... attempts) {
        ObjectNode record = JsonNodeFactory.instance
                .objectNode()
                .put("format", "miau-playtest")
                .put("version", 1)
                .put("id", "id-" + tester)
                .put("revision", String.join("", attempts).length())
                .put("world", "w")
                .put("tester", tester);
        ArrayNode list = record.putArray("plays")
                .addObject()
                .put("level", level.id())
                .put("layout", LayoutHash.of(level.level()))
                .put("comment", comment)
                .put("idle", 0)
                .putArray("attempts");
        for (String keys : attempts) {
            ArrayNode millis =
                    list.addObject().put("keys", keys).put("end", "won").putArray("millis");
            keys.chars().forEach(key -> millis.add(1000));
        }
        return record;
    }

    /** Returns a record as the text to paste. */
    public static String text(JsonNode record) {
        return "MIAU-PLAYTEST["
                + Base64.getEncoder().encodeToString(record.toString().getBytes(StandardCharsets.UTF_8)) + "]";
    }

    /** Writes a record into a folder, under the name of its id. */
    public static Path write(Path folder, JsonNode record) throws IOException {
        return Files.writeString(folder.resolve(record.get("id").asText() + ".playtest.json"), record.toString());
    }
}
