package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.TAB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.testfx.robot.BaseRobot;

/** Where the keyboard goes, and what a key does in the middle of something else. */
class GesturesTest extends WindowTest {
    @Test
    void afterAnAltClickTheKeysStayWithTheBoard() throws IOException {
        open("rock . .");
        holding(() -> click(0, 0), ALT);
        tap(RIGHT, ENTER);
        assertBoard("rock rock .");
    }

    @Test
    void arrowsThatWalkTheMenusAreNoMoves() throws IOException {
        open("CAT IS YOU", "cat . .", ". . .");
        tap(F5, ALT, RIGHT, DOWN);
        assertThat(nodes("#undo-item")).hasSize(1);
        tap(RIGHT, ESCAPE, ESCAPE);
        assertThat(text("#board-title")).isEqualTo("Turn 0");
        tap(RIGHT);
        assertThat(text("#board-title")).isEqualTo("Turn 1");
    }

    @Test
    void escapeTakesBackADragInProgress() throws IOException {
        open("rock . .");
        dragAndEscape(1, 2);
        assertBoard("rock . .");
        tap(R);
        click(0, 0);
        dragAndEscape(0, 2);
        assertBoard("rock . .");
        assertThat(undoName()).isEmpty();
    }

    private void dragAndEscape(int from, int to) {
        BaseRobot hands = robot.robotContext().getBaseRobot();
        point(cell(from, 0));
        hands.pressMouse(MouseButton.PRIMARY);
        point(cell(to, 0));
        assertThat(undoName()).isPresent();
        tap(ESCAPE);
        hands.releaseMouse(MouseButton.PRIMARY);
        settle();
    }

    @Test
    void tabLeavesTheNotes() throws IOException {
        open(". .");
        click("#show-level");
        onFx(node("#level-notes")::requestFocus);
        tap(TAB);
        write("b");
        press(SHIFT, TAB);
        write("a");
        assertThat(List.of(text("#level-notes"), text("#level-exercises"))).containsExactly("a", "b");
    }

    @Test
    void theCommandPalettePutsTheStartsOfWordsFirst() throws IOException {
        open(". .");
        press(SHORTCUT, SHIFT, P);
        write("ro");
        List<String> commands = rows("#command-list");
        assertThat(commands.indexOf(ActionId.INSERT_ROW.label()))
                .isNotNegative()
                .isLessThan(commands.indexOf(ActionId.PICK.label()));
    }

    @Test
    void theSheetSpellsOutKeysThatAreHardToSee() throws IOException {
        open(". .");
        tap(F1);
        assertThat(text("#phase-back-keys .key")).isEqualTo("Comma");
        assertThat(text("#phase-forward-keys .key")).isEqualTo("Period");
        assertThat(nodes("#zoom-out-keys .key"))
                .map(key -> fx(((Labeled) key)::getText))
                .hasSize(2)
                .doesNotHaveDuplicates();
        answer("Close");
    }

    @Test
    void aLevelThatCannotBePlayedIsNamedAndLeadsToItsProblems() throws IOException {
        Level level = board("cat rock");
        open(World.of(List.of(Fixture.of(level.withThings(
                level.things().stream().map(thing -> thing.withId("same")).toList())))));
        tap(F5);
        assertThat(text("#notice")).startsWith("⚠ a cannot be played");
        click("#route-problems");
        assertThat(rows("#problems")).anyMatch(row -> row.contains("used twice"));
    }
}
