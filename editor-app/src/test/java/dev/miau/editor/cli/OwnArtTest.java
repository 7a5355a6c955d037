package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.ArtFile;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Pngs;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The looks in {@code miau-art.txt}, as the commands draw them. */
class OwnArtTest {
    private static final int PURPLE = 0xff8020c0;

    @TempDir
    Path root;

    private Path folder;
    private String world;
    private Path out;

    @BeforeEach
    void writeWorld() throws IOException {
        folder = Files.createDirectory(root.resolve("worlds"));
        out = root.resolve("out.png");
        world = Worlds.write(folder.resolve("w.json"), Fixture.of(Boards.level("GHOST IS YOU / ghost boat .")));
        Pngs.filled(folder.resolve("art/my ghost.png"), 16, PURPLE);
    }

    /** The first is the released format, and stays as it is. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "# The looks\nBOAT = log\nGHOST = art/my ghost.png\n",
                "\uFEFFghost=\"art\\my ghost.png\"\r\n\r\n\tBoat = LOG \r\n",
                "BOAT = log\rGHOST = ./art/my ghost.png"
            })
    void theFileIsReadAsPeopleTypeIt(String text) throws IOException {
        Files.writeString(folder.resolve(ArtFile.NAME), text);
        assertThat(render().err()).doesNotContain(ArtFile.NAME);
        assertThat(Pngs.colors(out)).contains(PURPLE);
        assertThat(new ArtFile(folder).load().choices()).containsOnlyKeys("BOAT", "GHOST");

        String empty = Worlds.write(root.resolve("old.json"), Fixture.of(Boards.level("GHOST IS YOU / . boat .")));
        Miau.run("diff", empty, world, "-o", out.toString()).exits(1);
        assertThat(Pngs.colors(out))
                .anyMatch(color ->
                        (color >> 8 & 0xff) + 50 < (color >> 16 & 0xff) && (color & 0xff) > (color >> 16 & 0xff));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gone.png | is missing",
                "wide.png | past the limit of 2,048 pixels",
                "heavy.png | past the limit of 8 MiB",
                "cut.png | is damaged",
                "../outside.png | outside the world's folder",
                "dragon | neither a bundled sprite nor"
            })
    void aPictureThatCannotBeUsedGivesTheTileAndAWarning(String look, String cause) throws IOException {
        Files.write(
                folder.resolve("cut.png"),
                Arrays.copyOf(Files.readAllBytes(Pngs.filled(folder.resolve("wide.png"), 2049, PURPLE)), 20));
        Files.write(folder.resolve("heavy.png"), new byte[look.equals("heavy.png") ? (8 << 20) + 1 : 0]);
        Pngs.filled(root.resolve("outside.png"), 16, PURPLE);
        render();
        byte[] withTile = Files.readAllBytes(out);

        Files.writeString(folder.resolve(ArtFile.NAME), "\nGHOST = " + look);
        assertThat(render().err()).contains("miau-art.txt: line 2: GHOST gets a labelled tile", cause);
        assertThat(out).hasBinaryContent(withTile);
    }

    @Test
    void choosingALookLeavesTheOtherLines() throws IOException {
        Path file =
                Files.writeString(folder.resolve(ArtFile.NAME), "# ours\r\nBOAT = log\r\nnonsense\r\nSHIP = box\r\n");
        new ArtFile(folder).choose("GHOST", "skull");
        new ArtFile(folder).choose("BOAT", null);
        assertThat(Files.readString(file)).isEqualTo("# ours\r\nnonsense\r\nGHOST = skull\r\nSHIP = box\r\n");
        assertThat(new ArtFile(folder).load().warnings())
                .singleElement()
                .asString()
                .startsWith("miau-art.txt: line 2: write a noun");
    }

    private Miau render() {
        return Miau.run("render", world, "-o", out.toString()).exits(0);
    }
}
