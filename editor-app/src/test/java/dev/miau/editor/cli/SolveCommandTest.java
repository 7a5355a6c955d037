package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
    private static final Fixture UNSOLVABLE =
            Fixture.of(Boards.level("CAT IS YOU / cat . flag")).withId("hopeless");
    private static final Fixture VAST = Fixture.of(Worlds.VAST).withId("vast");

    @TempDir
    Path folder;

    @Test
    void eachResultHasItsEntryAndItsStatus() {
        String file = write(Worlds.draft("a"), UNSOLVABLE, VAST, Worlds.broken("b"));
        JsonNode entries = Miau.run("solve", file, "--json", "--max-states", "300")
                .exits(1)
                .json();
        entries.forEach(entry -> ((ObjectNode) entry).remove(List.of("millis", "ruledOut")));
        assertThat(entries.get(0)).isEqualTo(Miau.parse("""
                {"level": "a", "result": "solved", "route": "RR", "shortest": true, "states": 2}"""));
        assertThat(entries.get(1)).isEqualTo(Miau.parse("""
                {"level": "hopeless", "result": "unsolvable", "route": null, "shortest": false, "states": 1}"""));
        assertThat(entries.get(2)).isEqualTo(Miau.parse("""
                {"level": "vast", "result": "unknown", "route": null, "shortest": false, "states": 300, "limit": "states"}"""));
        assertThat(entries.at("/3/error").asText()).contains("level b: cannot be played");
        Miau.run("solve", file, "--level", "a").exits(0);
        Miau.run("solve", file, "--level", "hopeless").exits(1);
        assertThat(Miau.run("solve", file, "--level", "vast", "--max-states", "300")
                        .exits(3)
                        .out())
                .startsWith("vast: unknown: ")
                .contains("300 positions, no win within ", "--max-states");
        assertThat(Miau.run("solve", file, "--level", "vast", "--timeout", "0.01", "--json")
                        .exits(3)
                        .each("limit"))
                .containsExactly("time");
    }

    @Test
    void anyRouteIsNotCalledShortest() {
        String file = write(Worlds.draft("a"));
        assertThat(Miau.run("solve", file, "--any").exits(0).out())
                .isEqualTo("a: solved in 2 moves, which may not be the shortest: RR\n");
        assertThat(Miau.run("solve", file, "--any", "--json").each("shortest")).containsExactly("false");
    }

    @Test
    void theBestRouteIsCalledShortestOnlyWithProof() {
        String file = write(Worlds.draft("a"), Fixture.of(Worlds.ROCKY).withId("rocky"));
        JsonNode entries = Miau.run("solve", file, "--best", "--json", "--max-states", "100000")
                .exits(0)
                .json();
        assertThat(entries.findValuesAsText("result")).containsExactly("solved", "solved");
        assertThat(entries.findValuesAsText("shortest")).containsExactly("true", "false");
        assertThat(entries.findValuesAsText("limit")).containsExactly("states");
        assertThat(Miau.run("solve", file, "--best", "--level", "rocky", "--max-states", "100000")
                        .exits(0)
                        .out())
                .matches("rocky: solved in \\d+ moves, the shortest found \\(no win within \\d+ moves\\): [UDLR]+\n");
        Miau.run("solve", file, "--best", "--level", "rocky", "--max-states", "2")
                .exits(3);
        assertThat(Miau.run("solve", file, "--best", "--any").exits(2).err()).contains("give only one");
    }

    @Test
    void theBestRouteIsNoWorseThanTheExpectedOne() {
        String file = write(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("DRRU")));
        assertThat(Miau.run("solve", file, "--best", "--json", "--max-states", "1")
                        .exits(0)
                        .each("route"))
                .containsExactly("DRRU");
        assertThat(Miau.run("solve", file, "--best", "--json").exits(0).each("route"))
                .containsExactly("RR");
    }

    @Test
    void writeFillsOnlyTheDrafts() throws IOException {
        Fixture roundabout = Worlds.routed("b", "R");
        String file = write(Worlds.draft("a"), roundabout, UNSOLVABLE);
        assertThat(Miau.run("solve", file, "--write").exits(1).err()).startsWith("Stored 1 route in ");
        assertThat(Path.of(file))
                .hasBinaryContent(WorldFile.format(World.of(List.of(Worlds.won("a"), roundabout, UNSOLVABLE))));
    }

    @Test
    void writeLeavesAFileAloneIfItHasCommentsOrNothingToGain() throws IOException {
        Path file = Path.of(write(Worlds.won("a")));
        String oneLine = Files.readString(file).replace("\n", "");
        Files.writeString(file, oneLine);
        Miau.run("solve", file.toString(), "--write").exits(0);
        assertThat(file).hasContent(oneLine);
        String commented = "// mine\n" + Files.readString(Path.of(write(Worlds.draft("a"))));
        Files.writeString(file, commented);
        assertThat(Miau.run("solve", file.toString(), "--write").exits(2).err()).contains("would drop its comments");
        assertThat(file).hasContent(commented);
    }

    @ParameterizedTest
    @CsvSource({"solve, --timeout, 0", "solve, --timeout, NaN", "audit, --threads, -1", "verify, --max-states, 0"})
    void aLimitMustBeAboveZero(String command, String option, String value) {
        assertThat(Miau.run(command, write(Worlds.won("a")), option, value)
                        .exits(2)
                        .screen())
                .isEqualTo("miau: " + option + " must be above 0\n");
    }

    @Test
    void theProgressLineIsWrittenOverAndOnlyOnATerminal() {
        for (boolean interactive : List.of(true, false)) {
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            Terminal terminal = new Terminal(
                    InputStream.nullInputStream(),
                    OutputStream.nullOutputStream(),
                    err,
                    interactive ? StandardCharsets.UTF_8 : null);
            try (ProgressLine line = new ProgressLine(terminal, Worlds.draft("a"))) {
                line.progress(1200, 7);
            }
            String text = "a: 1,200 positions, no win within 7 moves";
            assertThat(err).hasToString(interactive ? text + "\r" + " ".repeat(text.length()) + "\r" : "");
        }
    }

    private String write(Fixture... fixtures) {
        return Worlds.write(folder.resolve("w.json"), fixtures);
    }
}
