package dev.miau.editor.ui.controls;

import dev.miau.editor.model.overview.LevelSearch;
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

    /** Returns a field for the query of the search for levels. All such fields show the same text. */
    public static TextField query(String id, String prompt, LevelSearch search) {
        TextField field = search(id, "Find levels", prompt);
        field.textProperty().addListener((property, old, text) -> search.setText(text));
        search.changed().follow(() -> {
            if (!field.getText().equals(search.text())) {
                field.setText(search.text());
            }
            Styles.state(field, "danger", !search.mistake().isEmpty());
        });
        return field;
    }
}
