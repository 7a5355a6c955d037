package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.DIGIT4;
import static javafx.scene.input.KeyCode.DIGIT9;
import static javafx.scene.input.KeyCode.G;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** Comparing with another version, and settling a merge. */
class ReviewTest extends WindowTest {
    private static final Fixture BASE = Fixture.of(board("CAT IS YOU", "cat . rock", ". . ."));

    @Test
    void changesAreMarkedDrawnAndRevertedOneByOne() throws IOException {
        World saved = World.of(List.of(BASE, Worlds.won("b")));
        open(saved);
        press(SHORTCUT, DIGIT9);
        click("#compare-saved");
        assertThat(rows("#changes")).isEmpty();

        int bare = colorAt(2, 2);
        pick("object WALL");
        click(1, 2);
        click(1, 0);
        click(2, 2);
        menu(ActionId.INSERT_COLUMN);
        assertThat(rows("#changes")).contains("Column inserted at 2", "→ CAT IS YOU lost");
        assertThat(rows("#levels").get(0)).contains("edited");
        assertThat(rows("#levels").get(1)).doesNotContain("edited");

        click(row("#changes", "Column inserted").lookup(".revert"));
        assertThat(level().width()).isEqualTo(3);
        click(row("#changes", "WALL added").lookup(".revert"));
        assertThat(now().world()).isEqualTo(saved);
        undo();
        assertThat(level().things())
                .filteredOn(thing -> thing.name().equals("WALL"))
                .hasSize(3);

        press(SHORTCUT, S);
        assertThat(rows("#changes")).as("the saved file has caught up").isEmpty();
        click(MouseButton.SECONDARY, 2, 2);
        assertThat(colorAt(2, 2)).as("what is gone is drawn").isNotEqualTo(bare);
        click("#stop-comparing");
        assertThat(colorAt(2, 2)).isEqualTo(bare);
    }

    @Test
    void levelsThatAreGoneOrNewAreRevertedWhole() throws IOException {
        open(World.of(List.of(BASE, Worlds.won("new"))));
        press(SHORTCUT, G);
        assertThat(text("#notice")).contains("Cannot compare with git's HEAD");

        picks.add(Path.of(Worlds.write(folder.resolve("old.json"), Worlds.won("gone"), BASE)));
        menu(ActionId.COMPARE_FILE);
        assertThat(text("#changes-summary")).contains("old.json", "1 level added", "1 level removed");
        click(row("#changes", "gone: removed").lookup(".revert"));
        click(row("#changes", "new: added").lookup(".revert"));
        assertThat(now().world().fixtures()).containsExactly(Worlds.won("gone"), BASE);
    }

    @Test
    void conflictsShowBothSidesAndAreSettledLevelByLevel() throws IOException {
        Fixture other = Worlds.won("b");
        Path merged = folder.resolve("merged.json");
        Miau.run(
                        "merge",
                        Worlds.write(folder.resolve("base.json"), BASE, other),
                        Worlds.write(folder.resolve("ours.json"), rockAt(0), other.withTitle("Mine")),
                        Worlds.write(folder.resolve("theirs.json"), rockAt(2), other.withTitle("Yours")),
                        "-o",
                        merged.toString())
                .exits(1);
        start(merged);
        assertThat(colorAt(2, 2)).as("their rock").isNotEqualTo(colorAt(1, 2));

        click(row("#problems", "theirs moved it to 2,2").lookup(".take-theirs"));
        assertThat(now().fixture()).isEqualTo(rockAt(2));
        click("#next-conflict");
        click(row("#problems", "Yours").lookup(".take-ours"));
        assertThat(now().fixture()).isEqualTo(other.withTitle("Mine"));
        press(SHORTCUT, S);
        Miau.run("verify", merged.toString()).exits(0);
    }

    @Test
    void aDoubledThingIsMendedWithAClick() throws IOException {
        open("CAT IS YOU", "cat rock+rock rock+rock+box");
        press(SHORTCUT, DIGIT4);
        click(row("#problems", "ROCK is doubled").lookup(".fix"));
        assertBoard("CAT IS YOU", "cat rock rock+box");
    }

    private void click(MouseButton button, int x, int y) {
        drag(button, cell(x, y), cell(x, y));
    }

    private static Fixture rockAt(int x) {
        return BASE.withLevel(BASE.level()
                .withThings(BASE.level().things().stream()
                        .map(thing -> thing.id().equals("rock-1") ? thing.withCell(new Cell(x, 2)) : thing)
                        .toList()));
    }
}
