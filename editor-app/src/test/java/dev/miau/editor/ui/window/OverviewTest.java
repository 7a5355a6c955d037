package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.I;
import static javafx.scene.input.KeyCode.O;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.edits.NounRename;
import dev.miau.editor.persistence.LevelTransfer;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class OverviewTest extends WindowTest {
    private static final World WORLD = World.of(List.of(
            Worlds.won("b10"),
            sinking("sea"),
            Recording.keep(Fixture.of(Worlds.BYPASS).withId("b9"), Route.parse("DRRU")),
            sinking("bog").withTitle("The marsh")));

    private static Fixture sinking(String id) {
        return Fixture.of(Boards.level("CAT IS YOU / SEA IS SINK / cat sea")).withId(id);
    }

    private String ids() {
        return now().world().fixtures().stream().map(Fixture::id).collect(Collectors.joining(" "));
    }

    private Node cell(String id) {
        List<Node> cells = nodes(".level-cell");
        return fx(() -> cells.stream()
                .filter(cell -> id.equals(cell.getAccessibleText()))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void severalLevelsAreSortedDraggedDuplicatedAndDeletedEachInOneStep() throws IOException {
        open(WORLD);
        press(SHORTCUT, SHIFT, O);
        click("#as-table");
        click("#column-id");
        press(SHIFT, PAGE_DOWN);
        assertThat(text("#notice")).contains("only in the file's order");
        click("#apply-sort");
        assertThat(ids()).isEqualTo("b9 b10 bog sea");

        click(cell("b9"));
        holding(() -> click(cell("bog")), SHORTCUT);
        drag(
                MouseButton.PRIMARY,
                middle(cell("b9")),
                middle(cell("bog")),
                middle(cell("sea")).add(0, 8));
        assertThat(ids()).isEqualTo("b10 sea b9 bog");
        press(SHORTCUT, D);
        assertThat(ids()).isEqualTo("b10 sea b9 bog b9-copy bog-copy");
        tap(DELETE);
        assertThat(undoName()).contains("Delete 2 levels");
        menu(ActionId.MOVE_LEVELS);
        write("1");
        answer("Move");
        assertThat(ids()).isEqualTo("bog b10 sea b9");
        IntStream.range(0, 5).forEach(step -> undo());
        assertThat(now().world()).isEqualTo(WORLD);
    }

    @Test
    void foundLevelsAreExportedAndMovedToAnotherWorld() throws Exception {
        Path other = Path.of(Worlds.write(folder.resolve("other.json"), Worlds.won("sea")));
        Path file = open(WORLD);
        click("#overview");
        write("SINK");
        assertThat(text("#overview-tally")).isEqualTo("2 of 4 levels · 0 selected");
        tap(ENTER);
        press(SHORTCUT, A);
        menu(ActionId.EXPORT);
        answer("Copy");
        assertThat(LevelTransfer.parse(clipboard()).fixtures()).map(Fixture::id).containsExactly("sea", "bog");

        picks.add(file);
        click("#send-levels");
        assertThat(dialogText()).contains("is the open world");
        answer("OK");
        picks.add(other);
        click("#send-levels");
        assertThat(ids()).isEqualTo("b10 b9");
        assertThat(text("#notice")).contains("Moved 2 levels to other.json", "sea → sea-2");
        assertThat(WorldFile.read(other).world().fixtures()).map(Fixture::id).containsExactly("sea", "sea-2", "bog");
        assertThat(text("#overview-empty")).startsWith("No level matches");

        picks.add(other);
        menu(ActionId.IMPORT);
        write("SINK");
        click(row("#import-levels", "sea-2").lookup(".check-box"));
        answer("Import");
        assertThat(ids()).isEqualTo("b10 b9 bog");
        assertThat(text("#overview-tally")).isEqualTo("3 levels · 1 selected");
    }

    @Test
    void wholeLevelsGoThroughTheClipboardAndANounIsRenamedInAll() throws IOException {
        open(WORLD);
        click("#overview");
        press(SHIFT, RIGHT);
        press(SHORTCUT, X);
        assertThat(ids()).isEqualTo("b9 bog");
        press(SHORTCUT, V);
        assertThat(now().world().fixtures().subList(1, 3))
                .isEqualTo(WORLD.fixtures().subList(0, 2));
        press(SHORTCUT, C);
        tap(ENTER);
        press(SHORTCUT, V);
        assertThat(ids()).isEqualTo("b9 b10 b10-2 sea-2 sea bog");
        assertThat(text("#notice")).contains("b10 → b10-2 and sea → sea-2");

        World before = now().world();
        menu(ActionId.RENAME_NOUN_IN_WORLD);
        write("dog");
        assertThat(rows("#rename-preview")).hasSize(6).contains("bog: 1 object, 1 word");
        answer("Rename");
        assertThat(now().world().fixtures())
                .allMatch(level -> NounRename.nouns(level.level()).contains("DOG"));
        undo();
        assertThat(now().world()).isEqualTo(before);
    }

    @Test
    void noKeyEditsTheHiddenBoardAndACheckFillsTheTable() throws IOException {
        open(WORLD);
        click("#overview");
        press(SHORTCUT, I);
        press(SHORTCUT, DELETE);
        tap(T, X);
        assertThat(text("#overview-query")).isEqualTo("tx");
        assertThat(undoName()).isEmpty();
        tap(ESCAPE);

        click("#as-table");
        click("#check-levels");
        assertThat(text("#check-summary"))
                .isEqualTo("Checked 4 levels: 3 with a shortcut, a refuted claim or no win · 1 proven");
        Node row = cell("b9");
        assertThat(fx(() -> row.lookupAll(".table-cell").stream()
                        .map(cell -> ((Labeled) cell).getText())
                        .toList()))
                .containsExactlyInAnyOrder(
                        "3", "b9", "", "3 × 5", "⚠ a shorter win: 2", "4", "2", "", "0", "frail", "");
        onFx(() -> {
            context().actions().run(ActionId.CHECK_LEVELS);
            context().actions().run(ActionId.CANCEL_SEARCH);
        });
        settle();
        assertThat(text("#check-summary")).isEqualTo("Cancelled after 0 of 4 levels");

        menu(ActionId.CLEAR_ROUTE);
        assertThat(nodes("#board"))
                .as("an edit to the level brings it back first")
                .hasSize(1);
    }

    @Test
    void theListsFilterAndThePaletteFindLevels() throws IOException {
        open(WORLD);
        press(SHORTCUT, SHIFT, F);
        write("SEA IS SINK");
        assertThat(rows("#levels")).hasSize(2);
        tap(ENTER);
        assertThat(now().fixture().id()).isEqualTo("sea");
        tap(PAGE_DOWN);
        assertThat(now().fixture().id()).isEqualTo("bog");
        fill(node("#level-filter"), "state:fine");
        assertThat(text("#level-tally")).startsWith("Column 1: there is no state fine");
        tap(ESCAPE);
        assertThat(rows("#levels")).hasSize(4);

        press(SHORTCUT, SHIFT, P);
        write("b9");
        tap(ENTER);
        assertThat(now().fixture().id()).isEqualTo("b9");
        press(SHORTCUT, SHIFT, P);
        write("SINK");
        click(row("#command-list", "Show all 2 levels"));
        assertThat(text("#overview-tally")).startsWith("2 of 4 levels");
    }
}
