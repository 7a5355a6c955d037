package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.miau.editor.model.edits.MechanicEdits;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class InspectorsTest extends WindowTest {
    @Test
    void theCellInspectorShowsAddsChangesAndRemoves() throws IOException {
        open("ROCK IS PUSH+WIN", "rock key .");
        tap(DOWN);
        assertThat(texts("#cell-things")).containsExactly("Object · WIN, PUSH");
        fill(node(".thing-name"), "flag");
        tap(ENTER);
        fill(node(".thing-id"), "key-1");
        tap(ENTER);
        assertThat(text("#notice")).contains("The id key-1 is taken by the thing at 1,1");
        assertThat(text(".thing-id")).isEqualTo("rock-1");
        fill(node("#cell-add-name"), "kelp");
        click("#cell-add-word");
        assertBoard("ROCK IS PUSH+WIN", "flag+KELP key .");
        click(".thing-remove");
        assertBoard("ROCK IS PUSH+WIN", "flag key .");
    }

    @Test
    void aCellsRowsKeepTheirOrderInPlay() throws IOException {
        open("MIAU IS YOU", "sand+WIN+key miau .");
        tap(DOWN);
        assertThat(thingNames()).containsExactly("WIN", "KEY", "SAND");
        tap(KeyCode.F5);
        click(0, 1);
        assertThat(thingNames()).containsExactly("WIN", "KEY", "SAND");
    }

    private List<String> thingNames() {
        return nodes(".thing-name").stream()
                .map(field -> fx(((TextField) field)::getText))
                .toList();
    }

    @Test
    void savingTakesInAFieldThatIsStillBeingTyped() throws Exception {
        Path file = open("rock .");
        fill(node(".thing-id"), "boulder");
        press(SHORTCUT, S);
        assertThat(Files.readString(file)).contains("\"boulder\"");
    }

    @Test
    void leavesIsATableWithCompletionAndChains() throws IOException {
        open("SAND AND SHOAL IS FRAIL", "WATER IS SINK . sand");
        click("#show-mechanics");
        click("#frail");
        assertThat(text("#leaves-chains")).isEqualTo("SAND → nothing\nSHOAL → nothing");
        fill(nodes(".leaves-to").get(0), "sho");
        tap(DOWN, ENTER);
        fill(nodes(".leaves-to").get(1), "water");
        tap(ENTER);
        assertThat(text("#leaves-chains")).isEqualTo("SAND → SHOAL → WATER, which is SINK");
        assertThat(MechanicEdits.leaves(level())).containsExactly(entry("SAND", "SHOAL"), entry("SHOAL", "WATER"));

        fill(nodes(".leaves-to").get(1), "no");
        tap(DOWN, ENTER);
        fill(node("#leaves-add"), "ice");
        tap(ENTER);
        write("you");
        tap(ENTER);
        assertThat(text("#notice")).contains("YOU is a property, not a noun");
        assertThat(MechanicEdits.leaves(level())).containsExactly(entry("SAND", "SHOAL"));

        click("#frail");
        assertThat(level().mechanics()).isEmpty();
        click("#frail");
        assertThat(MechanicEdits.leaves(level())).containsExactly(entry("SAND", "SHOAL"));
    }

    @Test
    void theLevelInspectorKeepsNamesInStepAndTypingIsOneStep() throws IOException {
        open("rock .");
        tap(F2);
        write("Big rock");
        fill(node("#level-id"), "big-rock");
        tap(ENTER);
        onFx(node("#level-notes")::requestFocus);
        write("Why not");
        onFx(node("#level-exercises")::requestFocus);
        write("one");
        tap(ENTER);
        write("two");
        Fixture fixture = now().fixture();
        assertThat(List.of(
                        fixture.id(),
                        fixture.level().id(),
                        fixture.title(),
                        fixture.level().title()))
                .containsExactly("big-rock", "big-rock", "Big rock", "Big rock");
        assertThat(fixture.prose()).isEqualTo(new Prose(List.of("one", "two"), "Why not", null));
        tap(ESCAPE);
        undo();
        undo();
        assertThat(text("#level-notes")).isEmpty();
        assertThat(undoName()).contains("Change the level's id");
    }

    @Test
    void resizingSaysFirstWhatWouldBeCutOff() throws IOException {
        open("rock WIN .", "rock . key");
        click("#show-level");
        click("#resize");
        fill(node("#resize-left .text-field"), "-1");
        assertThat(text("#resize-verdict")).isEqualTo("This cuts off 2 things: object ROCK × 2.");
        fill(node("#resize-height .text-field"), "300");
        assertThat(text("#resize-verdict")).isEqualTo("The limit is 256 × 256 cells");
        assertThat(dialogButton("Resize").isDisabled()).isTrue();
        fill(node("#resize-height .text-field"), "3");
        answer("Resize");
        assertBoard("WIN .", ". key", ". .");
        click("#undo");
        assertBoard("rock WIN .", "rock . key");
    }

    @Test
    void rowsAndColumnsAreInsertedAndDeletedAtTheCursor() throws IOException {
        open("A B", "C D");
        tap(RIGHT, DOWN);
        click("#show-level");

        click("#level-more");
        click("#insert-row-item");
        click("#level-more");
        click("#insert-column-item");
        assertBoard("A . B", ". . .", "C . D");
        click("#level-more");
        click("#delete-row-item");
        click("#level-more");
        click("#delete-column-item");
        assertBoard("A .", ". .");
    }

    @Test
    void renamingANounWarnsIfAnotherTransformWouldWin() throws IOException {
        open(World.of(List.of(Fixture.of(board("flag . .", "ROCK IS FLAG+KEY")
                .withMechanics(List.of(new Mechanic.Frail(Map.of("ROCK", "FLAG"))))))));
        menu(ActionId.RENAME_NOUN);
        write("pennant");
        await(() -> robot.lookup("#rename-verdict").queryLabeled().getText().contains("transform"));
        assertThat(text("#rename-verdict")).contains("ROCK would become KEY");
        answer("Rename");
        assertBoard("pennant . .", "ROCK IS PENNANT+KEY");
        assertThat(MechanicEdits.leaves(level())).containsExactly(entry("ROCK", "PENNANT"));
    }

    @Test
    void theNounToRenameIsSearchedForAndASearchWithNoMatchRenamesNothing() throws IOException {
        open(World.of(List.of(Fixture.of(board("flag . rock", "ROCK IS PUSH")))));
        menu(ActionId.RENAME_NOUN);
        write("stone");
        click("#rename-from");
        write("zz");
        assertThat(text("#rename-no-match")).isEqualTo("No such noun here");
        assertThat(text("#rename-verdict")).isEqualTo("Choose the noun to rename.");
        assertThat(dialogButton("Rename").isDisabled()).isTrue();
        tap(KeyCode.BACK_SPACE, KeyCode.BACK_SPACE);
        write("ro");
        tap(KeyCode.TAB);
        answer("Rename");
        assertBoard("flag . stone", "STONE IS PUSH");
    }

    @Test
    void problemsAreLiveShowTheirPlaceAndCanBeFixed() throws IOException {
        Level level = board("CAT IS YOU cat", "SAND IS FRAIL sand");
        open(World.of(List.of(Fixture.of(level.withThings(level.things().stream()
                .map(thing -> thing.name().equals("SAND") && !thing.isWord() ? thing.withId("cat-1") : thing)
                .toList())))));
        tap(F5);
        assertThat(text("#notice")).contains("cannot be played: the id cat-1 is used twice");
        click("#show-problems");
        click(row("#problems", "used twice"));
        assertThat(now().selection().cursor()).isEqualTo(new Cell(3, 1));
        assertThat(highlight().cells()).containsExactly(new Cell(3, 1));
        click("Give a new id");
        click("Declare FRAIL");
        assertThat(rows("#problems")).containsExactly("warning: no expectedRoute: this level is a draft");
        assertThat(level().things()).extracting(Thing::id).contains("cat-1", "sand-1");
    }
}
