package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Records;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code miau share} and {@code miau playtests}. */
class PlaytestCommandsTest {
    /** The short way over the sand, RR, is a shortcut.  */
    private static final Fixture LONG_WAY = Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("DRRU"));

    private static final Fixture SEA = Fixture.of(
                    Boards.level("CAT IS YOU / SEA IS SINK / FLAG IS WIN / sea cat flag / . . ."))
            .withId("sea");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aSampleMakesASmallPageWithNoSpoilers(SampleWorld sample) throws IOException {
        List<Fixture> levels = sample.read().fixtures();
        Path page = folder.resolve("page.html");
        Miau.run("share", Worlds.write(folder.resolve("w.json"), levels.toArray(Fixture[]::new)), "-o", page.toString())
                .exits(0);
        assertThat(Files.size(page)).isLessThan(1_000_000);
        String html = Files.readString(page);
        assertThat(html.split("(?i)</script|<!--")).hasSize(3);
        JsonNode data = data(html);
        assertThat(data.fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("title", "fingerprint", "levels", "sprites");
        assertThat(data.get("levels"))
                .hasSize(levels.size())
                .allSatisfy(level -> assertThat(level.fieldNames())
                        .toIterable()
                        .containsExactlyInAnyOrder("id", "title", "layout", "width", "height", "things", "leaves"));
    }

    @Test
    void unknownFieldsAtAnyDepthStayOut() throws IOException {
        String json = Files.readString(Path.of(Worlds.write(
                folder.resolve("w.json"),
                Worlds.won("a").withProse(new Prose(List.of("SECRET"), "SECRET", "SECRET")))));
        String page = Miau.fed(
                        json.replaceAll("\\{(\\s*\"(id|type)\")", "{\"own\": \"SECRET\",$1"), "share", "-", "-o", "-")
                .exits(0)
                .out();
        assertThat(page).contains("\"sand-1\"").doesNotContain("SECRET", "\"RR\"");
    }

    @Test
    void aLevelThatCannotBePlayedIsLeftOutAndFails() throws IOException {
        String world = Worlds.write(folder.resolve("w.json"), Worlds.broken("broken"), Worlds.draft("b"));
        Path page = folder.resolve("page.html");
        assertThat(Miau.run("share", world, "--level", "broken", "-o", page.toString())
                        .exits(1)
                        .err())
                .contains("level broken: cannot be played", "Nothing was written");
        assertThat(page).doesNotExist();
        assertThat(Miau.run("share", world, "-o", page.toString(), "--json")
                        .exits(1)
                        .each("level"))
                .containsExactly("broken", "b");
        assertThat(data(Files.readString(page)).get("levels"))
                .map(level -> level.get("id").asText())
                .containsExactly("b");
        assertThat(Miau.run("share", world, "-o", world).exits(2).err()).contains("would take the place of the world");
    }

    @Test
    void findingsComeFirstAndEachLevelIsSummedUp() throws IOException {
        String world = Worlds.write(folder.resolve("w.json"), SEA, LONG_WAY);
        Miau run = Miau.run(
                "playtests",
                world,
                record("Ann", SEA, "too\nhard", "DLU", "LZDD"),
                record("Bo", SEA, "", "D", "DRU"),
                record("Cy", LONG_WAY, "", "RR"));
        assertThat(run.exits(1).out()).isEqualTo("""
                FINDING a: Shorter than expectedRoute
                  Cy won in 2 moves: RR
                == sea: 1 of 2 won, at best in 3 moves, after 4 s
                Ann: gave up at 1,4 after 2 attempts and 7 s
                  > too
                  > hard
                  1. lost after 3 moves, 3 s; cannot be won after move 3: DLU
                  2. left after 1 move, 1 undo, 4 s; could still be won: D
                Bo: won in 3 moves at attempt 2, after 4 s
                  1. restarted after 1 move, 1 s; could still be won: D
                  2. won in 3 moves, 3 s: DRU
                Steps into each cell:
                  . . .
                  . . .
                  . . .
                  2 . 1
                  1 4 1
                == a: 1 of 1 won, at best in 2 moves (expectedRoute has 4), after 2 s
                Cy: won in 2 moves at attempt 1, after 2 s
                  1. won in 2 moves, 2 s: RR
                Steps into each cell:
                  . . .
                  . . .
                  . . .
                  . 1 1
                  . . .
                3 records, 2 levels played, 1 finding
                """);
    }

    @Test
    void aClaimedWinIsReplayedAndNotBelieved() throws IOException {
        JsonNode level = Miau.run(
                        "playtests",
                        Worlds.write(folder.resolve("w.json"), LONG_WAY),
                        record("Ann", LONG_WAY, "", "R", "DRRUZZ"),
                        "--json")
                .exits(0)
                .json()
                .get(0);
        assertThat(level.at("/testers/0/attempts"))
                .map(attempt -> attempt.get("status").asText() + " "
                        + attempt.get("route").asText())
                .containsExactly("playing R", "won DRRU");
    }

    @Test
    void aWinThatRefutesAClaimIsAFinding() throws IOException {
        Fixture claimed = Recording.keep(LONG_WAY, Route.parse("RR"))
                .withIntent(Intent.NONE.withClaims(List.of(Claim.of("crumbled"))));
        assertThat(Miau.run(
                                "playtests",
                                Worlds.write(folder.resolve("w.json"), claimed),
                                record("Ann", claimed, "", "DRRU"))
                        .exits(1)
                        .out())
                .startsWith("FINDING a: Nothing crumbles · Refutes");
    }

    @Test
    void anOlderLayoutIsSaidSoAndARenamedLevelIsFound() throws IOException {
        String world = Worlds.write(folder.resolve("w.json"), LONG_WAY, SEA.withId("renamed"));
        Miau run = Miau.run(
                "playtests",
                world,
                record("Ann", Worlds.won("a"), "", "RR"),
                record("Bo", SEA, "", "D"),
                record("Cy", Worlds.won("gone"), "", "R"));
        assertThat(run.exits(1).out())
                .contains(
                        "FINDING a",
                        "== a: played only on an older layout",
                        "Ann: played an older layout",
                        "== renamed: 0 of 1 won");
        assertThat(run.err()).contains("Cy played gone, which this world does not have");
    }

    @Test
    void aRecordSentTwiceCountsOnceAndARefusedOneStopsNoOther() throws IOException {
        String pasted = Records.text(Records.of("Ann", LONG_WAY, "", "D", "DRRU"));
        Path damaged = Files.writeString(folder.resolve("cut.json"), "{\"format\": \"miau-pl");
        Miau run = Miau.fed(
                        pasted,
                        "playtests",
                        Worlds.write(folder.resolve("w.json"), LONG_WAY),
                        "-",
                        record("Ann", LONG_WAY, "", "D"),
                        damaged.toString())
                .exits(2);
        assertThat(run.out()).contains("1 of 1 won", "1 record, 1 level played");
        assertThat(run.err()).contains("cut.json: line 1, column 20: the record is cut short");
    }

    @Test
    void aLimitLeavesTheOutlookUnknown() throws IOException {
        Fixture vast = Fixture.of(Worlds.VAST);
        assertThat(Miau.run(
                                "playtests",
                                Worlds.write(folder.resolve("w.json"), vast),
                                record("Ann", vast, "", "R"),
                                "--max-states",
                                "100")
                        .exits(3)
                        .out())
                .contains("not known if it could still be won");
    }

    private String record(String tester, Fixture level, String comment, String... attempts) throws IOException {
        return Records.write(folder, Records.of(tester, level, comment, attempts))
                .toString();
    }

    private static JsonNode data(String html) {
        return Miau.parse(html.split("type=\"application/json\">|</script>")[1]);
    }
}
