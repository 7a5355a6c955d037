package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.engine.file.WorldFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.image.Image;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first frame is laid out without the style sheet, and must not jump when the editor takes its place. */
class SplashLayoutTest extends WindowTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @Override
    void prepare(Preferences preferences) {
        preferences.set("searchAfterEdits", false);
    }

    @ParameterizedTest
    @CsvSource({"1440, 880", "1280, 690", "1301, 777"})
    void theFirstRunShowsTheSampleUnderItsTips(int width, int height) {
        StartupData start = read(null);
        start.preferences().set("width", width);
        start.preferences().set("height", height);
        assertEditorTakesOverInPlace(start);
        assertThat(nodes("#welcome")).hasSize(1);
    }

    @Test
    void anAuthorsFileShowsInTheirLayoutAndTheme() throws IOException {
        Path file = folder.resolve("world.json");
        WorldFile.write(SampleWorld.TIDEWATER.read(), file);
        StartupData start = read(file);
        start.preferences().set("lightTheme", true);
        start.preferences().set("leftWidth", 310);
        start.preferences().set("rightWidth", 415);
        start.preferences().set("timelineHeight", 260);
        assertEditorTakesOverInPlace(start);
    }

    @Test
    void aWorldThatIsSlowToReadGetsAWordOfPatience() {
        StartupData start = read(null);
        SplashWindow shell = preview(start, new CompletableFuture<>(), Duration.ZERO);
        assertThat(nodes("#opening-text")).hasSize(1);
        fillShell(shell, start);
        assertThat(nodes("#opening-text")).isEmpty();
        assertThat(nodes("#board")).hasSize(1);
    }

    @Test
    void aFailureDoesNotHoldUpTheEditor() {
        StartupData start = read(null);
        SplashWindow shell = preview(start, CompletableFuture.failedFuture(new OutOfMemoryError()), AMPLE);
        assertThat(nodes("#opening-board")).isEmpty();
        fillShell(shell, start);
        assertThat(nodes("#board")).hasSize(1);
    }

    private void assertEditorTakesOverInPlace(StartupData start) {
        SplashWindow shell = preview(start, CompletableFuture.completedFuture(start), AMPLE);
        Node still = node("#opening-board");
        Bounds place = place(still);
        Image before = fx(() -> still.snapshot(null, null));

        fillShell(shell, start);
        Node board = node("#board");
        assertThat(place(board)).isEqualTo(place);
        // Only the cursor is new.
        assertThat(shareThatDiffers(before, fx(() -> board.snapshot(null, null))))
                .isLessThan(0.01);
    }

    private static SplashWindow preview(
            StartupData start, CompletableFuture<StartupData> reading, Duration longestWait) {
        SplashWindow shell = fx(() -> new SplashWindow(start.preferences()));
        onFx(shell::show);
        shell.preview(reading, longestWait)
                .orTimeout(AMPLE.toSeconds(), TimeUnit.SECONDS)
                .join();
        return shell;
    }

    private static Bounds place(Node node) {
        return fx(() -> node.localToScene(node.getLayoutBounds()));
    }

    private static double shareThatDiffers(Image one, Image other) {
        int count = 0;
        for (int y = 0; y < one.getHeight(); y++) {
            for (int x = 0; x < one.getWidth(); x++) {
                if (one.getPixelReader().getArgb(x, y) != other.getPixelReader().getArgb(x, y)) {
                    count++;
                }
            }
        }
        return count / (one.getWidth() * one.getHeight());
    }
}
