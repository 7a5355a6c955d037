package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.file.ImportedFile;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that are almost what a command expects. */
class OddFilesTest {
    private static final String COMPOSED = "caf\u00e9";
    private static final String DECOMPOSED = "cafe\u0301";
    private static final String ODD_SET = """
            {"levels": [
              {"id": 1, "ascii": "_____\\n_B12_\\n_b.._\\n_____"},
              {"id": 2, "ascii": "_____\\n_B12_\\n_b_._\\n_____"},
              {"id": 3, "ascii": "_____\\n_B12.\\n_b.._\\n_____"},
              7,
              {"id": 5, "ascii": "_____\\n_B12_\\n_.b._\\n_____"}
            ]}""";

    @TempDir
    Path folder;

    @Test
    void oddLevelsOfASetAreNamedAndTheRestImported() throws UnreadableException {
        Path world = folder.resolve("w.json");
        Miau run = Miau.fed(ODD_SET, "import", "-", "-o", world.toString(), "--json")
                .exits(1);
        assertThat(WorldFile.read(world).world().fixtures()).map(Fixture::id).containsExactly("keke-1", "keke-5");
        assertThat(run.each("level")).containsExactly("keke-1", "keke-5", "keke-2", "keke-3", "keke-4");
        assertThat(run.err().lines().filter(line -> line.startsWith("Left out: ")))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .contains("level keke-2, line 3", "a border can only go round the edge"),
                        line -> assertThat(line).contains("level keke-3, line 4", "where the border of _ should be"),
                        line -> assertThat(line).contains("level number 4, line 5"));
        assertThat(run.err()).endsWith("3 left out\n");
    }

    @Test
    void oneLevelOfAnOddSetStandsOrFallsAlone() {
        Miau.fed(ODD_SET, "import", "-", "--level", "keke-5").exits(0);
        assertThat(Miau.fed(ODD_SET, "import", "-", "--level", "keke-2")
                        .exits(2)
                        .err())
                .contains("a border can only");
    }

    @Test
    void theLibrarysPlainReadStillRefusesAnOddSet() throws IOException {
        Path set = Files.writeString(folder.resolve("set.json"), ODD_SET);
        assertThatThrownBy(() -> ImportedFile.read(set)).hasMessageContaining("level keke-2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"version\": 1, \"levels\": %s}",
                "{\"worlds\": [{\"fixtures\": %s}]}",
                "[%s]",
                "{\"beach\": %s}"
            })
    void aWrappedWorldFailsItsFolder(String wrapping) throws IOException {
        Path good = Path.of(Worlds.write(folder.resolve("good.json"), Worlds.won("a")));
        Files.writeString(folder.resolve("wrapped.json"), wrapping.formatted(Files.readString(good)));
        assertThat(Miau.run("verify", folder.toString()).exits(2).err())
                .contains("wrapped.json: line ", "is nested in /", "bare list of fixtures");
    }

    @Test
    void otherProgramsFilesAreStillPassedOver() throws IOException {
        String good = Worlds.write(folder.resolve("good.json"), Worlds.won("a"));
        Files.copy(Path.of("..", "docs", "world.schema.json"), folder.resolve("schema.json"));
        Files.writeString(folder.resolve("set.json"), ODD_SET);
        Files.writeString(
                folder.resolve("report.json"), Miau.run("play", good, "--json").out());
        Files.writeString(
                folder.resolve("tiled.json"),
                "{\"layers\": [{\"width\": 2, \"height\": 2, \"objects\": [{\"id\": 1}]}]}");
        assertThat(Miau.run("verify", folder.toString()).exits(0).err().lines())
                .hasSize(4)
                .allMatch(line -> line.contains("skipped"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules", "play", "verify", "solve", "audit"})
    void anIdIsFoundHoweverItsAccentsAreComposed(String command) {
        for (List<String> pair : List.of(List.of(COMPOSED, DECOMPOSED), List.of(DECOMPOSED, COMPOSED))) {
            String file = Worlds.write(folder.resolve("w.json"), Worlds.won(pair.get(0)), Worlds.won("cafe"));
            assertThat(Miau.run(command, file, "--json", "--level", pair.get(1)).each("level"))
                    .containsExactly(pair.get(0));
        }
        String both = Worlds.write(folder.resolve("w.json"), Worlds.won(COMPOSED), Worlds.won(DECOMPOSED));
        assertThat(Miau.run(command, both, "--json", "--level", DECOMPOSED).each("level"))
                .containsExactly(DECOMPOSED);
    }
}
