package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.DIGIT3;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.J;
import static javafx.scene.input.KeyCode.K;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.Q;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.Preferences;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** At 1280 × 720, panels take the room that they need, and fold away. */
class RoomTest extends WindowTest {
    @Override
    void prepare(Preferences preferences) {
        super.prepare(preferences);
        preferences.set("width", 1280);
        preferences.set("height", 690);
    }

    private Bounds place(String query) {
        return place(node(query));
    }

    @Test
    void sixLevelsAndTheExercisesAreInSightAndAnEmptyTimelineIsOneLine() throws IOException {
        openTidewater(0);
        assertThat(nodes("#levels .list-cell"))
                .filteredOn(cell -> place("#levels").contains(place(cell)))
                .hasSizeGreaterThanOrEqualTo(6);
        press(SHORTCUT, DIGIT3);
        assertThat(place("#inspectorHeight").contains(place("#level-exercises")))
                .isTrue();
        press(SHORTCUT, SHIFT, N);
        assertThat(place(".timeline").getHeight()).isLessThan(44);
    }

    @Test
    void theBoardHoldsStillWhileAnEditBreaksTheRoute() throws IOException {
        openTidewater(0);
        Bounds board = place("#board");
        tap(E);
        click(0, 0);
        assertThat(text("#route-state")).contains("breaks");
        assertThat(place("#board")).isEqualTo(board);
    }

    @Test
    void theTimelinesButtonsAndMovesStayUnderThePointerAsPlayBegins() throws IOException {
        openTidewater(1);
        Point2D next = middle(node("#step-forward"));
        Point2D moves = middle(node("#route-strip"));
        drag(MouseButton.PRIMARY, next);
        drag(MouseButton.PRIMARY, next);
        assertThat(text("#board-title")).isEqualTo("Turn 2");
        assertThat(middle(node("#route-strip")).distance(moves)).isLessThan(1);
    }

    @Test
    void escapeClosesADialogFromItsList() throws IOException {
        openTidewater(0);
        click("#export");
        click("#export-json");
        tap(KeyCode.ESCAPE);
        assertThat(dialog()).isEmpty();
    }

    @Test
    void panelsFoldComeBackWhenAskedForAndAreRemembered() throws IOException {
        Path file = openTidewater(0);
        Bounds usual = place("#board");
        click("#board-only");
        assertThat(place("#board").getWidth()).isGreaterThan(1270);
        assertThat(Stream.of("#levels", "#ledger", ".timeline", "#show-cell").flatMap(query -> nodes(query).stream()))
                .isEmpty();
        press(SHORTCUT, F);
        assertThat(has(node("#ledger-filter"), "focused")).isTrue();
        assertThat(place("#board")).isEqualTo(usual);
        double ledger = place("#ledger").getHeight();
        click("#show-cell");
        assertThat(place("#ledger").getHeight()).isGreaterThan(ledger + 200);
        press(SHORTCUT, B);
        press(SHORTCUT, J);
        assertThat(nodes("#route-strip")).isEmpty();
        Bounds larger = place("#board");
        assertThat(larger.getWidth()).isGreaterThan(usual.getWidth() + 200);
        assertThat(larger.getHeight()).isGreaterThan(usual.getHeight() + 90);
        press(SHORTCUT, Q);
        await(() -> !stage.isShowing());
        start(file);
        assertThat(place("#board")).isEqualTo(larger);
        press(SHORTCUT, K);
        assertThat(has(node("#palette-search"), "focused")).isTrue();
    }
}
