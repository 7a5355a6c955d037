package dev.miau.editor.persistence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.engine.file.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the editor remembers between runs, as a JSON object. A value that is missing, damaged or out of range gives its
 * default, and keys that this release does not know are kept.
 */
public final class Preferences {
    private static final int MOST_RECENT = 10;
    private static final int LARGEST_BYTES = 1 << 20;

    private final Path file;
    private final ObjectNode values;

    private Preferences(Path file, ObjectNode values) {
        this.file = file;
        this.values = values;
        if (!values.has("version")) {
            values.put("version", 1);
        }
    }

    public static Preferences load(Path file) {
        try {
            if (Files.size(file) <= LARGEST_BYTES && Json.read(Files.readAllBytes(file)) instanceof ObjectNode object) {
                return new Preferences(file, object);
            }
        } catch (IOException missingOrDamaged) {
            return new Preferences(file, JsonNodeFactory.instance.objectNode());
        }
        return new Preferences(file, JsonNodeFactory.instance.objectNode());
    }

    /** Returns a job that writes the values as they are now. Failing to is not worth an author's attention. */
    public BooleanSupplier saver() {
        ObjectNode copy = values.deepCopy();
        return () -> {
            try {
                Files.createDirectories(
                        Objects.requireNonNull(file.toAbsolutePath().getParent()));
                AtomicFiles.write(file, Json.bytes(copy));
                return true;
            } catch (IOException failure) {
                return false;
            }
        };
    }

    public boolean flag(String key, boolean usual) {
        return values.path(key).isBoolean() ? values.path(key).booleanValue() : usual;
    }

    public double number(String key, double least, double most, double usual) {
        JsonNode value = values.path(key);
        return value.isNumber() && value.doubleValue() >= least && value.doubleValue() <= most
                ? value.doubleValue()
                : usual;
    }

    public void set(String key, boolean value) {
        values.put(key, value);
    }

    public void set(String key, double value) {
        values.put(key, value);
    }

    /** Returns the keys that the author chose, by action. An entry that is no list is passed over. */
    public Map<String, List<String>> keys() {
        Map<String, List<String>> keys = new LinkedHashMap<>();
        values.path("keys").forEachEntry((action, chords) -> {
            if (chords.isArray()) {
                keys.put(action, chords.valueStream().map(JsonNode::asText).toList());
            }
        });
        return keys;
    }

    /** With null, the action goes back to its usual keys. */
    public void setKeys(String action, @Nullable List<String> chords) {
        if (chords != null) {
            ObjectNode keys = values.get("keys") instanceof ObjectNode known ? known : values.putObject("keys");
            chords.forEach(keys.putArray(action)::add);
        } else if (values.get("keys") instanceof ObjectNode keys) {
            keys.remove(action);
        }
    }

    /** Returns the files last opened or saved, the newest first. */
    public List<Path> recent() {
        List<Path> files = new ArrayList<>();
        for (JsonNode entry : values.path("recent")) {
            Json.path(entry).ifPresent(files::add);
        }
        return files.stream().limit(MOST_RECENT).toList();
    }

    public void remember(Path opened) {
        List<Path> files = Stream.concat(Stream.of(opened.toAbsolutePath().normalize()), recent().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        ArrayNode list = values.putArray("recent");
        files.forEach(path -> list.add(Json.text(path)));
    }
}
