package dev.miau.editor.ui;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Window;

/** Dialogs in the editor's look. */
public final class Dialogs {
    private static final int TEXT_WIDTH = 440;

    private Dialogs() {}

    public static Dialog<ButtonType> of(Window owner, String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        // Some window managers shrink a new window to nothing, so the size is fixed beforehand and set again.
        dialog.setResizable(true);
        DialogPane pane = dialog.getDialogPane();
        pane.setContent(new StackPane(content));
        pane.getButtonTypes().setAll(buttons);
        dialog.setOnShowing(event -> {
            pane.applyCss();
            double width = Math.ceil(pane.prefWidth(-1));
            pane.setMinSize(
                    width,
                    Math.min(
                            Math.ceil(pane.prefHeight(width)),
                            Screen.getPrimary().getVisualBounds().getHeight() - 60));
        });
        dialog.setOnShown(event -> Platform.runLater(() -> {
            Window window = pane.getScene().getWindow();
            window.sizeToScene();
            window.setX(owner.getX() + (owner.getWidth() - pane.getMinWidth()) / 2);
            window.setY(owner.getY() + Math.max(0, (owner.getHeight() - pane.getMinHeight()) / 3));
            if (content.getProperties().get(Dialogs.class) instanceof Node first) {
                first.requestFocus();
            }
        }));
        return dialog;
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
