package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DIGIT1;
import static javafx.scene.input.KeyCode.DIGIT2;
import static javafx.scene.input.KeyCode.DIGIT3;
import static javafx.scene.input.KeyCode.DIGIT4;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.Q;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.T;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.miau.editor.model.tools.ToolKind;
import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.Keymap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/** What holds for every action and control. */
class ActionRegistryTest extends WindowTest {
    @Test
    void noTwoActionsShareAKeyInOneMode() {
        for (OperatingSystem system : OperatingSystem.values()) {
            Keymap keymap = new Keymap(system);
            for (boolean playing : List.of(false, true)) {
                assertThat(Stream.of(ActionId.values())
                                .filter(act -> act.when().allows(playing, false))
                                .flatMap(act -> keymap.keys(act).stream()))
                        .doesNotHaveDuplicates();
            }
            assertThat(ActionId.values())
                    .allSatisfy(act -> assertThat(keymap.keys(act))
                            .flatMap(key -> keymap.clashes(act, key))
                            .isEmpty());
        }
    }

    @Test
    void everyKeyIsARealOneAndNoPlainLetterWorksInAField() {
        assertThat(ActionId.values())
                .allSatisfy(act -> assertThat(new Keymap(OperatingSystem.MAC).keys(act))
                        .allSatisfy(key -> {
                            assertThat(!key.isFreeInFields() && act.when() == ActionId.When.ALWAYS)
                                    .isFalse();
                            assertThat(key.other())
                                    .as("Ctrl would not be Cmd on macOS")
                                    .isFalse();
                        }));
    }

    @Test
    void everyActionIsBoundAndInAMenuThePaletteAndTheSheet() throws IOException {
        open(". .");
        assertThat(ActionId.values())
                .allMatch(act -> fx(() -> context().actions().isBound(act)));
        for (ActionId.Group group : ActionId.Group.values()) {
            click("#" + group.label().toLowerCase(Locale.ROOT) + "-menu");
            assertThat(Stream.of(ActionId.values()).filter(act -> act.group() == group))
                    .allMatch(act -> nodes("#" + act.id() + "-item").size() == 1);
            tap(ESCAPE);
        }
        press(SHORTCUT, SHIFT, P);
        assertThat(fx(() -> List.copyOf(
                        robot.lookup("#command-list").<ActionId>queryListView().getItems())))
                .containsExactlyInAnyOrder(ActionId.values());
        write("add lev");
        tap(ENTER);
        assertThat(now().keys()).hasSize(2);
        tap(F1);
        assertThat(texts("#shortcut-sheet"))
                .containsAll(Stream.of(ActionId.values()).map(ActionId::label).toList());
        answer("Close");
    }

    @Test
    void typingInAFieldFiresNoToolEvenAfterItsMenuWasOpen() throws IOException {
        open("rock .");
        click("#tools-menu");
        tap(ESCAPE);
        click("#ledger-filter");
        tap(E, R, T, DIGIT2, DELETE);
        assertThat(text("#ledger-filter")).isEqualTo("ert2");
        assertThat(fx(() -> context().toolSettings().tool())).isEqualTo(ToolKind.BRUSH);
        assertBoard("rock .");
    }

    @Test
    void aToolsTooltipShowsItsKey() throws IOException {
        open(". .");
        point(middle(node("#rectangle")));
        await(() -> Window.getWindows().stream().anyMatch(Tooltip.class::isInstance));
        assertThat(fx(() -> Window.getWindows().stream()
                        .filter(Tooltip.class::isInstance)
                        .map(tip -> ((Tooltip) tip).getText())
                        .toList()))
                .containsExactly("Rectangle  (P)");
    }

    @Test
    void atTheSmallestSizeEveryControlHasANameAndNoButtonIsClipped() throws IOException {
        Files.createDirectories(data().root());
        Files.writeString(data().preferences(), "{\"width\": 1280, \"height\": 690}");
        openTidewater(1);
        for (KeyCode mode : List.of(T, ESCAPE, R, F5, END)) {
            tap(mode);
            for (KeyCode tab : List.of(DIGIT1, DIGIT2, DIGIT3, DIGIT4)) {
                press(SHORTCUT, tab);
                List<Node> controls = Stream.of(".button", ".toggle-button", ".check-box", ".text-input", ".list-view")
                        .flatMap(query -> nodes(query).stream())
                        .toList();
                onFx(() -> assertThat(controls).allSatisfy(control -> {
                    String text = control instanceof Labeled labeled ? labeled.getText() : null;
                    assertThat(Objects.requireNonNullElse(control.getAccessibleText(), Objects.toString(text, "")))
                            .isNotBlank();
                    assertThat(control.localToScene(control.getLayoutBounds()).getMaxX())
                            .isLessThanOrEqualTo(1280);
                    if (text != null && !text.isEmpty()) {
                        assertThat(control.lookupAll(".text"))
                                .anyMatch(shown -> ((Text) shown).getText().equals(text));
                    }
                }));
            }
        }
    }

    @Test
    void theWindowRemembersItsSizeLayoutAndTheme() throws IOException {
        Path file = open(". .");
        int dark = colorAt(1, 0);
        press(SHORTCUT, SHIFT, L);
        assertThat(colorAt(1, 0)).isNotEqualTo(dark);
        onFx(() -> stage.setWidth(1300));
        settle();
        Point2D divider = middle(node("#leftWidth > .split-pane-divider"));
        drag(MouseButton.PRIMARY, divider, divider.add(60, 0));
        press(SHORTCUT, Q);
        await(() -> !stage.isShowing());

        start(null);
        assertThat(title()).startsWith(file.getFileName().toString());
        assertThat(fx(() -> stage.getScene().getWidth())).isEqualTo(1300);
        assertThat(middle(node("#leftWidth > .split-pane-divider")).getX()).isCloseTo(divider.getX() + 60, within(2.0));
        assertThat(colorAt(1, 0)).isEqualTo(Theme.LIGHT.floor().getRGB());
    }
}
