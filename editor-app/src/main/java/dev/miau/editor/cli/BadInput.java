package dev.miau.editor.cli;

/** A user's mistake: the command ends with its message and status 2. */
final class BadInput extends RuntimeException {
    BadInput(String message) {
        super(message);
    }
}
