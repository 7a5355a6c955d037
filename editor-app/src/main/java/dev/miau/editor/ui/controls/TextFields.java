package dev.miau.editor.ui.controls;

import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;

/** Makes text fields. */
public final class TextFields {
    private TextFields() {}

    public static TextField field(String id, String name, String prompt) {
        TextField field = Styles.named(new TextField(), id, name);
        field.setPromptText(prompt);
        return field;
    }

    /** Returns a field with a magnifying glass. */
    public static TextField search(String id, String name, String prompt) {
        CustomTextField field = Styles.named(new CustomTextField(), id, name);
        field.setPromptText(prompt);
        field.setPrefColumnCount(4);
        field.setLeft(Labels.icon(Feather.SEARCH));
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.clear();
            }
        });
        return field;
    }
}
