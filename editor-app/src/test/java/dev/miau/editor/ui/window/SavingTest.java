package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.O;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.Q;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

/** The questions of saving, opening and quitting, and changes on disk, in the window. */
class SavingTest extends QuestionTest {
    @Test
    void newOpenCloseAndQuitEachAskAboutUnsavedWork() throws Exception {
        Path file = openAndEdit();
        picks.add(Path.of(Worlds.write(folder.resolve("other.json"), Worlds.won("b"))));
        for (Runnable leave : List.<Runnable>of(
                () -> press(SHORTCUT, N), () -> press(SHORTCUT, O), this::closeBox, () -> press(SHORTCUT, Q))) {
            leave.run();
            assertThat(dialogText()).contains("Save your changes to world.json?");
            answer("Cancel");
            assertThat(title()).startsWith("world.json •");
        }
        assertThat(boardIn(file)).isEqualTo("cat . .");
        press(SHORTCUT, Q);
        quitWith("Save");
        assertThat(boardIn(file)).isEqualTo("cat . rock");
    }

    @Test
    void workThatIsGivenUpLeavesNoCopy() throws Exception {
        Path file = openAndEdit();
        await(() -> Files.isDirectory(data().recovery()));
        closeBox();
        quitWith("Don't save");
        assertThat(boardIn(file)).isEqualTo("cat . .");
        assertThat(data().recovery()).isEmptyDirectory();
    }

    @Test
    void aSaveThatFailsStopsTheQuitAndOffersSaveAs() throws Exception {
        Path file = openAndEdit();
        assertThat(file.toFile().setReadOnly()).isTrue();
        press(SHORTCUT, Q);
        answer("Save");
        assertThat(dialogText()).contains("The world was not saved", "the file is read-only");
        answer("Cancel");
        press(SHORTCUT, S);
        picks.add(folder.resolve("copy.json"));
        answer("Save as…");
        assertThat(title()).isEqualTo("copy.json – Miau Editor");
        assertThat(boardIn(folder.resolve("copy.json"))).isEqualTo("cat . rock");
        assertThat(boardIn(file)).isEqualTo("cat . .");
    }

    @Test
    void theAuthorIsToldBeforeCommentsAreDropped() throws Exception {
        String typed = "// mine\r\n{\"width\": 3, \"height\": 1, \"objects\": []}";
        Path file = Files.writeString(folder.resolve("typed.json"), typed);
        start(file);
        press(SHORTCUT, S);
        edit();
        press(SHORTCUT, S);
        assertThat(dialogText()).contains("typed.json has comments");
        answer("Cancel");
        assertThat(file).hasContent(typed);
        press(SHORTCUT, S);
        answer("Save without them");
        assertThat(file).content().startsWith("{\r\n").contains("ROCK");
    }

    @Test
    void aSaveDuringAPlaytestHoldsTheDraftAndNotTheGame() throws Exception {
        Path file = open("CAT IS YOU", "cat . .");
        edit();
        tap(F5);
        moves("R");
        press(SHORTCUT, S);
        assertThat(boardIn(file)).isEqualTo("CAT IS YOU+rock / cat . .");
    }

    @Test
    void aChangeOnDiskIsReloadedKeepingTheLevelAndTheView() throws Exception {
        Path file = open(World.of(List.of(Worlds.won("a"), Worlds.won("b"))));
        tap(PAGE_DOWN);
        Point2D fitted = cell(0, 0);
        menu(ActionId.ZOOM_IN);
        Point2D zoomed = cell(0, 0);
        Worlds.write(file, Worlds.won("new"), Worlds.won("a"), Worlds.draft("b"));
        await(() -> context().work().now().keys().size() == 3);
        settle();
        assertThat(now().fixture()).isEqualTo(Worlds.draft("b"));
        assertThat(cell(0, 0)).isEqualTo(zoomed).isNotEqualTo(fitted);
        assertThat(title()).isEqualTo("world.json – Miau Editor");
        assertThat(dialog()).isEmpty();
    }

    @Test
    void withUnsavedWorkAChangeOnDiskIsAskedAboutAndAgainBeforeItIsOverwritten() throws Exception {
        Path file = openAndEdit();
        changeOnDisk(file, "key . .");
        click("#reload");
        assertBoard("key . .");
        undo();
        changeOnDisk(file, "box . .");
        click("#keep-mine");
        assertThat(nodes("#disk-change")).isEmpty();
        press(SHORTCUT, S);
        assertThat(dialogText()).contains("Overwriting it loses those changes");
        assertThat(boardIn(file)).isEqualTo("box . .");
        answer("Overwrite");
        assertThat(boardIn(file)).isEqualTo("cat . rock");
    }

    @Test
    void anImportIsANewUnsavedWorldWithASummary() throws Exception {
        open(". .");
        picks.add(Files.writeString(folder.resolve("set.json"), """
                {"levels": [{"id": 1, "ascii": "B12\\nF13\\nb.f", "solution": "rr"}, {"id": 2, "ascii": "b", "solution": "r"}]}"""));
        menu(ActionId.IMPORT);
        assertThat(dialogText()).contains("Imported 2 levels: 1 with a route, 1 without");
        assertThat(rows("#import-remarks")).singleElement().asString().startsWith("keke-2: its solution does not win");
        answer("OK");
        assertBoard("BABA IS YOU", "FLAG IS WIN", "baba . flag");
        assertThat(title()).startsWith("set-world.json •");

        picks.add(Files.writeString(folder.resolve("bad.txt"), "CAT IS YOU\n.\n"));
        menu(ActionId.IMPORT);
        assertThat(dialogText()).contains("bad.txt: line 2");
        answer("OK");
        picks.add(Files.writeString(folder.resolve("beach.txt"), "CAT IS YOU\n"));
        menu(ActionId.IMPORT);
        answer("Don't save");
        assertBoard("CAT IS YOU");
        press(SHORTCUT, S);
        assertThat(suggestedNames).endsWith("beach.json");
    }

    private Path openAndEdit() throws IOException {
        Path file = open("cat . .");
        edit();
        return file;
    }

    private void edit() {
        pick("object ROCK");
        click(2, 0);
    }

    private void closeBox() {
        onFx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        settle();
    }

    private void quitWith(String button) {
        robot.clickOn(dialogButton(button));
        await(() -> !stage.isShowing());
    }

    private void changeOnDisk(Path file, String row) {
        Worlds.write(file, Fixture.of(board(row)));
        await(() -> stage.getScene().lookup("#disk-change").isVisible());
        settle();
    }

    private static String boardIn(Path file) throws UnreadableException {
        return Boards.text(WorldFile.read(file).world().fixtures().get(0).level());
    }
}
