package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"../sample-worlds/tidewater.json", "../../shared/worlds/tidewater.json"})
    void aWorldComesBackByteForByte(String file) throws IOException {
        assumeTrue(
                !file.contains("shared") || Files.exists(Path.of(file)),
                "there is no shared folder beside the project");
        Path out = folder.resolve("out.json");
        assertThat(Miau.run("export", file).exits(0).screen()).isEqualTo(Files.readString(Path.of(file)));
        Miau run = Miau.run("export", file, "--update", "-o", out.toString()).exits(0);
        assertThat(out).hasSameBinaryContentAs(Path.of(file));
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .isEqualTo("Wrote " + Miau.parse(Files.readString(out)).size() + " levels to " + out + "\n");
    }

    @Test
    void updateDerivesAfreshAndLetsDraftsThrough() throws IOException {
        Fixture stale = Worlds.draft("a").withExpected(new Expected("RR", 7, List.of(), null));
        Outcome old =
                Recording.pin(Worlds.draft("c"), Route.parse("RR")).expected().outcome();
        String file = write(stale, Worlds.draft("b"), Worlds.draft("c").withExpected(new Expected("R", 2, null, old)));
        Miau.run("export", file, "--update", "-o", file).exits(0);
        assertThat(Files.readAllBytes(Path.of(file)))
                .isEqualTo(WorldFile.format(World.of(List.of(
                        Worlds.won("a"), Worlds.draft("b"), Recording.pin(Worlds.draft("c"), Route.parse("R"))))));
    }

    @Test
    void pinAddsAnOutcomeToEveryRoute() {
        JsonNode world = Miau.run(
                        "export", write(Worlds.routed("a", "RR"), Worlds.routed("b", "R"), Worlds.draft("c")), "--pin")
                .exits(0)
                .json();
        assertThat(world.at("/0/expectedOutcome")).isEqualTo(Miau.parse("""
                {"status": "won", "rules": ["CAT IS YOU", "SAND IS FRAIL", "FLAG IS WIN"], "nouns": {"sand-1": "MUD"},
                 "events": [{"afterTurn": 2, "events": [{"type": "crumbled", "id": "sand-1", "from": "SAND", "to": "MUD"},
                                                        {"type": "won", "id": "cat-1"}]}]}"""));
        assertThat(world.at("/0/steps").intValue()).isEqualTo(2);
        assertThat(world.at("/1/expectedOutcome/status").textValue()).isEqualTo("playing");
        assertThat(world.get(2).fieldNames()).toIterable().containsExactly("id", "level");
    }

    @ParameterizedTest
    @CsvSource({
        "--update, R, does not win",
        "--update, RDR, is rejected",
        "--pin, RD, is rejected",
        "--pin, RX, move 2 is",
        "--update, , is off the"
    })
    void nothingIsWrittenWhenALevelWouldFail(String flag, String route, String message) throws IOException {
        String file =
                write(Worlds.routed("good", "RR"), route == null ? Worlds.broken("bad") : Worlds.routed("bad", route));
        Path out = Files.writeString(folder.resolve("out.json"), "old");
        Miau run = Miau.run("export", file, flag, "-o", out.toString()).exits(1);
        assertThat(run.err()).contains("w.json: level bad: ", message).endsWith("Nothing was written.\n");
        assertThat(out).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("w.json", "out.json");
        assertThat(Miau.run("export", file, flag).exits(1).out()).isEmpty();
        assertThat(Miau.run("export", file, flag, "--json").exits(1).each("error"))
                .singleElement()
                .asString()
                .contains(message);
        assertThat(Miau.run("export", file, flag, "--level", "good").exits(0).each("steps"))
                .containsExactly("2");
        assertThat(Miau.run("export", file).exits(0).out()).isEqualTo(Files.readString(Path.of(file)));
    }

    @Test
    void withAnOutputFileTheJsonSaysWhatWasWritten() {
        String out = folder.resolve("out.json").toString();
        Miau run = Miau.run("export", write(Worlds.won("a"), Worlds.won("b")), "-o", out, "--json")
                .exits(0);
        assertThat(run.each("level")).containsExactly("a", "b");
        assertThat(run.each("file")).containsExactly(out, out);
    }

    @Test
    void oneLevelIsNeverWrittenOverTheWorldThatHasOthers() throws IOException {
        String file = write(Worlds.routed("a", "RR"), Worlds.won("b"));
        byte[] before = Files.readAllBytes(Path.of(file));
        String same = folder.resolve(".").resolve("w.json").toString();
        assertThat(Miau.run("export", file, "--level", "a", "-o", same).exits(2).err())
                .contains("would lose its other levels");
        assertThat(Path.of(file)).hasBinaryContent(before);
        Miau.run("export", write(Worlds.routed("a", "RR")), "--level", "a", "--update", "-o", same)
                .exits(0);
        assertThat(Path.of(file)).content().contains("\"steps\": 2");
    }

    @Test
    void aBareLevelKeepsItsShapeUnlessAnArrayIsAskedFor() throws IOException {
        String file = Files.writeString(folder.resolve("bare.json"), """
                // A comment.
                {"id": "a", "width": 1, "height": 1, "objects": [], "zoom": 1.50}""").toString();
        Miau run = Miau.run("export", file).exits(0);
        assertThat(run.out()).startsWith("{\n  \"id\": \"a\",\n  \"width\"").endsWith("\"zoom\": 1.50\n}\n");
        assertThat(run.err()).contains("comments are not exported");
        assertThat(Miau.run("export", file, "--json")
                        .json()
                        .at("/0/level/width")
                        .intValue())
                .isEqualTo(1);
        assertThat(Miau.run("export", file, "--level", "a").each("id")).containsExactly("a");
    }

    private String write(Fixture... fixtures) {
        return Worlds.write(folder.resolve("w.json"), fixtures);
    }

    @Test
    void oneLevelIsPinnedInPlace() throws Exception {
        Path file = folder.resolve("in-place.json");
        Fixture stale = Worlds.routed("c", "R");
        String name = Worlds.write(file, Worlds.won("a"), Worlds.draft("b"), stale);
        assertThat(Miau.run("export", name, "--level", "a", "--pin", "-o", name, "--json")
                        .exits(0)
                        .each("level"))
                .containsExactly("a");
        Miau.run("export", name, "--level", "b", "--parse", "-o", name).exits(0);
        assertThat(WorldFile.read(file).world().fixtures())
                .containsExactly(
                        Recording.pin(Worlds.won("a"), Route.parse("RR")),
                        Recording.pinParse(Worlds.draft("b"), Route.parse("")),
                        stale);
    }
}
