package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.K;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In a small window, what an author has to read or click is whole and in sight. */
class LayoutTest extends WindowTest {
    private void sized(int width, int height) throws IOException {
        Files.createDirectories(data().root());
        Files.writeString(data().preferences(), "{\"width\": " + width + ", \"height\": " + height + "}");
    }

    private void assertInside(Node part, String container) {
        Bounds outer = place(node(container));
        assertThat(outer.contains(place(part)))
                .as("%s at %s is inside %s", part, place(part), outer)
                .isTrue();
    }

    private static void assertWhole(Node control) {
        onFx(() -> assertThat(control.lookupAll(".text"))
                .extracting(shown -> shown instanceof Text text ? text.getText() : "")
                .contains(((Labeled) control).getText()));
    }

    @ParameterizedTest
    @ValueSource(ints = {900, 1280})
    void theTimelineKeepsItsStateAndEveryButton(int width) throws IOException {
        sized(width, 690);
        openTidewater(2);
        tap(E);
        click(1, 1);
        tap(F5, X);
        assertThat(text("#route-state")).contains("other observations");
        assertWhole(node("#route-state"));
        moves("L");
        assertThat(text("#route-state")).isEqualTo("not won after 2");
        assertWhole(node("#route-state"));
        assertThat(nodes("#stored-route")).hasSize(1);
        Stream.of(".timeline .button", ".timeline .toggle-button", "#route-state", "#route-strip")
                .flatMap(query -> nodes(query).stream())
                .forEach(part -> assertInside(part, "#timelineHeight"));
    }

    @Test
    void theCompletionOnOfferIsInSight() throws IOException {
        sized(900, 690);
        open(". . .");
        tap(T);
        write("s");
        tap(UP);
        assertThat(nodes(".board-bar .chip"))
                .anyMatch(chip -> has(chip, "offered"))
                .allSatisfy(chip -> assertInside(chip, "#timelineHeight"));
    }

    @Test
    void sentencesKeepTheirEnds() throws IOException {
        sized(1280, 690);
        openTidewater(1);
        tap(F5, END);
        click(5, 3);
        assertThat(nodes("#history .list-cell"))
                .filteredOn(cell -> has(cell, "filled"))
                .isNotEmpty()
                .allSatisfy(LayoutTest::assertWhole);
        tap(R);
        moves("UDRRRRRRRURRDLLLLLLLLDLUUUDDDDRR");
        assertThat(text("#board-detail")).contains("differs from move 1");
        assertWhole(node("#board-detail"));
    }

    @Test
    void aThingsHistoryComesIntoSightWhenAskedFor() throws IOException {
        sized(1280, 690);
        open("CAT IS YOU", "cat+rock+key+flag . .");
        tap(F5);
        click(0, 1);
        click(".thing-history");
        assertInside(node("#history"), "#inspectorHeight");
    }

    @Test
    void suggestionsNeverCoverTheirField() throws IOException {
        sized(1280, 690);
        open(". .");
        onFx(() -> stage.setY(Screen.getPrimary().getVisualBounds().getMaxY() - 700));
        settle();
        Node field = node("#cell-add-name");
        click(field);
        assertThat(place(node(".suggestions")).intersects(place(field))).isFalse();
    }

    @Test
    void theRulesOfASelectedStackComeIntoSight() throws IOException {
        sized(1280, 690);
        open("A IS B+J+K+L", "C IS D", "E IS F", "G IS H", "ROCK IS WIN+PUSH+STOP");
        tap(R);
        click(2, 4);
        settle();
        assertInside(row("#ledger", "ROCK IS PUSH").lookup(".badge"), "#ledger");
    }

    @Test
    void thePaletteShowsWhatIsPicked() throws IOException {
        sized(1280, 690);
        open(". .");
        press(SHORTCUT, K);
        write("bog");
        tap(ENTER);
        Node tile = nodes(".palette-tile").stream()
                .filter(it -> has(it, "chosen"))
                .findFirst()
                .orElseThrow();
        assertThat(place(tile).getMaxY()).isLessThan(place(node("WORDS")).getMinY());
    }

    @Test
    void aDialogStaysOnTheScreenAndItsButtonsAreWhole() throws IOException {
        sized(900, 560);
        open(World.of(List.of(Fixture.of(board("WATER IS SINK", "water+rock . .")))));
        tap(F1);
        Window sheet = node("#shortcut-sheet").getScene().getWindow();
        assertThat(fx(() -> Screen.getPrimary()
                        .getVisualBounds()
                        .contains(new Rectangle2D(sheet.getX(), sheet.getY(), sheet.getWidth(), sheet.getHeight()))))
                .isTrue();
        answer("Close");
        menu(ActionId.EXPORT);
        assertThat(text("#export-verdict")).contains("would fail");
        nodes(".dialog-pane .button").forEach(LayoutTest::assertWhole);
        answer("Cancel");
    }

    @Test
    void renamingListsEveryTransformThatChanges() throws IOException {
        open("flag . .", "A IS FLAG+KEY", "B IS FLAG+KEY", "C IS FLAG+KEY");
        menu(ActionId.RENAME_NOUN);
        write("pennant");
        await(() -> robot.lookup("#rename-verdict").queryLabeled().getText().contains("transform"));
        settle();
        assertThat(text("#rename-verdict")).contains("A would", "B would", "C would");
        assertWhole(node("#rename-verdict"));
        answer("Cancel");
    }
}
