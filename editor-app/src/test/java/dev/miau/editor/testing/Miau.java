package dev.miau.editor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.miau.editor.cli.MiauCommand;
import dev.miau.editor.cli.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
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
        return fed("", args);
    }

    /** Runs a command with this text as its standard input. */
    public static Miau fed(String input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        List<Optional<Path>> opened = new ArrayList<>();
        InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        int status = MiauCommand.run(args, new Terminal(in, tee(out, screen), tee(err, screen), null), file -> {
            opened.add(file);
            return 0;
        });
        return new Miau(
                status,
                out.toString(StandardCharsets.UTF_8),
                err.toString(StandardCharsets.UTF_8),
                screen.toString(StandardCharsets.UTF_8),
                opened);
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

    private static OutputStream tee(ByteArrayOutputStream own, ByteArrayOutputStream both) {
        return new OutputStream() {
            @Override
            public void write(int value) {
                own.write(value);
                both.write(value);
            }
        };
    }
}
