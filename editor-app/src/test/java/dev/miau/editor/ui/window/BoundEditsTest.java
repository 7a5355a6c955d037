package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.document.Selection;
import dev.miau.editor.model.edits.MechanicEdits;
import dev.miau.editor.model.tools.ToolKind;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.testfx.robot.BaseRobot;

/** Every field and dialog against every way of leaving it, in a world of two levels that differ only in their ids. */
class BoundEditsTest extends QuestionTest {
    private static final Fixture A = Worlds.won("a");
    private static final Fixture B = Worlds.won("b");
    private static final World WORLD = World.of(List.of(A, B));

    /** A field, where it is, and where its text shows in a level. */
    enum Field {
        ID(ActionId.SHOW_LEVEL, "#level-id", Fixture::id),
        TITLE(ActionId.SHOW_LEVEL, "#level-title", Fixture::title),
        NOTES(ActionId.SHOW_LEVEL, "#level-notes", it -> it.prose().notes()),
        EXERCISES(ActionId.SHOW_LEVEL, "#level-exercises", it -> it.prose().exercises()),
        WORD(
                ActionId.SHOW_CELL,
                ".thing-name",
                it -> Boards.thing(it.level(), "word-cat-1").name()),
        OBJECT(
                ActionId.SHOW_CELL,
                ".thing-name",
                it -> Boards.thing(it.level(), "cat-1").name()),
        THING_ID(
                ActionId.SHOW_CELL,
                ".thing-id",
                it -> it.level().things().get(0).id()),
        FRAIL_NOUN(
                ActionId.SHOW_MECHANICS,
                ".leaves-from",
                it -> MechanicEdits.leaves(it.level()).keySet()),
        LEFTOVER(
                ActionId.SHOW_MECHANICS,
                ".leaves-to",
                it -> MechanicEdits.leaves(it.level()).get("SAND"));

        final ActionId tab;
        final String query;
        final Function<Fixture, Object> value;

        Field(ActionId tab, String query, Function<Fixture, Object> value) {
            this.tab = tab;
            this.query = query;
            this.value = value;
        }
    }

    @ParameterizedTest
    @EnumSource
    void textLandsOnTheLevelThatItWasTypedFor(Field field) throws IOException {
        open(WORLD);
        Map<String, Runnable> ways = new LinkedHashMap<>();
        ways.put("Enter", () -> tap(KeyCode.ENTER));
        ways.put("Tab", () -> tap(KeyCode.TAB));
        ways.put("the other level", () -> click(row("#levels", "(b)")));
        ways.put("its other button", () -> drag(MouseButton.SECONDARY, middle(row("#levels", "(b)"))));
        ways.put("another cell", () -> click(2, 3));
        ways.put("another tab", () -> click("#show-problems"));
        ways.put("the Level menu", () -> menu(ActionId.NEXT_LEVEL));
        ways.put("a new level", () -> press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N));
        ways.put("play", () -> tap(KeyCode.F5));
        ways.put("the other theme", () -> press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L));
        ways.put("closing the window", () -> {
            onFx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
            answer("Cancel");
        });
        ways.put("saving", () -> press(KeyCode.SHORTCUT, KeyCode.S));
        ways.forEach((way, leave) -> {
            onFx(() -> {
                List.copyOf(Window.getWindows()).stream()
                        .filter(PopupWindow.class::isInstance)
                        .forEach(Window::hide);
                context().playtest().setPlaying(false);
                context().document().open(WORLD);
            });
            type(field);
            leave.run();
            List<Fixture> levels = now().world().fixtures();
            assertThat(String.valueOf(field.value.apply(levels.get(0)))).as(way).matches("\\[?ZQ\\s?]?");
            assertThat(levels.get(levels.size() - 1)).as(way).isEqualTo(B);
        });
    }

    @ParameterizedTest
    @EnumSource
    void aReloadNeverSendsTextToAnotherLevel(Field field) throws IOException {
        Path file = open(WORLD);
        type(field);
        reload(file, B);
        assertThat(text("#notice")).contains("no longer has the level");
        pause();
        tap(KeyCode.BACK_SPACE, KeyCode.ENTER, KeyCode.T, KeyCode.X, KeyCode.ENTER);
        assertThat(now().world().fixtures()).containsExactly(B);
        assertThat(now().selection()).isEqualTo(Selection.NONE);
        assertThat(text("#notice")).contains("the keys are paused");
        tap(KeyCode.ESCAPE, KeyCode.DELETE);
        assertThat(level().things()).hasSize(B.level().things().size() - 1);
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"TITLE", "NOTES", "EXERCISES"})
    void halfTypedTextIsUnsavedWorkAndEscDropsIt(Field field) throws IOException {
        Path file = open(WORLD);
        type(field);
        tap(KeyCode.ESCAPE, KeyCode.ESCAPE);
        assertThat(now().world()).isEqualTo(WORLD);
        type(field);
        Worlds.write(file, B);
        await(() -> stage.getScene().lookup("#disk-change").isVisible());
        write("X");
        tap(KeyCode.ENTER);
        assertThat(String.valueOf(field.value.apply(now().world().fixtures().get(0))))
                .contains("ZQX");
        assertThat(now().world().fixtures().get(1)).isEqualTo(B);
    }

    @Test
    void theAuthorStaysOnTheLevelThatTheyClickedAndUndoGoesBack() throws IOException {
        open(WORLD);
        type(Field.ID);
        click(row("#levels", "(b)"));
        assertThat(text("#level-id")).isEqualTo("b");
        undo();
        assertThat(now().world()).isEqualTo(WORLD);
        assertThat(text("#level-id")).isEqualTo("a");
    }

    @Test
    void aClickThatComesWithTheReloadDragsNoLevel() throws IOException {
        Fixture c = Worlds.won("c");
        Path file = open(World.of(List.of(A, B, c)));
        reload(file, B, c);
        Point2D row = middle(row("#levels", "(c)"));
        drag(MouseButton.PRIMARY, row, row.add(8, 0));
        assertThat(now().world().fixtures()).containsExactly(B, c);
    }

    @Test
    void namesToAddStayWithTheirLevel() throws IOException {
        open(WORLD);
        fill(node("#cell-add-name"), "zq");
        click(row("#levels", "(b)"));
        assertThat(text("#cell-add-name")).isEmpty();
        click("#show-mechanics");
        fill(node("#leaves-add"), "zq");
        click(row("#levels", "(a)"));
        assertThat(nodes(".leaves-from")).hasSize(1);
        click(row("#levels", "(b)"));
        assertThat(nodes(".leaves-from")).hasSize(2);
        click(row("#levels", "(a)"));
        click("#show-cell");
        assertThat(text("#cell-add-name")).isEqualTo("zq");
        assertThat(now().world()).isEqualTo(WORLD);
    }

    @ParameterizedTest
    @CsvSource({
        "RESIZE, 2, true",
        "RESIZE, 2, false",
        "RENAME_NOUN, zq, true",
        "RENAME_NOUN, zq, false",
        "TYPE_ROUTE, L, true",
        "PIN_ROUTE, '', true",
        "PIN_ROUTE, '', false"
    })
    void aDialogClosesWithANoticeWhenItsLevelGoesOrChanges(ActionId act, String typed, boolean removed)
            throws IOException {
        Path file = open(WORLD);
        if (act == ActionId.PIN_ROUTE) {
            tap(KeyCode.F5, KeyCode.RIGHT);
        }
        menu(act);
        write(typed);
        assertThat(dialog()).isPresent();
        Fixture[] onDisk = removed ? new Fixture[] {B} : new Fixture[] {A.withLevel(Worlds.BYPASS), B};
        reload(file, onDisk);
        assertThat(dialog()).isEmpty();
        assertThat(text("#notice")).contains("was cancelled: the level a " + (removed ? "is no longer" : "changed"));
        onFx(stage::requestFocus);
        pause();
        tap(KeyCode.ENTER, KeyCode.BACK_SPACE);
        assertThat(now().world().fixtures()).containsExactly(onDisk);
    }

    @Test
    void aDialogOutlastsAChangeToAnotherLevel() throws IOException {
        Path file = open(WORLD);
        menu(ActionId.RESIZE);
        write("5");
        reload(file, Worlds.draft("new"), A);
        answer("Resize");
        assertThat(now().world().fixtures())
                .map(fixture -> fixture.level().width())
                .containsExactly(3, 5);
    }

    @Test
    void aDragOrAMenuEndsWithItsLevel() throws IOException {
        Path file = open(World.of(List.of(A, B, Worlds.won("c"))));
        tap(KeyCode.P);
        BaseRobot hands = robot.robotContext().getBaseRobot();
        hands.moveMouse(cell(0, 0));
        hands.pressMouse(MouseButton.PRIMARY);
        hands.moveMouse(cell(2, 2));
        settle();
        reload(file, B, Worlds.won("c"));
        hands.releaseMouse(MouseButton.PRIMARY);
        pause();
        assertThat(now().fixture()).isEqualTo(B);
        click("#level-menu");
        assertThat(nodes("#delete-level-item")).hasSize(1);
        reload(file, Worlds.won("c"), Worlds.won("d"));
        assertThat(nodes("#delete-level-item")).isEmpty();
    }

    private void type(Field field) {
        onFx(() -> {
            context().toolSettings().use(ToolKind.SELECT);
            context().actions().run(field.tab);
        });
        settle();
        click(0, field == Field.OBJECT ? 3 : 0);
        Node control = node(field.query);
        onFx(() -> {
            // The lower fields are out of sight in a small panel.
            control.requestFocus();
            ((TextInputControl) control).selectAll();
        });
        write("ZQ");
    }

    private void reload(Path file, Fixture... fixtures) {
        Worlds.write(file, fixtures);
        await(() -> context().work().now().world().fixtures().equals(List.of(fixtures))
                || stage.getScene().lookup("#disk-change").isVisible());
        settle();
        if (!nodes("#disk-change").isEmpty()) {
            click("#reload");
        }
    }
}
