package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.input.KeyChord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

/** Other keyboards in the window, and changing keys on the sheet. */
class KeysTest extends QuestionTest {
    @Test
    void aChangedKeyWorksShowsInTheHintsAndLasts() throws IOException {
        Path file = open("CAT IS YOU", "cat . .");
        tap(KeyCode.F1);
        choose("#step-back-keys .key");
        tap(KeyCode.U);
        answer("Close");
        close();
        start(file);
        tap(KeyCode.F5, KeyCode.RIGHT, KeyCode.Z);
        assertThat(text("#board-title")).isEqualTo("Turn 1");
        assertThat(text("#board-detail")).contains("Arrows or WASD move · U steps back");
        tap(KeyCode.U);
        assertThat(text("#board-title")).isEqualTo("Turn 0");
    }

    @Test
    void aClashIsShownOnBothActionsUntilItIsReset() throws IOException {
        open(". .");
        tap(KeyCode.F1);
        choose("#new-world-keys .add-key");
        press(KeyCode.SHORTCUT, KeyCode.S);
        assertThat(text("#key-message")).endsWith("+S is the key of “New world” and “Save”.");
        assertThat(text("#save-keys .key")).startsWith("⚠");
        choose("#open-keys .key");
        tap(KeyCode.ESCAPE);
        choose("#open-keys .key");
        click("#remove-key");
        assertThat(nodes("#open-keys .key")).isEmpty();
        choose("#new-world-keys .key");
        click("#reset-key");
        assertThat(text("#save-keys .key")).doesNotContain("⚠");
        click("#reset-keys");
        answer("Reset");
        assertThat(nodes("#open-keys .key")).hasSize(1);
        assertThat(Preferences.load(data().preferences()).keys()).isEmpty();
    }

    @Test
    void oneClickPutsTheMovesUnderTheLeftHandOnAzerty() throws IOException {
        open("CAT IS YOU", ". . .", ". cat .");
        tap(KeyCode.F1);
        click("#azerty-keys");
        assertThat(text("#key-message")).doesNotContain("⚠");
        answer("Close");
        tap(KeyCode.F5, KeyCode.Z, KeyCode.Q, KeyCode.S, KeyCode.W);
        assertBoard("CAT IS YOU", "cat . .", ". . .");
        assertThat(text("#board-detail")).startsWith("Arrows or ZQSD move · W steps back");
    }

    @Test
    void theFrozenKeysAreReadAndThoseOfOtherReleasesKept() throws IOException {
        Files.createDirectories(data().root());
        Files.copy(getClass().getResourceAsStream("/formats/data-1-keys/preferences.json"), data().preferences());
        Map<String, List<String>> frozen =
                Preferences.load(data().preferences()).keys();
        open(". .");
        assertThat(fx(() -> context().keymap().keys(ActionId.UNDO)))
                .containsExactly(
                        new KeyChord(KeyCode.U, true, false, false, false),
                        new KeyChord(KeyCode.BACK_SPACE, false, true, true, true));
        assertThat(fx(() -> context().keymap().mention(ActionId.BRUSH))).isEqualTo("Tools > Brush");
        tap(KeyCode.F1);
        click("#azerty-keys");
        assertThat(Preferences.load(data().preferences()).keys())
                .containsAllEntriesOf(frozen)
                .containsKey("move-up");
    }

    @Test
    void aRussianKeyboardUndoesOnTheBoardAndSelectsInAField() throws IOException {
        open(". .");
        click(0, 0);
        russianShortcut("я");
        assertBoard(". .");
        press(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        fill(node("#level-title"), "кот");
        russianShortcut("ф");
        write("пёс");
        assertThat(now().fixture().title()).isEqualTo("пёс");
    }

    @Test
    void f10ReachesTheMenus() throws IOException {
        open(". .");
        tap(KeyCode.F10);
        assertThat(nodes("#new-world-item")).hasSize(1);
        tap(KeyCode.RIGHT);
        assertThat(nodes("#undo-item")).hasSize(1);
    }

    @Test
    void aboutLinksToTheNoticesOfAllThatTheJarCarries() throws IOException {
        open(". .");
        menu(ActionId.ABOUT);
        click("#third-party");
        ListView<String> lines = node("#third-party-text");
        assertThat(String.join("\n", fx(() -> List.copyOf(lines.getItems()))))
                .contains(
                        "org.openjfx:javafx-graphics",
                        "Independent JPEG Group",
                        "CLASSPATH",
                        "Neither the name of ControlsFX",
                        "atlantafx-base",
                        "Cole Bemis",
                        "picocli",
                        "Inter Project Authors")
                .doesNotContain("junit", "testfx");
    }

    private void choose(String query) {
        Node chip = node(query);
        ScrollPane sheet = node("#shortcut-sheet");
        onFx(() -> sheet.setVvalue(
                sheet.getContent().sceneToLocal(chip.localToScene(0, 0)).getY()
                        / sheet.getContent().getLayoutBounds().getHeight()));
        settle();
        click(chip);
    }

    private void russianShortcut(String letter) {
        boolean mac = system == OperatingSystem.MAC;
        onFx(() -> stage.getScene()
                .getFocusOwner()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", letter, KeyCode.UNDEFINED, false, !mac, false, mac)));
        tap(KeyCode.SHIFT);
    }
}
