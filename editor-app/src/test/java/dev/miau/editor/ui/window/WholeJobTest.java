package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.O;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.X;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The editor's main job, from start to end. */
class WholeJobTest extends WindowTest {
    @Test
    void anEmptyLevelBecomesAFixtureThatVerifies() throws Exception {
        start(null);
        press(SHORTCUT, N);
        assertThat(title()).isEqualTo("untitled.json – Miau Editor");

        int column = 0;
        for (String word : List.of("MIAU", "IS", "YOU")) {
            pick("word " + word);
            click(column++, 0);
        }
        tap(T);
        click(0, 2);
        write("sand is frail");
        click(0, 4);
        write("shell is win");
        pick("word STOP");
        click(2, 4);
        assertThat(rows("#ledger"))
                .contains("3 · SHELL IS STOP · new · → 0,4 – 2,4 · no SHELL on the board · 2 alternatives");
        undo();
        for (String noun : List.of("MIAU", "SAND", "SHELL")) {
            pick("object " + noun);
            click(column++, 1);
        }
        click("#show-mechanics");
        click("#frail");
        fill(node(".leaves-to"), "water");
        tap(ENTER);
        assertThat(rows("#ledger"))
                .containsExactly(
                        "1 · MIAU IS YOU · → 0,0 – 2,0 · 1 object",
                        "2 · SAND IS FRAIL · → 0,2 – 2,2 · 1 object, crumbling to WATER",
                        "3 · SHELL IS WIN · → 0,4 – 2,4 · 1 object");

        click("#toggle-play");
        moves("RD");
        tap(Z, Z, X);
        moves("R");
        assertThat(text("#board-title")).isEqualTo("Won in 2 moves");
        click("#keep-route");
        assertThat(title()).isEqualTo("untitled.json • – Miau Editor");

        Path exported = folder.resolve("fixture.json");
        picks.add(exported);
        click("#export");
        assertThat(text("#export-verdict")).isEqualTo("✓ This passes miau verify.");
        answer("Save to a file…");

        Expected expected = WorldFile.read(exported).world().fixtures().get(0).expected();
        assertThat(expected)
                .isEqualTo(new Expected(
                        "RR",
                        2,
                        List.of(new Observation(
                                2,
                                List.of(new Observation.Crumble("sand-1", "SAND", "WATER", Extras.NONE)),
                                true,
                                List.of(),
                                List.of(),
                                Extras.NONE)),
                        null));
        assertThat(Miau.run("verify", exported.toString()).exits(0).out()).contains("1 level: 1 ok, 0 failed");
    }

    @Test
    void anOpenedWorldIsSavedWithOnlyTheEditChanged() throws Exception {
        start(null);
        Path file = folder.resolve("tidewater.json");
        WorldFile.write(World.of(SampleWorld.TIDEWATER.read().fixtures().subList(0, 3)), file);
        List<String> before = Files.readAllLines(file);
        picks.add(file);
        press(SHORTCUT, O);
        assertThat(rows("#levels"))
                .containsExactly(
                        "One plank each (one-plank-each): ✓ holds: wins in 14",
                        "Two tides (two-tides): ✓ holds: wins in 30",
                        "Log walks off (log-walks-off): ✓ holds: wins in 8");

        pick("object ROCK");
        click(3, 5);
        assertThat(title()).startsWith("tidewater.json •");
        press(SHORTCUT, S);

        assertThat(title()).isEqualTo("tidewater.json – Miau Editor");
        assertThat(Files.readAllLines(file)).containsSubsequence(before).hasSize(before.size() + 7);
        Path other = folder.resolve("other.json");
        picks.add(other);
        press(SHORTCUT, SHIFT, S);
        assertThat(other).hasSameBinaryContentAs(file);
        assertThat(title()).startsWith("other.json");
    }

    @Test
    void enterInTheExportDialogSaves() throws IOException {
        open(World.of(List.of(Worlds.won("a"))));
        Path exported = folder.resolve("out.json");
        picks.add(exported);
        press(SHORTCUT, KeyCode.E);
        tap(ENTER);
        assertThat(exported).exists();
    }
}
