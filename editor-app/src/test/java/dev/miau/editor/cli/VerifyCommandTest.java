package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.WindowsDisk;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyCommandTest {
    @TempDir
    Path folder;

    @Test
    void theJsonHasAVerdictForEachLevel() {
        String file = write("w.json", Worlds.won("a"), Worlds.broken("b"), Worlds.draft("c"));
        Miau run = Miau.run("verify", file, "--json").exits(1);
        assertThat(run.each("file")).containsExactly(file, file, file);
        JsonNode entries = run.json();
        entries.forEach(entry -> ((ObjectNode) entry).remove("file"));
        assertThat(entries).isEqualTo(Miau.parse("""
                [{"level": "a", "ok": true, "problems": []},
                 {"level": "b", "ok": false,
                  "problems": [{"severity": "error", "message": "flag-1 at 9,9 is off the 3 × 4 grid"}]},
                 {"level": "c", "ok": true,
                  "problems": [{"severity": "warning", "message": "no expectedRoute: this level is a draft"}]}]"""));
        assertThat(Miau.run("verify", file, "--level", "c").exits(0).out())
                .endsWith("level c: ok\n  warning: no expectedRoute: this level is a draft\n1 level: 1 ok, 0 failed\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            R   | the route does not win: after turn 1, expected won, actual playing
            RDR | move 2 (D) is rejected: the edge of the grid is in the way
            RRL | move 3 (L) is rejected: the game is already won
            RZ  | expectedRoute: move 2 is "Z"
            """)
    void aRouteMustWinOnItsLastMoveWithNoneRejected(String route, String message) {
        assertThat(Miau.run("verify", write("w.json", Worlds.routed("a", route)))
                        .exits(1)
                        .out())
                .contains("w.json: level a: FAILED\n  error: " + message, "1 level: 0 ok, 1 failed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "steps": 2        | "steps": 3         | steps differs: expected 3, but the route's length is 2
            "to": "MUD"       | "to": "SEA"        | observations differ at turn 2: expected crumbled sand-1 SAND → SEA, won; actual crumbled sand-1 SAND → MUD, won
            "afterTurn": 2    | "afterTurn": 1     | observations differ at turn 1: expected crumbled sand-1 SAND → MUD, won; actual nothing
            "status": "won"   | "status": "lost"   | expectedOutcome.status differs: expected lost, actual won
            "FLAG IS WIN"     | "FLAG IS YOU"      | expectedOutcome.rules differ at rule 3: expected FLAG IS YOU, actual FLAG IS WIN
            "sand-1": "MUD"   | "sand-1": null     | expectedOutcome.nouns differ for sand-1: expected removed, actual MUD
            "type": "won"     | "type": "sunk"     | expectedOutcome.events differ at turn 2: expected crumbled sand-1 SAND → MUD, sunk cat-1; actual
            """)
    void theFirstDifferenceIsNamedWithExpectedAndActual(String old, String changed, String message) throws IOException {
        String file = write("w.json", Recording.pin(Worlds.draft("a"), Route.parse("RR")));
        assertThat(Miau.run("verify", file).exits(0).out()).contains("level a: ok, won after 2 moves");
        Files.writeString(Path.of(file), Files.readString(Path.of(file)).replace(old, changed));
        assertThat(Miau.run("verify", file).exits(1).out()).contains("  error: " + message);
    }

    @Test
    void aPinnedRouteNeedNotWin() {
        String file = write("w.json", Recording.pin(Worlds.draft("a"), Route.parse("R")));
        assertThat(Miau.run("verify", file).exits(0).out()).contains("ok, playing after 1 move\n");
    }

    @Test
    void aFolderIsSearchedInOrderButForWhatIsHiddenOrNoWorld() throws IOException {
        write("b.json", Worlds.won("b"));
        write("a/deep/A.JSON", Worlds.won("a"));
        write(".git/old.json", Worlds.broken("hidden"));
        write(".draft.json", Worlds.broken("hidden"));
        write("b.json.bak", Worlds.broken("backup"));
        Path other = Files.writeString(folder.resolve("package.json"), "{\"name\": \"game\"}");
        Miau run = Miau.run("verify", folder.toString(), "--json").exits(0);
        assertThat(run.each("level")).containsExactly("a", "b");
        assertThat(run.err()).isEqualTo(other + ": skipped, as it is no world\n");
        assertThat(Miau.run("verify", other.toString()).exits(2).err()).contains("no world");
        assertThat(Miau.run("verify", folder.toString(), "--level", "b", "--json")
                        .exits(0)
                        .each("level"))
                .containsExactly("b");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLoopOfLinksEnds() throws IOException {
        write("a.json", Worlds.won("a"));
        Files.createSymbolicLink(folder.resolve("again"), folder);
        assertThat(Miau.run("verify", folder.toString(), "--json").exits(0).each("level"))
                .containsExactly("a");
    }

    @Test
    void anUnreadableFileOutranksAFailureAndStopsNoOther() throws IOException {
        Files.writeString(folder.resolve("a.json"), "[{");
        write("b.json", Worlds.broken("b"), Worlds.won("c"));
        Miau run = Miau.run("verify", folder.toString()).exits(2);
        assertThat(run.err()).contains("a.json", "cut short");
        assertThat(run.out()).endsWith("2 levels: 1 ok, 1 failed; 1 file unreadable\n");
        assertThat(Miau.run("verify", folder.toString(), "--json").exits(2).each("ok"))
                .containsExactly("false", "true");
    }

    @Test
    void findingNoWorldIsNoSuccess() {
        assertThat(Miau.run("verify", folder.toString()).exits(2).screen())
                .isEqualTo("miau: there is no world in " + folder + "\n");
    }

    @Test
    void theSampleWorldsHold() {
        Path worlds = Path.of("..", "sample-worlds", "tidewater.json");
        assertThat(Miau.run("verify", worlds.toString(), "--json").exits(0).each("level"))
                .contains("one-plank-each", "two-tides", "log-walks-off");
    }

    private String write(String name, Fixture... fixtures) {
        return Worlds.write(folder.resolve(name), fixtures);
    }

    @Test
    void aFolderOfCloudFilesOnWindowsIsSearchedLikeAnyOther() throws IOException {
        Worlds.write(folder.resolve("synced").resolve("w.json"), Worlds.won("a"));
        assertThat(WorldFinder.below(new WindowsDisk().path(folder), message -> {}))
                .map(path -> path.getFileName().toString())
                .containsExactly("w.json");
    }
}
