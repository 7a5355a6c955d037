package dev.miau.editor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.miau.editor.cli.MiauCommand;
import dev.miau.editor.cli.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A command line that was run in this process.
 *
 * @param status its exit status
 * @param out its standard output
 * @param err its standard error
 * @param screen both together, as a terminal shows them
 * @param opened what the editor was opened on, if it was
 */
public record Miau(int status, String out, String err, String screen, List<Optional<Path>> opened) {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Runs a command. No window opens. */
    public static Miau run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        StringWriter screen = new StringWriter();
        List<Optional<Path>> opened = new ArrayList<>();
        int status = MiauCommand.run(args, new Terminal(tee(out, screen), tee(err, screen), false), file -> {
            opened.add(file);
            return 0;
        });
        return new Miau(status, out.toString(), err.toString(), screen.toString(), opened);
    }

    /** Reads one JSON value, and fails if anything follows it. */
    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException failure) {
            throw new AssertionError("not one JSON value: " + json, failure);
        }
    }

    /** Returns the standard output, which must be one JSON array and nothing else. */
    public JsonNode json() {
        JsonNode entries = parse(out);
        assertThat(entries.isArray()).as(screen).isTrue();
        return entries;
    }

    /** Returns one field of each entry. */
    public List<String> each(String field) {
        return json().valueStream().map(entry -> entry.path(field).asText()).toList();
    }

    /** Checks the exit status. */
    public Miau exits(int expected) {
        assertThat(status).as(screen).isEqualTo(expected);
        return this;
    }

    private static PrintWriter tee(StringWriter own, StringWriter both) {
        return new PrintWriter(new Writer() {
            @Override
            public void write(char[] text, int from, int length) {
                own.write(text, from, length);
                both.write(text, from, length);
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
    }
}
