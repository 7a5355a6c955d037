package dev.miau.editor.render.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.testing.Animation;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** GIFs show what was drawn. */
class GifAnimatorTest {
    private static final int[] GREYS = IntStream.range(0, GifPalette.MOST_COLORS)
            .map(grey -> 0xff000000 | grey * 0x010101)
            .toArray();

    @Test
    void anyPixelsComeBackExactly() throws IOException {
        Random random = new Random(1);
        for (int width : new int[] {1, 2, 256, 60_000}) {
            GifWriter writer = new GifWriter(new GifPalette(GREYS));
            List<int[]> written = new ArrayList<>();
            int[] before = new int[width];
            for (double share : new double[] {1, 0, 0.001, 0.05, 0.5}) {
                int[] after = IntStream.of(before)
                        .map(old -> random.nextDouble() < share ? GREYS[random.nextInt(GREYS.length)] : old)
                        .toArray();
                writer.add(new FrameDiff(before, after, width), 100);
                written.add(after);
                before = after;
            }

            assertThat(Animation.read(writer.finish()).frames().stream().map(GifAnimatorTest::pixels))
                    .containsExactlyElementsOf(written);
        }
    }

    @Test
    void eachFrameOfASampleIsCloseToItsPngAndTheFileIsSmall() throws IOException {
        Fixture fixture = SampleWorld.TIDEWATER.read().fixtures().get(0);
        RouteFrames routeFrames =
                new RouteFrames(fixture, Route.parse(fixture.expected().route()));
        ImageLayout sheet = ImageLayout.of(fixture.level(), 48, Theme.DARK, NounArt.BUNDLED);

        byte[] bytes = GifAnimator.of(routeFrames, routeFrames.turns(), sheet, done -> {});

        Animation gif = Animation.read(bytes);
        assertThat(gif.frames()).hasSize(routeFrames.turns() + 1);
        for (int turn = 0; turn <= routeFrames.turns(); turn++) {
            assertClose(gif.frames().get(turn), new FramePainter(sheet).paint(routeFrames.frame(turn)));
        }
        assertThat(gif.millis().stream().mapToLong(millis -> millis).sum())
                .isEqualTo(GifAnimator.length(routeFrames.turns()).toMillis());
        assertThat(bytes.length).isLessThan(100_000);
    }

    @Test
    void aNounThatShowsOnlyLateInALongRouteKeepsItsColours() throws IOException {
        Level level = Boards.level(
                "CAT IS YOU . . / . . cat . . / . . LAVA . . / ROCK IS . . rock / . . . . . / LAVA IS GRASS . .");
        RouteFrames routeFrames = new RouteFrames(Fixture.of(level), Route.parse("LR".repeat(40) + "D" + "UD"));
        ImageLayout sheet = ImageLayout.of(level, 24, Theme.DARK, NounArt.BUNDLED);
        assertThat(Boards.text(routeFrames.frame(81).position().level())).contains("lava");
        assertThat(Boards.text(routeFrames.frame(83).position().level())).doesNotContain("lava");

        Animation gif = Animation.read(GifAnimator.of(routeFrames, routeFrames.turns(), sheet, done -> {}));

        assertClose(gif.frames().get(81), new FramePainter(sheet).paint(routeFrames.frame(81)));
    }

    @Test
    void anInterruptEndsTheWork() {
        RouteFrames routeFrames = new RouteFrames(Worlds.draft("a"), Route.parse("RR"));
        ImageLayout sheet = ImageLayout.of(Worlds.BEACH, 8, Theme.DARK, NounArt.BUNDLED);
        try {
            assertThatThrownBy(() -> GifAnimator.of(
                            routeFrames,
                            2,
                            sheet,
                            done -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    /** Most pixels are exact, and none is off by more than 40 in 255. */
    private static void assertClose(BufferedImage shown, BufferedImage drawn) {
        int[] one = pixels(shown);
        int[] other = pixels(drawn);
        int[] distances = IntStream.range(0, one.length)
                .map(i -> GifPalette.distance(one[i], other[i]))
                .filter(distance -> distance > 0)
                .toArray();
        assertThat(distances.length).isLessThan(one.length / 10);
        assertThat(IntStream.of(distances).max().orElse(0)).isLessThan(GifPalette.distance(0, 0x282828));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
