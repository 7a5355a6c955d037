package dev.miau.editor.storage;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** The JSON of the editor's own small files. */
final class Json {
    private static final JsonFactory PARSERS = new JsonFactory();

    private Json() {}

    /** Reads with the bare parser: setting up a mapper would delay the window by a quarter of a second. */
    static JsonNode read(byte[] bytes) throws IOException {
        try (JsonParser parser = PARSERS.createParser(bytes)) {
            return parser.nextToken() == null ? JsonNodeFactory.instance.nullNode() : value(parser);
        }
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

    private static JsonNode value(JsonParser parser) throws IOException {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (parser.isExpectedStartObjectToken()) {
            ObjectNode object = nodes.objectNode();
            while (parser.nextValue() != JsonToken.END_OBJECT) {
                object.set(parser.currentName(), value(parser));
            }
            return object;
        }
        if (parser.isExpectedStartArrayToken()) {
            ArrayNode array = nodes.arrayNode();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                array.add(value(parser));
            }
            return array;
        }
        return switch (parser.currentToken()) {
            case VALUE_STRING -> nodes.textNode(parser.getText());
            case VALUE_NUMBER_INT -> nodes.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> nodes.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
            default -> nodes.nullNode();
        };
    }
}
