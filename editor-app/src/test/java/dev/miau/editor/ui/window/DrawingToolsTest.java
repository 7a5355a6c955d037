package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DIGIT0;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.K;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Thing;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class DrawingToolsTest extends WindowTest {
    @Test
    void aFastBrushLeavesNoGapAndIsOneStep() throws IOException {
        open(". . . . .", ". . . . .");
        pick("object ROCK");
        drag(0, 0, 4, 0);
        assertBoard("rock rock rock rock rock", ". . . . .");
        assertThat(undoName()).contains("Place object ROCK");
        undo();
        assertBoard(". . . . .", ". . . . .");
        assertThat(undoName()).isEmpty();
    }

    @Test
    void aLargeChangeAndItsUndoShowInEveryPartOfTheBoard() throws IOException {
        open(Collections.nCopies(6, ". . . . . . . .").toArray(String[]::new));
        List<Cell> cells = Area.of(level()).cells();
        int floor = colorAt(3, 3);
        pick("object ROCK");
        press(F);
        click(0, 0);
        point(new Point2D(700, 10));
        assertThat(cells.stream().map(cell -> colorAt(cell.x(), cell.y())))
                .containsOnly(colorAt(3, 3))
                .doesNotContain(floor);
        undo();
        assertThat(cells.stream().map(cell -> colorAt(cell.x(), cell.y()))).containsOnly(floor);
    }

    @Test
    void placingAddsNeverDoublesAndCanReplace() throws IOException {
        open("rock WIN .");
        pick("word WIN");
        drag(0, 0, 1, 0);
        assertBoard("rock+WIN WIN .");
        click(1, 0);
        undo();
        assertBoard("rock WIN .");
        click("#replace");
        drag(0, 0, 1, 0);
        assertBoard("WIN WIN .");
        assertThat(level().things()).extracting(Thing::id).containsExactly("word-win-1", "word-win-2");
    }

    @Test
    void shiftDrawsAStraightLine() throws IOException {
        open(". . . .", ". . . .", ". . . .");
        pick("object WALL");
        holding(() -> drag(MouseButton.PRIMARY, cell(0, 0), cell(1, 2), cell(3, 0)), SHIFT);
        assertBoard("wall wall wall wall", ". . . .", ". . . .");
        holding(() -> click(3, 2), SHIFT);
        assertBoard("wall wall wall wall", ". . . wall", ". . . wall");
    }

    @Test
    void aGhostShowsWhatAClickWouldPlace() throws IOException {
        open(". . .");
        pick("object WALL");
        int floor = colorAt(1, 0);
        point(cell(1, 0));
        assertThat(colorAt(1, 0)).isNotEqualTo(floor);
        assertThat(colorAt(2, 0)).isEqualTo(floor);
        assertThat(level().things()).isEmpty();
    }

    @Test
    void rectangleAndFill() throws IOException {
        open(". . . .", ". . . .", ". . . .");
        pick("object WALL");
        tap(P);
        drag(2, 2, 1, 0);
        pick("object WATER");
        tap(F);
        click(0, 1);
        assertBoard("water wall wall .", "water wall wall .", "water wall wall .");
        undo();
        assertThat(undoName()).contains("Draw a rectangle of object WALL");
    }

    @Test
    void eraseCanBeLimitedToWordsOrObjects() throws IOException {
        open("rock+WIN rock+WIN rock+WIN");
        tap(E);
        click(0, 0);
        click("#layer-words");
        click(1, 0);
        click("#layer-objects");
        click(2, 0);
        assertBoard(". rock WIN");
    }

    @Test
    void rightClickErasesWhatIsDrawnOnTop() throws IOException {
        open("CAT IS YOU", "cat+WIN+rock+water . .");
        for (String left : List.of("WIN+rock+water", "rock+water", "water", ".")) {
            drag(MouseButton.SECONDARY, cell(0, 1));
            assertBoard("CAT IS YOU", left + " . .");
        }
    }

    @Test
    void altClickPicksDownTheStack() throws IOException {
        open("rock+WIN . .");
        tap(E);
        holding(() -> click(0, 0), ALT);
        click(1, 0);
        holding(() -> click(0, 0), ALT);
        click(2, 0);
        assertBoard("rock+WIN WIN rock");
    }

    @Test
    void theWholeBoardCanBeEditedFromTheKeyboard() throws IOException {
        open(". . . .", ". . . .", ". . . .");
        press(SHORTCUT, K);
        write("wat");
        tap(ENTER, P, ENTER, RIGHT, DOWN, ENTER);
        assertBoard("water water . .", "water water . .", ". . . .");
        press(SHORTCUT, K);
        write("KELP");
        tap(ENTER, B, RIGHT, ENTER, LEFT, DELETE, R, ENTER);
        press(SHIFT, RIGHT);
        tap(DOWN, RIGHT, ESCAPE);
        assertBoard("water water . .", "water . . .", ". . . KELP");
    }

    @Test
    void zoomKeepsTheCellUnderThePointerAndPanningPlacesNothing() throws IOException {
        openTidewater(0);
        Point2D place = cell(8, 2);
        double side = cell(9, 2).getX() - place.getX();
        point(place);
        wheel(-2);
        assertThat(cell(9, 2).getX() - cell(8, 2).getX()).isNotEqualTo(side);
        assertThat(cell(8, 2).distance(place)).isLessThan(3);

        drag(MouseButton.MIDDLE, place, place.add(-50, 20));
        holding(() -> drag(MouseButton.PRIMARY, place, place.add(-50, 20)), SPACE);
        assertThat(cell(8, 2).distance(place.add(-100, 40))).isLessThan(4);
        assertThat(undoName()).isEmpty();
        press(SHORTCUT, DIGIT0);
        assertThat(cell(8, 2)).isEqualTo(place);
    }

    @Test
    void anEditPastALimitIsRefusedByName() throws IOException {
        open(IntStream.range(0, Limits.WORDS_IN_CELL)
                        .mapToObj(number -> "W" + number)
                        .collect(Collectors.joining("+")) + " .");
        pick("word IS");
        click(0, 0);
        assertThat(text("#notice")).contains("cell 0,0 would be past the limit of 64 words a cell");
        assertThat(undoName()).isEmpty();
    }
}
