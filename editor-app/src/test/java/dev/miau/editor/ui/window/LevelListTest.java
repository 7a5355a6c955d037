package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.Y;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.level.Fixture;
import java.io.IOException;
import java.util.List;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class LevelListTest extends WindowTest {
    private List<String> ids() {
        return now().world().fixtures().stream().map(Fixture::id).toList();
    }

    @Test
    void levelsAreAddedDuplicatedReorderedAndDeleted() throws IOException {
        open("rock .");
        click("#duplicate-level");
        click("#add-level");
        assertThat(ids()).containsExactly("a", "a-copy", "level-3");
        drag(
                MouseButton.PRIMARY,
                middle(row("#levels", "level-3")),
                middle(row("#levels", "a-copy")),
                middle(row("#levels", "(a)")));
        assertThat(ids()).containsExactly("level-3", "a", "a-copy");
        press(SHIFT, PAGE_DOWN);
        click(row("#levels", "a-copy"));
        click("#delete-level");
        assertThat(ids()).containsExactly("a", "level-3");
        undo();
        assertThat(now().fixture().id()).isEqualTo("a-copy");
        undo();
        undo();
        assertThat(ids()).containsExactly("a", "a-copy", "level-3");
    }

    @Test
    void eachLevelHasAThumbnailThatFollowsEdits() throws IOException {
        open(". .");
        ImageView picture = node("#levels .image-view");
        int empty = fx(() -> picture.getImage().getPixelReader().getArgb(16, 21));
        pick("object WATER");
        click(0, 0);
        assertThat(fx(() -> picture.getImage().getPixelReader().getArgb(16, 21)))
                .isNotEqualTo(empty);
    }

    @Test
    void aSampleOpensAsACopyAndRecentFilesComeBack() throws IOException {
        open("rock .");
        click("#file-menu");
        click("#samples-menu");
        click("Tidewater");
        assertThat(ids()).contains("two-tides");
        press(SHORTCUT, S);
        assertThat(suggestedNames).containsExactly("tidewater.json");

        click("#file-menu");
        click("#recent-menu");
        click("world.json  —  " + folder);
        assertThat(ids()).containsExactly("a");
    }

    @Test
    void undoSurvivesASaveAndAPlaytestAndTheMarkFollowsTheSavedState() throws IOException {
        open("CAT IS YOU", "cat . .");
        pick("object ROCK");
        click(2, 1);
        press(SHORTCUT, S);
        tap(F5, RIGHT, F5);
        click("#edit-menu");
        assertThat(texts("#undo-item")).contains("Undo: Place object ROCK");
        click("#undo-item");
        assertBoard("CAT IS YOU", "cat . .");
        assertThat(title()).contains("•");
        press(SHORTCUT, Y);
        assertThat(title()).doesNotContain("•");
    }

    @Test
    void aNewLevelsIdFollowsItsTitleUntilItIsSetOrSaved() throws IOException {
        open("rock .");
        retitle("Old");
        click("#add-level");
        retitle("A");
        assertThat(ids()).containsExactly("a", "a-2");
        write("nn’s Café, 2!");
        assertThat(ids()).containsExactly("a", "anns-café-2");
        press(SHORTCUT, S);
        write(" again");
        click("#duplicate-level");
        retitle("Twin");
        assertThat(ids()).containsExactly("a", "anns-café-2", "twin");
        fill(node("#level-id"), "mine");
        retitle("Other");
        assertThat(ids()).containsExactly("a", "anns-café-2", "mine");
    }

    @Test
    void keysFlipAndTurnAndTheMenuCrops() throws IOException {
        open("CAT IS YOU . .", "cat . . . .", ". . . . .");
        tap(KeyCode.X);
        assertBoard(". . CAT IS YOU", ". . . . cat", ". . . . .");
        menu(ActionId.CROP);
        menu(ActionId.KEEP_READABLE);
        press(SHIFT, KeyCode.C);
        assertBoard("YOU cat", "IS .", "CAT .");
        assertThat(undoName()).contains("Rotate the level anticlockwise");
    }

    @Test
    void aRouteJustRecordedTurnsWithItsLevel() throws IOException {
        open("CAT IS YOU", "KEY IS WIN", "cat key .");
        tap(KeyCode.F5, KeyCode.RIGHT, KeyCode.K);
        tap(KeyCode.F5, KeyCode.X);
        assertThat(now().fixture().expected().route()).isEqualTo("L");
        assertThat(text("#route-title") + text("#route-state")).isEqualTo("expectedRoute✓ holds: wins in 1");
    }

    private void retitle(String title) {
        tap(KeyCode.F2);
        write(title);
    }
}
