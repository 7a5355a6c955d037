package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThingEditsTest {
    private static final Cell CORNER = new Cell(0, 0);
    private static final Thing ROCK = Stamp.object("ROCK").at(CORNER);

    @Test
    void placingAddsUnderNewIdsAndNeverDoubles() {
        Snapshot scene = Scenes.of("rock+key ROCK");
        Snapshot placed = ThingEdits.place(
                scene, List.of(ROCK, ROCK.withCell(new Cell(1, 0)), ROCK.withCell(new Cell(2, 0))), false);
        assertThat(Scenes.board(placed)).isEqualTo("key+rock ROCK+rock");
        assertThat(Scenes.ids(placed)).containsExactly("rock-1", "key-1", "word-rock-1", "rock-2");
        assertThat(Scenes.board(ThingEdits.add(scene, ROCK))).isEqualTo("key+rock+rock ROCK");
    }

    @Test
    void replacingKeepsWhatIsAlreadyRightAndWhatIsOffTheGrid() {
        Snapshot scene = Scenes.of(Boards.level("key+rock cat dog").withSize(2, 1));
        assertThat(Scenes.ids(ThingEdits.place(scene, List.of(ROCK, ROCK.withCell(new Cell(2, 0))), true)))
                .containsExactly("rock-1", "cat-1", "dog-1");
    }

    @Test
    void erasingAndChangingKeepTheOrder() {
        Snapshot scene = Scenes.select(Scenes.of("rock KEY cat"), "word-key-1", "cat-1");
        Snapshot erased = ThingEdits.erase(scene, Thing::isWord);
        assertThat(Scenes.ids(erased)).containsExactly("rock-1", "cat-1");
        assertThat(erased.selection().things()).map(Thing::id).containsExactly("cat-1");
        Thing rock = Boards.thing(scene.level(), "rock-1");
        assertThat(Scenes.board(ThingEdits.change(scene, rock, rock.withName("LOG"))))
                .isEqualTo("log KEY cat");
        assertThat(Scenes.board(ThingEdits.change(scene, rock, null))).isEqualTo(". KEY cat");
        assertThat(ThingEdits.change(scene, ROCK, null)).isEqualTo(scene);
        assertThat(Scenes.ids(ThingEdits.changeId(scene, rock, " door ")))
                .containsExactly("door", "word-key-1", "cat-1");
        assertThatThrownBy(() -> ThingEdits.changeId(scene, rock, "cat-1"))
                .isInstanceOf(RefusedEditException.class)
                .hasMessageContaining("2,0");
        assertThatThrownBy(() -> ThingEdits.changeId(scene, rock, " ")).isInstanceOf(RefusedEditException.class);
    }

    @Test
    void movingKeepsIdsAndStopsAtTheEdge() {
        Snapshot scene = Scenes.select(Scenes.of("rock key . . / . . . cat"), "rock-1", "key-1");
        Snapshot moved = ThingEdits.moveSelection(scene, 9, 1);
        assertThat(Scenes.board(moved)).isEqualTo(". . . . / . . rock cat+key");
        assertThat(Scenes.ids(moved)).isEqualTo(Scenes.ids(scene));
        assertThat(ThingEdits.moveSelection(moved, -9, -9)).isEqualTo(scene);
    }

    @Test
    void aCopyKeepsTheMarginsOfItsBox() {
        Snapshot scene = Scenes.select(Scenes.of("cat rock . / . . ."), "rock-1");
        assertThat(Boards.text(ThingEdits.cutOut(scene))).isEqualTo("rock");
        Selection boxed = new Selection(scene.selection().things(), CORNER, new Area(1, 0, 2, 1));
        assertThat(Boards.text(ThingEdits.cutOut(scene.withSelection(boxed)))).isEqualTo("rock . / . .");
        assertThat(ThingEdits.cutOut(Scenes.of("cat"))).isNull();
    }

    @Test
    void pastingMakesNewIdsFitsTheGridAndSelectsWhatIsNew() {
        Snapshot pasted =
                ThingEdits.paste(Scenes.of("rock . key"), Boards.level("rock+rock key"), new Cell(2, 0), false);
        assertThat(Scenes.board(pasted)).isEqualTo("rock rock+rock key");
        assertThat(pasted.selection().things()).map(Thing::id).containsExactlyInAnyOrder("rock-2", "rock-3");
        assertThat(Scenes.board(ThingEdits.paste(Scenes.of("cat dog"), Boards.level("A / B"), CORNER, true)))
                .isEqualTo("A dog / B .");
    }

    @ParameterizedTest
    @CsvSource({
        "rock . / . ., rock rock / . .",
        ". rock / . ., . rock / . rock",
        ". rock, rock rock",
        ". / rock, rock / rock"
    })
    void aDuplicateGoesToTheFirstSideWithRoom(String before, String after) {
        assertThat(Scenes.board(ThingEdits.duplicate(Scenes.select(Scenes.of(before), "rock-1"))))
                .isEqualTo(after);
    }

    @Test
    void aDuplicateWithNoRoomIsRefused() {
        assertThatThrownBy(() -> ThingEdits.duplicate(Scenes.select(Scenes.of("rock"), "rock-1")))
                .isInstanceOf(RefusedEditException.class);
    }

    @Test
    void aSelectedThingOffTheGridIsLeftOut() {
        Snapshot far = ThingEdits.add(Scenes.of("cat . ."), ROCK.withCell(new Cell(-900, 0)));
        Snapshot scene = Scenes.select(far, "cat-1", "rock-1");
        assertThat(Scenes.board(ThingEdits.moveSelection(scene, 1, 0))).isEqualTo(". cat .");
        assertThat(Boards.text(ThingEdits.cutOut(scene))).isEqualTo("cat");
        assertThat(Scenes.board(ThingEdits.duplicate(scene))).isEqualTo("cat cat .");
    }

    @Test
    void aTypedNameIsTidiedOrRefused() {
        assertThat(Stamp.typed(Thing.Kind.OBJECT, " café ")).isEqualTo(Stamp.object("CAFÉ"));
        assertThat(Stamp.typed(Thing.Kind.WORD, "you")).isEqualTo(Stamp.word("YOU"));
        Map.of(
                        "you",
                        "a property",
                        "is",
                        "an operator",
                        "",
                        "A name is needed",
                        "a b",
                        "is no name",
                        "a".repeat(65),
                        "64 characters")
                .forEach((typed, why) -> assertThatThrownBy(() -> Stamp.typed(Thing.Kind.OBJECT, typed))
                        .isInstanceOf(RefusedEditException.class)
                        .hasMessageContaining(why));
    }
}
