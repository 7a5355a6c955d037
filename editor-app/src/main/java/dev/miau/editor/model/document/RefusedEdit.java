package dev.miau.editor.model.document;

/** Stops an edit that cannot be made. The message is for the author. */
public final class RefusedEdit extends RuntimeException {
    public RefusedEdit(String message) {
        super(message);
    }
}
