package dev.miau.editor.model.document;

/** Stops an edit that cannot be made. The message is for the author. */
public final class RefusedEditException extends RuntimeException {
    public RefusedEditException(String message) {
        super(message);
    }
}
