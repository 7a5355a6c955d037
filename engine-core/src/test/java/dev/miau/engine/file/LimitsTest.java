package dev.miau.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.testing.Boards;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** At each limit a file opens and is saved. One past it, reading and writing both refuse, and name the limit. */
class LimitsTest {
    static Stream<Arguments> limits() {
        return Stream.of(
                limit(100_000, "100,000 things a level", n -> things(n, i -> Json.CAT)),
                limit(64, "64 words a cell", n -> things(n, i -> word("IS", 0))),
                limit(500, "500 nouns a level", n -> things(n, i -> word("N" + i, i))),
                limit(500, "500 nouns a level", n -> leaves(join(n, i -> "'N" + i + "':'N0'"))),
                limit(64, "64 characters a word", n -> Json.withThings(word("𠀀".repeat(n), 0))),
                limit(64, "64 characters a word", n -> leaves("'A':'" + "B".repeat(n) + "'")),
                limit(
                        100_000,
                        "100,000 moves a route",
                        n -> Json.withFields("'expectedRoute':'" + "R".repeat(n) + "'")),
                limit(
                        10_000,
                        "10,000 levels a world",
                        n -> "[" + join(n, i -> "{'id':'a','level':" + Json.LEVEL + "}") + "]"),
                limit(64, "JSON nested 64 deep", n -> Json.withFields("'z':" + nested(n - 2))));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("limits")
    void aFileOpensAtTheLimitAndNotPastIt(int limit, String name, IntFunction<String> json) throws Exception {
        assertThat(WorldFile.format(Json.read(json.apply(limit)))).isNotEmpty();
        assertThat(Json.refusal(json.apply(limit + 1)))
                .hasMessageMatching("w\\.json: (level a, )?line 1, column \\d+: .*past the limit of " + name);
    }

    @ParameterizedTest
    @CsvSource({"width,3", "height,1"})
    void aSideIsFrom1To256(String side, String usual) throws Exception {
        IntFunction<String> json = n -> Json.LEVEL.replace(side + "':" + usual, side + "':" + n);
        assertThat(Json.write(Json.read(json.apply(256)))).isEqualTo(json.apply(256));
        for (int cells : new int[] {-1, 0, 257}) {
            assertThat(Json.refusal(json.apply(cells)))
                    .hasMessageEndingWith(side + " must be from 1 to 256 (the limit is 256 × 256 cells), not " + cells);
        }
    }

    @Test
    void aFileHasAtMost64MiB(@TempDir Path folder) throws Exception {
        byte[] bytes = new byte[64 << 20];
        Arrays.fill(bytes, (byte) ' ');
        bytes[0] = '[';
        bytes[bytes.length - 1] = ']';
        assertThat(WorldFile.parse(bytes, "w.json").world().fixtures()).isEmpty();
        Path path = folder.resolve("w.json");
        try (RandomAccessFile sparse = new RandomAccessFile(path.toFile(), "rw")) {
            sparse.setLength(bytes.length + 1);
        }
        assertThatThrownBy(() -> WorldFile.read(path)).hasMessage(path + ": past the limit of 64 MiB a file");
    }

    static Stream<Arguments> worldsPastALimit() throws UnreadableException {
        Fixture plain = Fixture.of(Level.empty("a", 1, 1));
        Thing word = new Thing("w", Thing.Kind.WORD, "IS", new Cell(0, 0));
        Function<List<Thing>, World> having =
                things -> World.of(List.of(plain.withLevel(plain.level().withThings(things))));
        Thing cat = new Thing("c", Thing.Kind.OBJECT, "CAT", word.cell());
        // In an array, this level lies two deeper than it did alone.
        World deep = Json.read(Json.LEVEL.replace("[]", "[],'z':" + nested(63)));
        return Stream.of(
                arguments("10,000 levels a world", World.of(Collections.nCopies(10_001, plain))),
                arguments("100,000 things a level", having.apply(Collections.nCopies(100_001, cat))),
                arguments("64 words a cell", having.apply(Collections.nCopies(65, word))),
                arguments("64 characters a word", having.apply(List.of(word.withName("A".repeat(65))))),
                arguments(
                        "500 nouns a level",
                        having.apply(IntStream.range(0, 501)
                                .mapToObj(i -> cat.withName("N" + i))
                                .toList())),
                arguments(
                        "100,000 moves a route", World.of(List.of(Boards.routed(plain.level(), "R".repeat(100_001))))),
                arguments("JSON nested 64 deep", World.of(deep.fixtures())),
                arguments(
                        "64 MiB a file",
                        World.of(Collections.nCopies(
                                64, plain.withProse(new Prose(null, "n".repeat(1 << 20), null))))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("worldsPastALimit")
    void aWorldThatCouldNotBeReadAgainIsNotWritten(String name, World world, @TempDir Path folder) throws Exception {
        Path path = Files.writeString(folder.resolve("w.json"), "[]");
        assertThatIOException()
                .isThrownBy(() -> WorldFile.write(world, path))
                .withMessageStartingWith(path + ": cannot be written: ")
                .withMessageContaining("past the limit of " + name);
        assertThat(path).hasContent("[]");
    }

    private static Arguments limit(int limit, String name, IntFunction<String> json) {
        return arguments(limit, name, json);
    }

    private static String things(int count, IntFunction<String> thing) {
        return Json.withThings(join(count, thing));
    }

    private static String word(String text, int x) {
        return "{'id':'w','kind':'word','text':'" + text + "','x':" + x + ",'y':0}";
    }

    private static String leaves(String entries) {
        return Json.LEVEL.replace("[]", "[],'mechanics':[{'type':'frail','version':1,'leaves':{" + entries + "}}]");
    }

    private static String nested(int depth) {
        return "[".repeat(depth) + "]".repeat(depth);
    }

    private static String join(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(","));
    }
}
