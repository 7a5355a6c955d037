package dev.miau.editor.compare;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** A fixture as a JSON tree, in which the fields that the engine knows and those that it does not are alike. */
final class FixtureJson {
    static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    static final JsonNode ABSENT = MissingNode.getInstance();

    /** What follows from the route. */
    static final List<String> DERIVED = List.of("steps", "observations", "expectedOutcome");

    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.FILE_BYTES)
                    .maxNameLength(Limits.FILE_BYTES)
                    .maxNumberLength(Limits.FILE_BYTES)
                    .build())
            .build());

    private FixtureJson() {}

    static ObjectNode of(Fixture fixture) {
        try {
            return (ObjectNode)
                    parse(WorldFile.format(World.of(List.of(fixture)))).get(0);
        } catch (IOException pastLimit) {
            throw new UnmergeableException(String.valueOf(pastLimit.getMessage()));
        }
    }

    /** Leaves out the things, of which there may be many. */
    static ObjectNode withoutThings(Fixture fixture) {
        return of(fixture.withLevel(fixture.level().withThings(List.of())));
    }

    static Fixture toFixture(JsonNode tree) {
        try {
            return WorldFile.parse(MAPPER.writeValueAsBytes(NODES.arrayNode().add(tree)), "the result")
                    .world()
                    .fixtures()
                    .get(0);
        } catch (UnreadableException | IOException refused) {
            // Its line and column would be those of no file.
            throw new UnmergeableException(
                    String.valueOf(refused.getMessage()).replaceFirst(",? line \\d+, column \\d+:", ":"));
        }
    }

    static JsonNode parse(byte[] json) {
        try (JsonParser parser = MAPPER.createParser(json)) {
            parser.nextToken();
            return read(parser);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static JsonNode at(JsonNode tree, List<String> path) {
        return path.isEmpty() ? tree : at(tree.path(path.get(0)), path.subList(1, path.size()));
    }

    /** Sets a value, or removes it if it is absent. */
    static void set(ObjectNode tree, List<String> path, JsonNode value) {
        String key = path.get(0);
        if (path.size() > 1) {
            set(
                    tree.path(key).isObject() ? (ObjectNode) tree.get(key) : tree.putObject(key),
                    path.subList(1, path.size()),
                    value);
        } else if (value.isMissingNode()) {
            tree.remove(key);
        } else {
            tree.set(key, value);
        }
    }

    /** Numbers stay as they are written. */
    private static JsonNode read(JsonParser parser) throws IOException {
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = NODES.objectNode();
                while (parser.nextValue() != JsonToken.END_OBJECT) {
                    object.set(parser.currentName(), read(parser));
                }
                return object;
            }
            case START_ARRAY -> {
                ArrayNode array = NODES.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(read(parser));
                }
                return array;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                boolean plain = parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                        && parser.getTextLength() <= 11
                        && parser.getNumberType() == JsonParser.NumberType.INT
                        && !parser.getText().equals("-0");
                return plain
                        ? NODES.numberNode(parser.getIntValue())
                        : NODES.rawValueNode(new RawValue(parser.getText()));
            }
            default -> {
                return MAPPER.readTree(parser);
            }
        }
    }
}
