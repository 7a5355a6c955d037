package dev.miau.engine.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.testing.Inputs;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Level sets of the Keke AI Competition. */
class KekeImportTest {
    private static final String BOARD = "_____\\n_B12_\\n_F13_\\n_b.f_\\n_____";

    @Test
    void everySignIsRead() throws Exception {
        Level level = only("'ascii':'bsfoalrwkgv\\nBSFOALRWKGV\\n1234567890 '").level();
        assertThat(TextBoard.format(level).replaceAll(" +", " ")).isEqualTo("""
                baba skull flag floor grass lava rock wall keke goop love
                BABA SKULL FLAG FLOOR GRASS LAVA ROCK WALL KEKE GOOP LOVE
                IS YOU WIN DEFEAT PUSH STOP MOVE HOT MELT SINK .
                """);
    }

    @Test
    void namesAuthorsAndSolutionsAreKeptAndTheRestIsRemarkedOn() throws Exception {
        ImportedFile set = ImportedFile.of(Inputs.resource("import/keke.json"), "k");
        assertThat(set.world().fixtures())
                .extracting(
                        Fixture::id,
                        Fixture::title,
                        it -> it.prose().notes(),
                        it -> it.expected().route())
                .containsExactly(
                        tuple("keke-1", "First steps", "Author: Zoë", "RR"),
                        tuple("keke-b", "keke-b", "Author: Mo\nSolution in Keke, which does not win here: ll", null),
                        tuple("keke-3", "keke-3", null, null));
        assertThat(set.remarks("keke-1")).isEmpty();
        assertThat(set.remarks("keke-b"))
                .containsExactly("its solution does not win under our rules, so it is a draft");
        assertThat(set.remarks("keke-3")).containsExactly("it uses HOT and MELT, which are plain nouns here");
        assertThat(set.world().fixtures())
                .allMatch(it -> new Checker(set.world()).verify(it).ok());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rr", "RR", "srSr", "ldrdr", "rrllu", " r r\\n"})
    void waitsRejectedMovesAndMovesAfterTheWinAreTakenOut(String solution) throws Exception {
        Expected expected =
                only("'ascii':'" + BOARD + "','solution':'" + solution + "'").expected();
        assertThat(expected.route()).isEqualTo("RR");
        assertThat(expected.steps()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"B12\\nF13\\nb f", "\\n_____ \\r\\n _B12_\\r\\n_F13_\\r\\n_b f_\\r\\n_____\\r\\n"})
    void theBorderAndTheLineEndingsMakeNoDifference(String ascii) throws Exception {
        assertThat(only("'ascii':'" + ascii + "'")).isEqualTo(only("'ascii':'" + BOARD + "'"));
    }

    @Test
    void idsThatAreMissingOrRepeatedAreMadeUnique() throws Exception {
        ImportedFile set = read("{'levels':[{'id':2,'ascii':'b'},{'ascii':'b'},{'id':'2-2','ascii':'b'}]}");
        assertThat(set.world().fixtures()).map(Fixture::id).containsExactly("keke-2", "keke-2-2", "keke-2-2-2");
        assertThat(set.remarks("keke-2-2")).containsExactly("an earlier level has the id keke-2");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("'name':'a'", "\"ascii\" is missing"),
                Arguments.of("'ascii':'__\\n__'", "ascii has no cells"),
                Arguments.of("'ascii':'bb\\nb'", "row 2 of ascii has 1 characters, but the first has 2"),
                Arguments.of(
                        "'ascii':'b\u212A'",
                        "row 1 of ascii has \"\u212A\" at character 2, which stands for nothing in Keke"),
                Arguments.of(
                        "'ascii':'___\\n_bb\\n___'",
                        "row 2 of ascii has \"b\" at character 3, where the border of _ should be"),
                Arguments.of(
                        "'ascii':'___\\n___\\n___'",
                        "row 2 of ascii has \"_\" at character 2, but a border can only go round the edge"),
                Arguments.of("'ascii':'" + "b".repeat(257) + "'", "ascii is past the limit of 256 × 256 cells"),
                Arguments.of("'ascii':'" + "b\\n".repeat(257) + "'", "ascii is past the limit of 256 × 256 cells"),
                Arguments.of(
                        "'ascii':'b','solution':'rx'",
                        "solution must be made of the letters u, d, l, r and s, not \"rx\""),
                Arguments.of(
                        "'ascii':'b','solution':'" + "r".repeat(100_001) + "'",
                        "solution is past the limit of 100,000 moves a route"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsNamedWithItsLevelAndPlace(String fields, String reason) {
        assertThatThrownBy(() -> only(fields))
                .hasMessageStartingWith("k: level keke-7, line 1, column ")
                .hasMessageEndingWith(": " + reason);
    }

    @Test
    void otherJsonIsRefusedForWhatItIs() {
        assertThatThrownBy(() -> read(Json.withThings(""))).hasMessageContaining("this is a world already");
        assertThatThrownBy(() -> read("{'name':'x'}")).hasMessageContaining("no Keke level set");
        assertThatThrownBy(() -> read("{'levels':[]}")).hasMessageContaining("the set has no levels");
        assertThatThrownBy(() -> read("// mine\n{'levels':[")).hasMessageContaining("cut short");
    }

    @Test
    void aSetThatCouldNeverBeSavedIsRefused() {
        String full = "{'ascii':'" + ("w".repeat(256) + "\\n").repeat(256) + "'},";
        assertThatThrownBy(() -> read("{'levels':[" + full.repeat(9) + "]}"))
                .hasMessageContaining("past the limit of 64 MiB a file");
        assertThatThrownBy(() -> read("{'levels':[" + "{'ascii':'.'},".repeat(10_001) + "]}"))
                .hasMessageContaining("past the limit of 10,000 levels a world");
    }

    @Test
    void theCommunityLevelsComeOutAsExpected() throws Exception {
        ImportedFile set = ImportedFile.read(Inputs.shared("keke/levels.json"));
        List<Fixture> fixtures = set.world().fixtures();
        List<Fixture> boards =
                WorldFile.read(Inputs.shared("keke/world.json")).world().fixtures();
        List<String> rows = Files.readAllLines(Inputs.shared("keke/expected.tsv"));
        assertThat(fixtures)
                .hasSize(64)
                .allMatch(it -> new Checker(set.world()).verify(it).ok());
        for (int i = 0; i < fixtures.size(); i++) {
            Fixture fixture = fixtures.get(i);
            assertThat(fixture.prose().notes()).startsWith("Author: ");
            assertThat(set.remarks(fixture.id()).toString().contains("plain noun"))
                    .isEqualTo(i >= 56);
            if (i < 56) {
                assertThat(fixture.withTitle(null).level())
                        .isEqualTo(boards.get(i).level());
                assertThat(rows.get(i + 1))
                        .startsWith(fixture.id() + (fixture.expected().route() == null ? "\tno" : "\tyes"));
            }
        }
        WorldSchema.assertWrittenValid(set.world());
    }

    private static Fixture only(String fields) throws UnreadableException {
        return read("{'levels':[{'id':7," + fields + "}]}").world().fixtures().get(0);
    }

    private static ImportedFile read(String json) throws UnreadableException {
        return ImportedFile.of(Json.bytes(json), "k");
    }
}
