package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Fixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Standard input and output, consoles, and readers that leave early. */
class StreamsTest {
    @TempDir
    Path folder;

    /** Has the method that Java 22 gave to {@link java.io.Console}. */
    public record NewerConsole(boolean isTerminal) {}

    @ParameterizedTest
    @ValueSource(strings = {"rules", "play", "export", "audit"})
    void aDashIsStandardInput(String command) throws IOException {
        String file = write(Worlds.won("été"));
        Miau fromFile = Miau.run(command, file, "--json");
        assertThat(Miau.fed(Files.readString(Path.of(file)), command, "-", "--json")
                        .exits(fromFile.status())
                        .out())
                .isEqualTo(fromFile.out())
                .contains("été");
    }

    @Test
    void commandsCanBeChained() {
        String world = Miau.fed("CAT IS YOU\nFLAG IS WIN\ncat . flag", "import", "-", "-o", "-")
                .exits(0)
                .out();
        assertThat(Miau.fed(world, "solve", "-").exits(0).out()).endsWith("solved in 2 moves: RR\n");
        assertThat(Miau.fed(world, "verify", "-", "--json").exits(0).each("file"))
                .containsExactly("-");
        assertThat(Miau.fed(world, "render", "-", "-o", "-").exits(0).out()).contains("PNG\r\n");
        assertThat(Miau.fed(world, "render", "-", "-o", "-", "--gif", "--route", "RR")
                        .exits(0)
                        .out())
                .startsWith("GIF89a");
        assertThat(Miau.fed(world, "solve", "-", "--write").exits(2).err()).contains("--write needs a file");
        assertThat(Miau.fed("[", "verify", "-").exits(2).err()).startsWith("miau: standard input: line 1");
    }

    @Test
    void aConsoleThatIsNoTerminalCountsAsRedirected() {
        assertThat(Terminal.isTerminal(new NewerConsole(false))).isFalse();
        assertThat(Terminal.isTerminal(new NewerConsole(true))).isTrue();
        assertThat(Terminal.isTerminal(new Object())).as("before Java 22").isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            IBM437       | IBM437       | 3 x 4 -> é \\u732b...
            windows-1252 | windows-1252 | 3 × 4 -> é \\u732b…
            US-ASCII     | UTF-8        | 3 x 4 -> é 猫...
            UTF-8        | UTF-8        | 3 × 4 → é 猫…
                         | UTF-8        | 3 × 4 → é 猫…
            """)
    void aConsoleGetsPlainLettersForWhatItLacks(Charset console, Charset written, String expected) {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), screen, screen, console);
        terminal.print("3 × 4 → é 猫…");
        terminal.warn("3 × 4 → é 猫…");
        assertThat(screen.toString(written).lines()).containsExactly(expected, expected);
    }

    @Test
    void jsonOnAnOldConsoleLosesNothing() {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Charset old = Charset.forName("IBM437");
        MiauCommand.run(
                new String[] {"export", write(Worlds.won("猫×😺"))},
                new Terminal(InputStream.nullInputStream(), screen, screen, old),
                file -> 0);
        assertThat(Miau.parse(screen.toString(old)).get(0).get("id").asText()).isEqualTo("猫×😺");
    }

    @ParameterizedTest
    @ValueSource(ints = {0x1b, 0x9b, 0x61c, 0x200e, 0x200f, 0x2028, 0x202a, 0x202e, 0x2066, 0x2069})
    void directionMarksAreEscapedLikeOtherControls(int mark) {
        assertThat(Miau.run("verify", write(Worlds.won("a" + (char) mark + "b")))
                        .out())
                .contains(String.format("level a\\u%04xb: ok", mark));
    }

    @ParameterizedTest
    @CsvSource({"rules, 0", "play, 1", "verify, 1", "solve, 3", "audit, 3"})
    void aReaderThatLeavesNeverTurnsAFailureIntoAPass(String command, int status) {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("The pipe is being closed");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] args = {command, write(Worlds.won("a"), Worlds.broken("b"))};
        assertThat(MiauCommand.run(args, new Terminal(InputStream.nullInputStream(), closed, err, null), file -> 0))
                .isEqualTo(status);
        assertThat(err.toString(StandardCharsets.UTF_8)).doesNotContain("could not be written");
    }

    private String write(Fixture... fixtures) {
        return Worlds.write(folder.resolve("w.json"), fixtures);
    }
}
