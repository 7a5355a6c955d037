package dev.miau.editor.ui;

import java.util.Collection;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A field whose text is taken on Enter or on leaving it. Esc, or a refusal, puts the old text back. */
public final class CommitField extends TextField {
    private final Predicate<String> accept;
    private String value = "";

    /** {@code accept} returns whether it took the text. */
    public CommitField(String name, Predicate<String> accept) {
        this.accept = accept;
        setAccessibleText(name);
        setPrefColumnCount(4);
        setOnAction(event -> commit());
        focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                commit();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                setText(value);
            }
        });
    }

    /** Shows a value. What the author is typing stays, unless the value itself has changed. */
    public void show(String current) {
        if (!current.equals(value)) {
            value = current;
            setText(current);
        }
    }

    public void commit() {
        String typed = getText();
        String old = value;
        if (!typed.equals(old)) {
            // Taking the text may move the focus, which would take it a second time.
            value = typed;
            if (!accept.test(typed)) {
                show(old);
            }
        }
    }

    /** Offers the choices that begin with what is typed. */
    public CommitField suggesting(Supplier<Collection<String>> choices) {
        Suggestions.attach(this, choices, this::commit);
        return this;
    }
}
