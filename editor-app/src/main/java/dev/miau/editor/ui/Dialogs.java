package dev.miau.editor.ui;

import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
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
        dialog.showingProperty().addListener((property, old, showing) -> Maximized.keep(owner, showing));
        // Some window managers shrink a new window to nothing, so the size is fixed beforehand and set again.
        dialog.setResizable(true);
        DialogPane pane = dialog.getDialogPane();
        pane.setContent(new StackPane(content));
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
        ScrollPane pane = Ui.grow(Ui.scrolling(text));
        pane.setPrefSize(width, height);
        return pane;
    }

    /** Names the control of a dialog's content that gets the keyboard. */
    public static <T extends Node> T focusing(T content, Node first) {
        content.getProperties().put(Dialogs.class, first);
        return content;
    }

    /** Shows a message, and returns the button chosen. Closing the dialog counts as Cancel. */
    public static ButtonType ask(Window owner, String title, String message, ButtonType... buttons) {
        VBox content = Ui.column(Ui.paragraph(title, "dialog-title"), Ui.paragraph(message));
        content.setPrefWidth(TEXT_WIDTH);
        return of(owner, "Miau Editor", content, buttons).showAndWait().orElse(ButtonType.CANCEL);
    }

    public static void tell(Window owner, String title, String message) {
        ask(owner, title, message, ButtonType.OK);
    }

    public static ButtonType confirm(String text) {
        return new ButtonType(text, ButtonBar.ButtonData.OK_DONE);
    }

    public static ButtonType other(String text) {
        return new ButtonType(text, ButtonBar.ButtonData.OTHER);
    }
}
