package dev.miau.editor.cli;

/** A user's mistake: the command ends with its message and status 2. */
final class UsageException extends RuntimeException {
    UsageException(String message) {
        super(message);
    }
}
