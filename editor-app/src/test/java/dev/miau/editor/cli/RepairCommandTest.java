package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepairCommandTest {
    private static final Fixture DETOUR = Recording.keep(
            Fixture.of(Boards.level("CAT IS YOU / FLAG IS WIN / WALL IS STOP / cat . flag / . wall . / . . ."))
                    .withId("detour"),
            Route.parse("DDRRUU"));

    @TempDir
    Path folder;

    @Test
    void itListsRepairsWhoseFixturesPassTheAudit() throws IOException {
        String world = write(DETOUR, Worlds.won("fine"));
        assertThat(Miau.run("repair", world).exits(0).out())
                .containsSubsequence(
                        "detour: ", " for a win in 2 moves", "  1. add WALL at 1,3: proven", "fine: nothing to repair");
        JsonNode entries = Miau.run("repair", world, "--json").exits(0).json();
        assertThat(entries.get(1).get("repairs")).isEmpty();
        assertThat(entries.get(0).get("repairs")).isNotEmpty();
        for (JsonNode repair : entries.get(0).get("repairs")) {
            String fixed = Files.writeString(
                            folder.resolve("fixed.json"), repair.get("fixture").toString())
                    .toString();
            assertThat(repair.get("proven").asBoolean()).isTrue();
            Miau.run("verify", fixed).exits(0);
            Miau.run("audit", fixed).exits(0);
        }
    }

    @Test
    void applyChangesThatLevelAlone() throws UnreadableException, IOException {
        String world = write(DETOUR, Worlds.won("fine"));
        assertThat(Miau.run("repair", world, "--level", "detour", "--apply", "1", "-o", world)
                        .exits(0)
                        .err())
                .contains("add WALL at 1,3");
        List<Fixture> after = WorldFile.read(Path.of(world)).world().fixtures();
        assertThat(Boards.text(after.get(0).level())).contains("cat wall flag");
        assertThat(WorldFile.format(World.of(after.subList(1, 2))))
                .isEqualTo(WorldFile.format(World.of(List.of(Worlds.won("fine")))));
        Miau.run("audit", world).exits(0);
    }

    @Test
    void withNoRepairItSaysWhatWasTriedAndWritesNothing() {
        String world = write(DETOUR.withIntent(
                Intent.NONE.withOtherRoutes(List.of(new OtherRoute("short", "RR", "won", Extras.NONE)))));
        Path out = folder.resolve("out.json");
        assertThat(Miau.run("repair", world, "--level", "detour", "--apply", "1", "-o", out.toString())
                        .exits(1)
                        .screen())
                .contains("no single edit", "single edits", "Nothing was written");
        assertThat(out).doesNotExist();
    }

    @Test
    void aLevelThatCannotBePlayedOrSettledHasItsOwnStatus() {
        assertThat(Miau.run("repair", write(Worlds.broken("a")), "--json")
                        .exits(1)
                        .json()
                        .get(0)
                        .has("error"))
                .isTrue();
        Fixture vast = Fixture.of(Worlds.VAST).withIntent(Intent.NONE.withClaims(List.of(Claim.of("crumbled"))));
        assertThat(Miau.run("repair", write(vast), "--max-states", "50")
                        .exits(3)
                        .out())
                .contains("no shortcut was found before");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--apply 1|--apply needs --level and -o",
                "-o -|-o needs --apply N",
                "--level detour --apply 0 -o -|--apply counts from 1",
                "--level detour --apply 9 -o -|there is no repair 9",
                "--level detour --apply 1 -o - --json|would both write"
            })
    void mistakesAreNamed(String flags, String message) {
        Miau run = Miau.run(Stream.concat(Stream.of("repair", write(DETOUR)), Stream.of(flags.split(" ")))
                        .toArray(String[]::new))
                .exits(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    private String write(Fixture... fixtures) {
        return Worlds.write(folder.resolve("w.json"), fixtures);
    }
}
