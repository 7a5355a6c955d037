package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.Main;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.render.art.BoardPainter;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.PixelImages;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.art.TileCache;
import dev.miau.editor.render.art.Viewport;
import dev.miau.editor.testing.Animation;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.ChildProcesses;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.play.State;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code miau render}. */
class RenderCommandTest {
    private static final int MARGIN = 12;

    @TempDir
    Path folder;

    private String world;

    @BeforeEach
    void writeWorld() {
        world = Worlds.write(
                folder.resolve("w.json"),
                Worlds.won("won"),
                Worlds.draft("draft"),
                Worlds.broken("broken"),
                Worlds.routed("typo", "RX"),
                Worlds.won("twice"),
                Worlds.won("twice"));
    }

    @Test
    void aPngShowsTheTurnInTheWindowsOwnArt() throws IOException {
        BufferedImage start = png("--level won --cell 40 --theme light");
        BufferedImage second = png("--level won --cell 40 --theme light --turn 1");

        Position position =
                Position.of(State.start(Worlds.BEACH).play(Move.RIGHT).after());
        BufferedImage board = PixelImages.create(120, 160);
        new BoardPainter(board, position, new Viewport(40, 0, 0), new TileCache(Theme.LIGHT, NounArt.BUNDLED, 40))
                .paintAll();
        int[] lastRow = board.getRGB(0, 120, 120, 40, null, 0, 120);
        int left = (start.getWidth() - 120) / 2;
        assertThat(second.getRGB(left, MARGIN + 120, 120, 40, null, 0, 120)).isEqualTo(lastRow);
        assertThat(start.getRGB(left, MARGIN + 120, 120, 40, null, 0, 120)).isNotEqualTo(lastRow);
        assertThat(new Color(start.getRGB(0, 0))).isEqualTo(Theme.LIGHT.backdrop());
    }

    @Test
    void aRouteIsDrawnAtItsEndAndRejectedMovesTakeNoTurn() throws IOException {
        assertThat(render("--level won --route LRR", "given.png").exits(0).err())
                .contains("skipped 1 rejected move", "Wrote turn 2 of won");
        render("--level won --turn 2", "stored.png").exits(0);

        assertThat(folder.resolve("given.png")).hasSameBinaryContentAs(folder.resolve("stored.png"));
        render("--level typo --route R", "typo.png").exits(0);
    }

    @Test
    void aGifHasAFrameForTheStartAndEachTurn() throws IOException {
        Miau run = render("--level won --json", "a.GIF").exits(0);

        assertThat(run.each("file")).containsExactly(folder.resolve("a.GIF").toString());
        assertThat(Animation.read(folder.resolve("a.GIF")).millis()).containsExactly(1000, 250, 2000);
        render("--level won --turn 1", "a.gif").exits(0);
        assertThat(Animation.read(folder.resolve("a.gif")).frames()).hasSize(2);
    }

    @Test
    void theStartOfAnyLevelCanBeDrawnAndALoneLevelNeedsNoName() throws IOException {
        int height = png("--level draft --turn 0").getHeight();
        assertThat(png("--level broken").getHeight()).isEqualTo(height);

        Worlds.write(Path.of(world), Worlds.won("a").withTitle("\0<b>猫😺\n".repeat(5000)));
        assertThat(png("--turn 1").getHeight()).isEqualTo(height);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --level won --turn 3       | a.png   | there is no turn 3. The route ends at turn 2
            --level won --turn -1      | a.png   | --turn must be 0 or more
            --level won --turn 0       | a.gif   | there is no turn to animate
            --level draft              | a.gif   | level draft: it has no route. Give one with --route
            --level draft --turn 1     | a.png   | it has no route
            --level won --route RX     | a.gif   | move 2 is "X"
            --level typo               | a.gif   | cannot be played: expectedRoute
            --level broken --turn 1    | a.png   | cannot be played
            --level won                | a.jpg   | must end in .png
            --level won                | w.json  | is the world itself
            --level won                | x/a.png | its folder does not exist
            --turn 1                   | a.png   | choose one level with --level. It has won, draft
            --level twice              | a.png   | 2 levels have the id twice
            --level other              | a.png   | there is no level other
            --level won --cell 129     | a.png   | --cell must be from 4 to 128
            --level won --cell 3       | a.png   | --cell must be from 4 to 128
            --level won --theme sepia  | a.png   | --theme must be dark or light
            """)
    void aMistakeIsToldAndNothingIsWritten(String flags, String output, String message) throws IOException {
        String before = Files.readString(Path.of(world));

        assertThat(render(flags, output).exits(2).screen())
                .startsWith("miau: ")
                .contains(message)
                .hasLineCount(1);

        assertThat(folder.toFile().list()).containsExactly("w.json");
        assertThat(Path.of(world)).hasContent(before);
    }

    @Test
    void theLargestPicturesAndALongRouteFitInHalfAGigabyte() throws Exception {
        Level small = Boards.level("CAT IS YOU / cat . .");
        Worlds.write(
                Path.of(world),
                Fixture.of(small).withId("long"),
                Fixture.of(small.withSize(256, 256)).withId("huge"));
        Path gif = folder.resolve("a.gif");

        assertThat(render("--level huge --cell 17", "a.png").exits(2).err()).contains("from 4 to 16");
        assertThat(ChildProcesses.run(ChildProcesses.java(
                        Main.class, "render", world, "--level=huge", "--cell=16", "--route=RL", "-o", gif)))
                .startsWith("Wrote 2 turns");
        assertThat(ChildProcesses.run(ChildProcesses.java(
                        Main.class,
                        "render",
                        world,
                        "--level=long",
                        "--cell=16",
                        "--route=" + "RL".repeat(5000),
                        "-o",
                        gif)))
                .startsWith("Wrote 10,000 turns");
    }

    @Test
    void theHelpSaysThatOneLevelIsDrawn() {
        assertThat(Miau.run("render", "--help").exits(0).out())
                .contains("The level to draw")
                .doesNotContain("every level");
    }

    private BufferedImage png(String flags) throws IOException {
        render(flags, "a.png").exits(0);
        return ImageIO.read(folder.resolve("a.png").toFile());
    }

    private Miau render(String flags, String output) {
        return Miau.run(Stream.concat(
                        Stream.of("render", world, "-o", folder.resolve(output).toString()),
                        Stream.of(flags.split(" ")))
                .toArray(String[]::new));
    }
}
