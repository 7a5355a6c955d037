package dev.miau.editor.ui.controls;

import dev.miau.editor.ui.input.InputGuard;
import java.util.Collection;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * A field whose text is taken on Enter or on leaving it. Esc, or a refusal, puts the old text back. The text goes to
 * the subject that it was typed for, whatever the field has been given to show since.
 */
public final class CommitField<S> extends TextField {
    private final BiPredicate<S, String> accept;
    private @Nullable S subject;
    private String value = "";

    /** {@code accept} returns whether it took the text. */
    public CommitField(String name, BiPredicate<S, String> accept) {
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

    /** Takes in what is half typed in a window. */
    public static void commitFocused(Scene scene) {
        if (scene.getFocusOwner() instanceof CommitField<?> field) {
            field.commit();
        }
    }

    /** Returns whether something is half typed in a window. */
    public static boolean isTypingIn(Scene scene) {
        return scene.getFocusOwner() instanceof CommitField<?> field && field.isTyping();
    }

    /** Shows a subject's value. What the author is typing stays, or goes to the subject before if this is another. */
    public void show(S shown, String current) {
        if (!shown.equals(subject)) {
            release();
            subject = shown;
        }
        boolean typing = isTyping();
        value = current;
        if (!typing && !current.equals(getText())) {
            setText(current);
        }
    }

    /** Lets go of the subject, as the field is hidden or given another under the author's hands. */
    public void release() {
        if (isTyping() && isFocused()) {
            InputGuard.of(getScene().getWindow()).pauseKeys();
        }
        commit();
    }

    public void commit() {
        String typed = getText();
        String old = value;
        S target = subject;
        if (target != null && isTyping()) {
            // Taking the text may move the focus, which would take it a second time.
            value = typed;
            if (!accept.test(target, typed) && target.equals(subject)) {
                value = old;
                setText(old);
            }
        }
    }

    /** Offers the choices that begin with what is typed. */
    public CommitField<S> suggesting(Supplier<Collection<String>> choices) {
        CompletionPopup.attach(this, choices, this::commit);
        return this;
    }

    private boolean isTyping() {
        return !getText().equals(value);
    }
}
