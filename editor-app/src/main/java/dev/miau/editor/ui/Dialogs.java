package dev.miau.editor.ui;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Dialogs in the editor's look. */
public final class Dialogs {
    private static final int TEXT_WIDTH = 440;

    private Dialogs() {}

    public static Dialog<ButtonType> of(Window owner, String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        // Some window managers shrink a dialog of fixed size to nothing.
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        dialog.setOnShown(event -> Platform.runLater(() -> {
            Window window = dialog.getDialogPane().getScene().getWindow();
            window.sizeToScene();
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
