package dev.miau.editor.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.stream.Stream;

/** Prints one JSON array, entry by entry, in the layout of the engine's reports. */
final class JsonEntries implements AutoCloseable {
    private final JsonGenerator out;

    JsonEntries(Writer writer) throws IOException {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        out = new ObjectMapper()
                .createGenerator(writer)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .setPrettyPrinter(new DefaultPrettyPrinter(separators)
                        .withObjectIndenter(indenter)
                        .withArrayIndenter(indenter));
        out.writeStartArray();
    }

    static void print(Terminal terminal, Stream<?> entries) throws IOException {
        try (JsonEntries array = new JsonEntries(terminal.out())) {
            for (Iterator<?> each = entries.iterator(); each.hasNext(); ) {
                array.add(each.next());
            }
        }
    }

    /** Takes a map or a tree. */
    void add(Object entry) throws IOException {
        out.writeObject(entry);
    }

    @Override
    public void close() throws IOException {
        out.writeEndArray();
        out.writeRaw('\n');
        out.close();
    }
}
