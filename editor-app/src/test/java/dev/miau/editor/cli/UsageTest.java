package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What all commands have in common. */
class UsageTest {
    private static final List<String> COMMANDS = List.of("rules", "play", "verify", "export");

    @TempDir
    Path folder;

    private String world;

    static List<String> commands() {
        return COMMANDS;
    }

    @BeforeEach
    void writeWorld() {
        world = Worlds.write(folder.resolve("w.json"), Worlds.won("a"), Worlds.won("b"));
    }

    @Test
    void helpListsTheCommandsAndTheStatuses() {
        Miau help = Miau.run("--help").exits(0);
        assertThat(help.out()).contains(COMMANDS).contains("Exit status");
        assertThat(help.opened()).isEmpty();
        assertThat(Miau.run("--version").exits(0).out()).matches("miau \\d+\\.\\d+\\.\\d+\\S*\\R");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void eachCommandHasHelpAndAVersion(String command) {
        assertThat(Miau.run(command, "--help").exits(0).out()).contains("Usage: miau " + command, "--json", "--level");
        assertThat(Miau.run(command, "--version").exits(0).out())
                .isEqualTo(Miau.run("--version").out());
    }

    @Test
    void withNoCommandTheEditorOpens() {
        assertThat(Miau.run().exits(0).opened()).containsExactly(Optional.empty());
        assertThat(Miau.run(world).exits(0).opened()).containsExactly(Optional.of(Path.of(world)));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyLevelIsDoneUnlessOneIsChosen(String command) {
        String id = command.equals("export") ? "id" : "level";
        Miau all = Miau.run(command, world, "--json").exits(0);
        assertThat(all.each(id)).containsExactly("a", "b");
        assertThat(all.err()).isEmpty();
        assertThat(Miau.run(command, "--level", "b", "--json", world).exits(0).each(id))
                .containsExactly("b");
        assertThat(Miau.run(command, world, "--level", "c").exits(2).err()).contains("w.json", "no level c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            verfy WORLD                 | unknown command. The commands are rules, play, verify, export
            verfy WORLD --json          | unknown command
            verfy --help                | unknown command. The commands are rules, play, verify, export
            -h verfy                    | unknown command
            verfy --version             | unknown command
            verfy                       | verfy is neither a command nor a file
            --level a rules WORLD       | Unknown option: '--level'
            WORLD verify WORLD          | the command comes first
            rules                       | Missing required parameter: 'FILE'
            verify                      | Missing required parameter: 'PATH'
            rules WORLD WORLD           | Unmatched argument
            rules WORLD --jsn           | Unknown option: '--jsn'
            rules WORLD --level         | Missing required parameter for option '--level'
            rules FOLDER                | this is a folder, not a file
            rules @WORLD                | cannot be read
            play WORLD --route RRX      | move 3 is "X"
            export WORLD -o FOLDER      | it is a folder
            export WORLD -o FOLDER/x/y  | its folder does not exist
            """)
    void aMistakeIsToldInALineOrTwo(String line, String message) {
        Miau run = Miau.run(Stream.of(line.split(" "))
                        .map(arg -> arg.replace("WORLD", world).replace("FOLDER", folder.toString()))
                        .toArray(String[]::new))
                .exits(2);
        assertThat(run.err()).startsWith("miau: ").contains(message);
        assertThat(run.err().lines()).hasSizeBetween(1, 2);
        assertThat(run.out()).isEmpty();
        assertThat(run.opened()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void anUnreadableFileIsRefusedWithItsPlace(String command) throws IOException {
        Path bad = folder.resolve("bad.json");
        assertThat(Miau.run(command, bad.toString()).exits(2).screen())
                .isEqualTo("miau: " + bad + ": cannot be read: no such file\n");
        Files.writeString(bad, Files.readString(Path.of(world)).replaceFirst("\"x\": 1", "\"x\": 1.5"));
        Miau run = Miau.run(command, bad.toString(), "--json").exits(2);
        assertThat(run.err())
                .contains("bad.json: level a, line ", "word-is-1", "1.5")
                .hasLineCount(1);
        assertThat(run.out()).isEqualTo(command.equals("verify") ? "[]\n" : "");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void anIdCannotSteerTheTerminalOrForgeALine(String command) {
        String id = "a\033[2J\n::error::\r\007";
        String file =
                Worlds.write(folder.resolve("odd.json"), Worlds.routed(id, "R").withTitle("\033]0;title"));
        Miau run = command.equals("export") ? Miau.run(command, file, "--update") : Miau.run(command, file);
        assertThat(run.screen())
                .contains("a\\u001b[2J\\u000a::error::\\u000d\\u0007")
                .doesNotContain("\033", "\r", "\007", "\n::error");
        assertThat(Miau.run(command, file, "--json").each(command.equals("export") ? "id" : "level"))
                .containsExactly(id);
    }

    @Test
    void outputThatCannotBeWrittenIsNoSuccess() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), full, err, null);
        assertThat(MiauCommand.run(new String[] {"export", world}, terminal, file -> 0))
                .isEqualTo(2);
        assertThat(err).hasToString("miau: the output could not be written\n");
    }
}
