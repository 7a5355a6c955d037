package dev.miau.editor.ui.window;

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
    private final Scene scene;

    private boolean swallowTyped;
    private boolean clickedWithAlt;

    private KeyRouter(Workspace work, ActionRegistry actions, Keymap keymap, Scene scene) {
        this.work = work;
        this.actions = actions;
        this.keymap = keymap;
        this.scene = scene;
    }

    static void install(Workspace work, ActionRegistry actions, Keymap keymap, Scene scene) {
        KeyRouter router = new KeyRouter(work, actions, keymap, scene);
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
        KeyboardLayouts.translateForFields(scene);
        actions.beforeEach(() -> CommitField.commitFocused(scene));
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
                && focus.isFocusVisible()
                && event.getCode().isNavigationKey()
                && !event.isShortcutDown()
                && !event.isShiftDown()) {
            return;
        }
        if (event.getCode() == KeyCode.ESCAPE && control) {
            Platform.runLater(() -> actions.run(ActionId.GO_TO_BOARD));
            return;
        }
        keymap.find(event, work.playtest().isPlaying(), typing).ifPresent(act -> {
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
