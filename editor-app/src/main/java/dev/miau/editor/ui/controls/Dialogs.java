package dev.miau.editor.ui.controls;

import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.ui.input.InputGuard;
import dev.miau.editor.ui.input.KeyboardLayouts;
import dev.miau.engine.level.Fixture;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Dialogs in the editor's look. */
public final class Dialogs {
    private static final int TEXT_WIDTH = 440;
    private static final int FRAME_WIDTH = 20;
    private static final int FRAME_HEIGHT = 60;

    private Dialogs() {}

    public static Dialog<ButtonType> of(Window owner, String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.showingProperty().addListener((property, old, showing) -> MaximizeRestorer.keep(owner, showing));
        // Some window managers shrink a new window to nothing, so the size is fixed beforehand and set again.
        dialog.setResizable(true);
        DialogPane pane = dialog.getDialogPane();
        KeyboardLayouts.translateForFields(pane.getScene());
        pane.setContent(new StackPane(content));
        // A list would keep Esc for itself.
        pane.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof ListView<?>) {
                dialog.close();
                event.consume();
            }
        });
        pane.getButtonTypes().setAll(buttons);
        // Uniform widths are measured once, and would clip a button whose text changes.
        pane.getButtonTypes().forEach(type -> ButtonBar.setButtonUniformSize(pane.lookupButton(type), false));
        dialog.setOnShowing(event -> {
            pane.applyCss();
            Rectangle2D screen = Screens.around(owner);
            double width = Math.min(Math.ceil(pane.prefWidth(-1)), screen.getWidth() - FRAME_WIDTH);
            double height = Math.min(Math.ceil(pane.prefHeight(width)), screen.getHeight() - FRAME_HEIGHT);
            pane.setMinSize(width, height);
            pane.setPrefSize(width, height);
        });
        dialog.setOnShown(event -> Platform.runLater(() -> {
            Window window = pane.getScene().getWindow();
            window.sizeToScene();
            place(window, pane, owner);
            if (content.getProperties().get(Dialogs.class) instanceof Node first) {
                first.requestFocus();
            } else if (pane.getScene().getFocusOwner() instanceof Button) {
                // Enter presses the button that has the keyboard, so that should be the one that looks it.
                pane.getButtonTypes().stream()
                        .filter(type -> type.getButtonData().isDefaultButton())
                        .findFirst()
                        .map(pane::lookupButton)
                        .ifPresent(Node::requestFocus);
            }
        }));
        return dialog;
    }

    /** Puts a dialog over its owner, but never off the screen. */
    private static void place(Window window, DialogPane pane, Window owner) {
        Rectangle2D screen = Screens.around(owner);
        double x = owner.getX() + (owner.getWidth() - pane.getMinWidth()) / 2;
        double y = owner.getY() + Math.max(0, (owner.getHeight() - pane.getMinHeight()) / 3);
        window.setX(Math.max(screen.getMinX(), Math.min(x, screen.getMaxX() - pane.getMinWidth() - FRAME_WIDTH / 2.0)));
        window.setY(
                Math.max(screen.getMinY(), Math.min(y, screen.getMaxY() - pane.getMinHeight() - FRAME_HEIGHT / 2.0)));
    }

    /** Gives text that changes as the author types a place of its own size, in which it scrolls if it must. */
    public static ScrollPane reserving(Label text, double width, double height) {
        ScrollPane pane = Layouts.grow(Scrolling.scrolling(text));
        pane.setPrefSize(width, height);
        return pane;
    }

    /** Names the control of a dialog's content that gets the keyboard. */
    public static <T extends Node> T focusing(T content, Node first) {
        content.getProperties().put(Dialogs.class, first);
        return content;
    }

    /**
     * Shows a question, and returns the button chosen. Closing the dialog counts as Cancel.
     *
     * @param safe the answer that loses nothing, which has the keyboard
     */
    public static ButtonType ask(Window owner, String title, String message, ButtonType safe, ButtonType... others) {
        return question(owner, title, message, safe, others).showAndWait().orElse(ButtonType.CANCEL);
    }

    /** Does as {@link #ask}, for a question that the author does not expect and may be typing or clicking through. */
    public static ButtonType interrupt(
            Window owner, String title, String message, ButtonType safe, ButtonType... others) {
        return unexpected(question(owner, title, message, safe, others))
                .showAndWait()
                .orElse(ButtonType.CANCEL);
    }

    /** Makes a dialog ignore input for a moment after it appears. */
    public static Dialog<ButtonType> unexpected(Dialog<ButtonType> dialog) {
        InputGuard guard = InputGuard.of(dialog.getOwner())
                .extendTo(dialog.getDialogPane().getScene().getWindow());
        // Again once the window is up: on a busy machine, keys queue while it is being made.
        guard.hold();
        dialog.addEventHandler(DialogEvent.DIALOG_SHOWN, event -> {
            guard.hold();
            Platform.runLater(guard::hold);
        });
        return dialog;
    }

    /** Tells of something that went wrong in the background. */
    public static void tell(Window owner, String title, String message) {
        interrupt(owner, title, message, ButtonType.OK);
    }

    /**
     * Shows a dialog that is about one level, and returns whether the author confirmed it. If the level goes meanwhile, or
     * no longer passes the test, the dialog closes with a notice.
     */
    public static boolean showFor(
            Dialog<ButtonType> dialog,
            String subject,
            BoundLevel level,
            Predicate<Fixture> stillFits,
            Notices notices) {
        String id = level.fixture().orElseThrow().id();
        BooleanSupplier fits = () -> level.fixture().filter(stillFits).isPresent();
        Runnable watch = () -> {
            if (!fits.getAsBoolean() && dialog.isShowing()) {
                InputGuard.of(dialog.getOwner()).pauseKeys();
                dialog.setResult(ButtonType.CANCEL);
                dialog.close();
            }
        };
        Signal.Subscription watching = level.document().changed().listen(watch);
        ButtonType answer = dialog.showAndWait().orElse(ButtonType.CANCEL);
        watching.cancel();
        if (!fits.getAsBoolean()) {
            notices.warn(subject + " was cancelled: the level " + id
                    + (level.fixture().isPresent() ? " changed meanwhile" : " is no longer in the world"));
            return false;
        }
        return answer.getButtonData() == ButtonBar.ButtonData.OK_DONE;
    }

    /** Makes the dialog of {@link #ask}. */
    public static Dialog<ButtonType> question(
            Window owner, String title, String message, ButtonType safe, ButtonType... others) {
        VBox content = Layouts.column(
                Labels.paragraph(Escapes.line(title), "dialog-title"), Labels.paragraph(Escapes.lines(message)));
        content.setPrefWidth(TEXT_WIDTH);
        Dialog<ButtonType> dialog = of(
                owner,
                "Miau Editor",
                content,
                Stream.concat(Stream.of(safe), Stream.of(others)).toArray(ButtonType[]::new));
        DialogPane pane = dialog.getDialogPane();
        // Enter presses the default button on a Mac, and elsewhere the one that has the keyboard.
        pane.getButtonTypes().forEach(type -> ((Button) pane.lookupButton(type)).setDefaultButton(type.equals(safe)));
        focusing(content, pane.lookupButton(safe));
        pane.lookupButton(safe).requestFocus();
        return dialog;
    }

    public static ButtonType confirm(String text) {
        return new ButtonType(text, ButtonBar.ButtonData.OK_DONE);
    }

    public static ButtonType other(String text) {
        return new ButtonType(text, ButtonBar.ButtonData.OTHER);
    }
}
