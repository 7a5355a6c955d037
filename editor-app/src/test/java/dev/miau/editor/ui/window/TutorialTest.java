package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.testing.Miau;
import dev.miau.engine.file.WorldFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import javafx.geometry.Point2D;
import javafx.scene.control.Labeled;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Follows docs/tutorial.md. With {@code -Dscreenshots} it also writes the pictures of the docs. */
class TutorialTest extends WindowTest {
    private static final Path PICTURES = Path.of("..", "docs", "pictures");
    private static final boolean WRITES = System.getProperty("screenshots") != null;

    @Override
    void prepare(Preferences preferences) {
        preferences.set("showTips", false);
        preferences.set("animate", false);
    }

    @Test
    void theFirstLevel() throws IOException {
        start(null);
        press(KeyCode.SHORTCUT, KeyCode.N);
        build();

        tap(KeyCode.F5);
        moves("RRRRRRRRRDRUUUUDDDDDLL");
        assertThat(text("#board-title")).isEqualTo("Won in 22 moves");
        tap(KeyCode.K, KeyCode.F5);
        assertThat(text("#verdict")).startsWith("⚠ a shorter win: 8");

        tap(KeyCode.F8);
        assertThat(texts("#solver"))
                .anyMatch(line -> line.endsWith("Move 5 breaks SAND IS FRAIL\nMove 5 forms SAND IS WIN"));
        click(".show-finding");
        press(KeyCode.SHORTCUT, KeyCode.T);
        tap(KeyCode.END);
        shoot("shortcut.png");

        press(KeyCode.SHORTCUT, KeyCode.T);
        tap(KeyCode.F5);

        press(KeyCode.SHIFT, KeyCode.F9);
        assertThat(texts(".suggestion").get(0)).isEqualTo("Turn 4 has a handover on SAND");
        click(".take-suggestion");
        assertThat(text("#verdict")).contains("✗", "refuted");

        click(".suggest-fixes");
        assertThat(texts(".fix-card"))
                .containsExactly("Move SAND IS FRAIL to 0,8", "✓ proven: the audit finds nothing");
        shoot("fix.png", middle(node(".fix-card")));
        click(".fix-card");
        click(".keep-closed");
        assertThat(text("#verdict")).isEqualTo("✓ no shorter win · the claim holds");

        tap(KeyCode.F3);
        assertThat(String.join(" ", texts("#role-counts"))).contains("guard", "not known 0");
        tap(KeyCode.F3);

        Path file = folder.resolve("crossing.json");
        picks.add(file);
        press(KeyCode.SHORTCUT, KeyCode.S);
        Miau.run("verify", file.toString(), "--shortest", "--intent").exits(0);
        Miau.run("audit", file.toString()).exits(0);

        tap(KeyCode.ESCAPE, KeyCode.T);
        type(1, 2, "sand is rock+flag");
        tap(KeyCode.ESCAPE);
        assertThat(rows("#ledger"))
                .anyMatch(row -> row.contains("SAND IS ROCK") && row.contains("outranked by rule 2"));
        click(row("#ledger", "SAND IS ROCK"));
        assertThat(text("#parse-tally")).startsWith("2 alternatives");
    }

    @Test
    void theManualsStacks() throws IOException {
        open(SampleWorld.PARSES.read());
        tap(Collections.nCopies(8, KeyCode.PAGE_DOWN).toArray(KeyCode[]::new));
        tap(KeyCode.R);
        click(3, 1);
        tap(KeyCode.ESCAPE);
        press(KeyCode.SHORTCUT, KeyCode.P);
        assertThat(text("#parse-tally")).startsWith("36 alternatives");
        assertThat(text("#verdict")).isEqualTo("cannot be won");
        shoot(
                "stack.png",
                middle(robot.lookup("#diagram .fitting")
                        .match(chip -> ((Labeled) chip).getText().equals("WALL"))
                        .query()));
    }

    @Test
    void theFrontPage() throws IOException {
        Path file = folder.resolve("tidewater.json");
        WorldFile.write(SampleWorld.TIDEWATER.read(), file);
        start(file);
        tap(KeyCode.PAGE_DOWN, KeyCode.F5);
        press(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        tap(Collections.nCopies(15, KeyCode.X).toArray(KeyCode[]::new));
        assertThat(rows("#events")).anyMatch(row -> row.contains("crumbled to WATER"));
        shoot("editor.png");
        Path gif = (WRITES ? PICTURES : folder).resolve("two-tides.gif");
        Miau.run("render", file.toString(), "--level", "two-tides", "-o", gif.toString())
                .exits(0);
    }

    private void build() {
        tap(KeyCode.T);
        type(0, 0, "miau is you");
        type(10, 0, "flag is");
        type(10, 8, "water is sink");
        type(2, 6, "sand is frail");
        type(2, 4, "@miau . win");
        tap(KeyCode.ESCAPE);
        assertThat(String.join("\n", rows("#ledger"))).contains("FLAG IS", "lacks one word");

        pick("object WATER");
        tap(KeyCode.P);
        drag(6, 0, 6, 8);
        pick("object FLAG");
        tap(KeyCode.B);
        click(10, 6);
        drag(MouseButton.SECONDARY, cell(6, 4));
        pick("object SAND");
        click(6, 4);

        press(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        click("#frail");
        fill(node(".leaves-to"), "water");
        tap(KeyCode.ENTER);
    }

    private void type(int x, int y, String line) {
        click(x, y);
        write(line);
    }

    private void shoot(String name) throws IOException {
        shoot(name, new Point2D(700, 10));
    }

    private void shoot(String name, Point2D pointer) throws IOException {
        if (WRITES) {
            point(pointer);
            WritableImage shot = fx(() -> stage.getScene().snapshot(null));
            int width = (int) shot.getWidth();
            int height = (int) shot.getHeight();
            int[] pixels = new int[width * height];
            shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
            BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            picture.setRGB(0, 0, width, height, pixels, 0, width);
            ImageIO.write(picture, "png", PICTURES.resolve(name).toFile());
        }
    }
}
