package dev.miau.editor.ui.window;

import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.CommitField;
import dev.miau.editor.ui.input.InputGuard;
import dev.miau.editor.ui.input.KeyboardLayouts;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Gives each key press to the action that it belongs to, or leaves it to the control that has the keyboard. */
final class KeyRouter {
    private final Workspace work;
    private final ActionRegistry actions;
    private final Keymap keymap;
    private final Overview overview;
    private final Runnable takeKeyboard;
    private final Scene scene;

    private boolean swallowTyped;
    private boolean clickedWithAlt;

    private KeyRouter(EditorServices context, Runnable takeKeyboard, Scene scene) {
        work = context.work();
        actions = context.actions();
        keymap = context.keymap();
        overview = context.overview();
        this.takeKeyboard = takeKeyboard;
        this.scene = scene;
    }

    /** {@code takeKeyboard} brings the keyboard back from a control, to the board or the overview. */
    static void install(EditorServices context, Runnable takeKeyboard, Scene scene) {
        KeyRouter router = new KeyRouter(context, takeKeyboard, scene);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, router::press);
        // A key that put the keyboard in a field must not also type its letter there.
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (router.swallowTyped) {
                router.swallowTyped = false;
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, router::release);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> router.clickedWithAlt = event.isAltDown());
        // When the control with the keyboard goes, JavaFX hands it to the first field, where Undo and the tools' keys
        // would be text.
        scene.focusOwnerProperty().addListener((property, old, owner) -> {
            if (old == null && owner instanceof TextInputControl) {
                Platform.runLater(takeKeyboard);
            }
        });
        KeyboardLayouts.translateForFields(scene);
        context.actions().beforeEach(() -> CommitField.commitFocused(scene));
    }

    private void release(KeyEvent event) {
        swallowTyped = false;
        // The menu bar takes the keyboard when Alt is let go, even if Alt was held for a click.
        if (event.getCode() == KeyCode.ALT && clickedWithAlt) {
            clickedWithAlt = false;
            event.consume();
        }
    }

    private void press(KeyEvent event) {
        // Menus show the keys, but must not run them: they know nothing of modes and fields.
        scene.getAccelerators().clear();
        swallowTyped = false;
        // The menu bar has taken it: an arrow that walks the menus is no move.
        if (event.isConsumed()) {
            return;
        }
        InputGuard guard = InputGuard.of(scene.getWindow());
        if (guard.areKeysPaused()) {
            pressWhilePaused(event, guard);
            return;
        }
        Node focus = scene.getFocusOwner();
        boolean typing = focus instanceof TextInputControl;
        boolean control =
                focus instanceof Control || (focus != null && focus.getAccessibleRole() == AccessibleRole.LIST_VIEW);
        // A control reached with Tab keeps the keys that work it.
        if (control
                && (focus.isFocusVisible() || overview.isOpen())
                && event.getCode().isNavigationKey()
                && !event.isShortcutDown()
                && !event.isShiftDown()) {
            return;
        }
        if (event.getCode() == KeyCode.ESCAPE && control) {
            // The overview's levels have their own use for it.
            if (focus instanceof Control || !overview.isOpen()) {
                Platform.runLater(takeKeyboard);
            }
            return;
        }
        // A letter that is off in the overview is left to start a search there.
        keymap.find(event, work.playtest().isPlaying(), typing)
                .filter(act -> !overview.isOpen() || actions.isEnabled(act))
                .ifPresent(act -> {
                    event.consume();
                    swallowTyped = true;
                    actions.run(act);
                });
    }

    /** Only what would also work in a field gets through, and Undo, which brings back what was there. */
    private void pressWhilePaused(KeyEvent event, InputGuard guard) {
        event.consume();
        swallowTyped = true;
        boolean playing = work.playtest().isPlaying();
        Optional<ActionId> act = event.getCode() == KeyCode.ESCAPE
                ? Optional.of(ActionId.GO_TO_BOARD)
                : keymap.find(event, playing, true)
                        .or(() -> keymap.find(event, playing, false).filter(ActionId.UNDO::equals));
        if (act.isPresent()) {
            if (act.get() != ActionId.SAVE) {
                guard.resumeKeys();
            }
            actions.run(act.get());
        } else if (!event.getCode().isModifierKey()) {
            work.notices()
                    .warn(
                            "Nothing was done: what you were working on changed on disk, so the keys are paused. Click, or press Esc");
        }
    }
}
