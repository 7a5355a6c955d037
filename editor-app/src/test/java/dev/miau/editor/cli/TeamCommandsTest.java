package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.GridEdits;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code miau diff} and {@code miau merge}. */
class TeamCommandsTest {
    private static final String BOARD = "CAT IS YOU . / SAND IS FRAIL . / FLAG IS WIN . / cat . . flag / . . . .";

    @TempDir
    Path folder;

    @Test
    void aColumnIsOneChangeAndItsConsequencesAreTold() {
        Fixture wider = GridEdits.insertColumn(Snapshot.of(World.of(List.of(level()))), 2)
                .fixture();
        Miau diff = Miau.run("diff", write("old", level()), write("new", wider)).exits(1);
        assertThat(diff.out())
                .containsSubsequence(
                        "== a: changed",
                        "  column inserted at 2\n",
                        "  SAND IS FRAIL lost\n",
                        "  the route breaks at the start",
                        " | ",
                        "1 level changed")
                .doesNotContain("moved");
    }

    @Test
    void aSentenceMovesAsOneAndJsonNamesItsWords() {
        Fixture moved = moved(level(), thing -> thing.cell().y() == 1, 1, 3);
        String old = write("old", level(), level().withId("gone"), level().withId("same"));
        String now = write("new", level().withId("fresh"), moved.withTitle("Beach"), level().withId("same"));
        assertThat(Miau.run("diff", old, now).exits(1).out())
                .contains("SAND IS FRAIL moved from 0,1 to 1,4", "title added: “Beach”", "[SAND] [IS]");
        Miau json = Miau.run("diff", old, now, "--json").exits(1);
        assertThat(json.each("level")).containsExactly("fresh", "a", "gone");
        assertThat(json.each("change")).containsExactly("added", "changed", "removed");
        assertThat(json.json().get(1).get("things"))
                .isEqualTo(
                        Miau.parse(
                                "{\"added\": [], \"removed\": [], \"changed\": [\"word-frail-1\", \"word-is-2\", \"word-sand-1\"]}"));
        assertThat(Miau.run("diff", old, now, "--level", "same", "--json")
                        .exits(0)
                        .json())
                .isEmpty();
        Miau.run("diff", old, now, "--level", "nowhere").exits(2);
    }

    @Test
    void theOrderOfThingsMeansNothingAndThatOfLevelsDoes() {
        List<Thing> things = new ArrayList<>(level().level().things());
        Collections.reverse(things);
        Fixture b = level().withId("b");
        Fixture c = level().withId("c");
        String old = write("old", level(), b, c);
        Miau.run("diff", old, write("new", level().withLevel(level().level().withThings(things)), b, c))
                .exits(0);
        assertThat(Miau.run("diff", old, write("new", c, level(), b), "--json")
                        .exits(1)
                        .each("level"))
                .containsExactly("c");
    }

    @Test
    void aSearchComparesWinsAndClaimsAndAPictureShowsBoth() throws IOException {
        Fixture old = level().withIntent(Intent.NONE.withClaims(List.of(
                Claim.of("won").with(Claim.Field.BY, "FLAG"), Claim.of("sunk").withBounds(null, 0))));
        Fixture now =
                old.withLevel(Boards.level("CAT IS YOU . / SAND IS WIN . / FLAG IS WIN . / cat sand . flag / . . . ."));
        Path picture = folder.resolve("review.png");
        assertThat(Miau.run("diff", write("old", old), write("new", now), "--search", "-o", picture.toString())
                        .exits(1)
                        .out())
                .contains("shortest win 3 → 1: R\n", "newly refuted: “Every win is won at FLAG”, by R\n")
                .doesNotContain("sinks");
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(640);
    }

    @Test
    void levelsThatNeitherSideChangedKeepTheirBytes() throws IOException {
        String odd = "{ \"id\":\"odd\", /* é, */ \"level\":{\"width\":2,\"height\":\"1\",\"objects\":[]},}";
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            Function<Fixture, byte[]> text = fixture -> ("\uFEFF// ours\n[ // first, by hand\n\t" + odd + ","
                            + json(fixture).substring(1))
                    .replace("\n", "\r\n")
                    .getBytes(charset);
            Path ours = Files.write(folder.resolve("ours"), text.apply(level().withTitle("Beach")));
            Fixture theirs = moved(level(), thing -> thing.cell().y() == 1, 1, 3);
            Miau.run(
                            "merge",
                            Files.write(folder.resolve("base"), text.apply(level()))
                                    .toString(),
                            ours.toString(),
                            Files.write(folder.resolve("theirs"), text.apply(theirs))
                                    .toString(),
                            "-o",
                            ours.toString())
                    .exits(0);
            assertThat(ours).hasBinaryContent(text.apply(theirs.withTitle("Beach")));
        }
    }

    @Test
    void aConflictStillGivesAWorldWhichFailsVerify() {
        String ours = write("ours", level().withTitle("Ours"));
        Miau merge = Miau.run(
                        "merge",
                        write("base", level()),
                        ours,
                        write("theirs", level().withTitle("Theirs")),
                        "-o",
                        ours,
                        "--json")
                .exits(1);
        assertThat(merge.json().get(0).get("conflicts"))
                .containsExactly(Miau.parse("\"title: ours has “Ours”, and theirs has “Theirs”\""));
        assertThat(Miau.run("verify", ours).exits(1).out()).contains("error: merge conflict: title");
        Miau.run("play", ours).exits(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[{", "{\"name\": \"x\"}", "<<<<<<< HEAD\n[]"})
    void aSideThatCannotBeReadLeavesTheOutputUntouched(String text) throws IOException {
        String ours = write("ours", level().withTitle("Ours"));
        String before = Files.readString(Path.of(ours));
        Path theirs = Files.writeString(folder.resolve("theirs.json"), text);
        assertThat(Miau.run("merge", write("base", level()), ours, theirs.toString(), "-o", ours)
                        .exits(2)
                        .err())
                .contains("theirs.json");
        assertThat(Path.of(ours)).hasContent(before);
    }

    @Test
    void anEmptyBaseIsAWorldWithNoLevels() throws IOException, UnreadableException {
        String ours = write("ours", level());
        Miau.run(
                        "merge",
                        Files.createFile(folder.resolve("base")).toString(),
                        ours,
                        write("theirs", level(), level().withId("b")),
                        "-o",
                        ours)
                .exits(0);
        assertThat(WorldFile.read(Path.of(ours)).world().fixtures()).containsExactly(level(), level().withId("b"));
    }

    @Test
    void verifyWarnsOfAThingThatIsDoubled() {
        Fixture doubled = level().withLevel(
                        Boards.level("CAT IS YOU . / rock+rock rock+ROCK rock+rock . / FLAG IS WIN . / cat . . flag"));
        assertThat(Miau.run("verify", write("w", doubled)).exits(0).out())
                .containsOnlyOnce("warning")
                .contains("ROCK is doubled at 0,1 and 1 more cell");
    }

    static Fixture level() {
        return Recording.keep(Fixture.of(Boards.level(BOARD)), Route.parse("RRR"));
    }

    static Fixture moved(Fixture fixture, Predicate<Thing> which, int dx, int dy) {
        return fixture.withLevel(fixture.level()
                .withThings(fixture.level().things().stream()
                        .map(thing ->
                                which.test(thing) ? thing.withCell(thing.cell().plus(dx, dy)) : thing)
                        .toList()));
    }

    private String json(Fixture fixture) {
        return Miau.run("export", write("export", fixture)).out();
    }

    private String write(String name, Fixture... fixtures) {
        return Worlds.write(folder.resolve(name + ".json"), fixtures);
    }

    @Test
    void aStackThatNeitherSideHasSeenIsNamed() {
        List<String> files = Stream.of(". . . / . . .", "ROCK IS PUSH / . . .", "WALL IS STOP / . box .")
                .map(board ->
                        Worlds.write(folder.resolve(board.charAt(0) + "side.json"), Fixture.of(Boards.level(board))))
                .toList();
        assertThat(Miau.run(
                                "merge",
                                files.get(0),
                                files.get(1),
                                files.get(2),
                                "-o",
                                folder.resolve("out.json").toString())
                        .exits(0)
                        .screen())
                .contains("both sides put something at 0,0 and 2,0");
    }
}
