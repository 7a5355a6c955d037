package dev.miau.engine.file;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes values in the one layout that we use: two-space indent, one value a line. */
final class JsonOutput {
    private JsonOutput() {}

    static JsonGenerator laidOut(JsonGenerator out, String lineEnding) {
        DefaultIndenter indenter = new DefaultIndenter("  ", lineEnding);
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return out.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter));
    }

    /** Takes a {@link JsonObject}, a map, a list, a stream, a string, a whole number, a boolean or null. */
    static void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value instanceof JsonObject object) {
            write(object.members(), out);
        } else if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> member : map.entrySet()) {
                out.writeFieldName((String) member.getKey());
                write(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> list) {
            writeArray(list.iterator(), out);
        } else if (value instanceof Stream<?> stream) {
            writeArray(stream.iterator(), out);
        } else if (value instanceof JsonObject.Raw raw) {
            try (JsonParser parser = JsonSyntax.FACTORY.createParser(raw.json())) {
                copy(parser, out);
            }
        } else {
            out.writeObject(value);
        }
    }

    /** Copies one value, with its numbers as written. */
    static void copy(JsonParser parser, JsonGenerator out) throws IOException {
        do {
            JsonToken token = parser.nextToken();
            if (token.isNumeric()) {
                out.writeNumber(parser.getText());
            } else {
                out.copyCurrentEvent(parser);
            }
        } while (!parser.getParsingContext().inRoot());
    }

    private static void writeArray(Iterator<?> values, JsonGenerator out) throws IOException {
        out.writeStartArray();
        while (values.hasNext()) {
            write(values.next(), out);
        }
        out.writeEndArray();
    }
}
