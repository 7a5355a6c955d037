package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridEditsTest {
    private static final Snapshot SCENE = Scenes.of("a b / c d");

    @ParameterizedTest
    @CsvSource({
        "1, 0, 0, 1, . a b / . c d / . . ., ''",
        "0, 1, 1, 0, . . . / a b . / c d ., ''",
        "-1, 0, 0, 0, b / d, AC",
        "0, -1, -1, 0, c, ABD",
        "-1, 0, 1, -1, b ., ACD"
    })
    void aResizeCutsOffWhatItSaidItWould(int left, int top, int right, int bottom, String board, String lost) {
        GridEdits.Margins margins = new GridEdits.Margins(left, top, right, bottom);
        Snapshot resized = GridEdits.resize(SCENE, margins);
        assertThat(Scenes.board(resized)).isEqualTo(board);
        assertThat(resized.level().things()).hasSize(4 - lost.length());
        assertThat(GridEdits.cutOff(SCENE.level(), margins).stream()
                        .map(Thing::name)
                        .collect(Collectors.joining()))
                .isEqualTo(lost);
    }

    @Test
    void rowsAndColumnsAreInsertedAndDeleted() {
        assertThat(Scenes.board(GridEdits.insertRow(SCENE, 1))).isEqualTo("a b / . . / c d");
        assertThat(Scenes.board(GridEdits.insertColumn(SCENE, 2))).isEqualTo("a b . / c d .");
        assertThat(Scenes.board(GridEdits.deleteRow(SCENE, 0))).isEqualTo("c d");
        assertThat(Scenes.ids(GridEdits.deleteColumn(SCENE, 1))).containsExactly("a-1", "c-1");
    }

    @Test
    void theCursorFollowsItsCellAndStaysOnTheGrid() {
        Snapshot scene = SCENE.withCursor(new Cell(1, 1));
        assertThat(GridEdits.insertColumn(scene, 0).selection().cursor()).isEqualTo(new Cell(2, 1));
        assertThat(GridEdits.deleteRow(scene, 1).selection().cursor()).isEqualTo(new Cell(1, 0));
    }

    @Test
    void thingsOffTheGridAreKept() {
        Snapshot scene = Scenes.of(SCENE.level().withSize(1, 2));
        assertThat(Scenes.ids(GridEdits.deleteRow(scene, 0))).containsExactly("b-1", "c-1", "d-1");
        assertThat(GridEdits.resize(scene, new GridEdits.Margins(0, 0, 1, 0)).level())
                .isEqualTo(SCENE.level());
    }

    @Test
    void aSizeOutOfRangeIsRefused() {
        assertThatThrownBy(() -> GridEdits.deleteRow(Scenes.of("a b"), 0))
                .isInstanceOf(RefusedEditException.class)
                .hasMessageContaining("at least one row");
        assertThatThrownBy(() -> GridEdits.insertColumn(Scenes.of(Level.empty("a", 256, 1)), 0))
                .isInstanceOf(RefusedEditException.class)
                .hasMessageContaining("256 × 256");
    }
}
