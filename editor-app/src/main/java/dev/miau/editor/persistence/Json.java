package dev.miau.editor.persistence;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** The JSON of the editor's own small files. */
final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    static JsonNode read(byte[] bytes) throws IOException {
        return MAPPER.readTree(bytes);
    }

    static byte[] bytes(JsonNode value) {
        return (value.toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** Paths are stored as URIs, which mean the same in every locale. */
    static String text(Path path) {
        return path.toUri().toString();
    }

    static Optional<Path> path(JsonNode value) {
        try {
            return value.asText().startsWith("file:")
                    ? Optional.of(Path.of(URI.create(value.asText()))).filter(path -> path.getNameCount() > 0)
                    : Optional.empty();
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}
