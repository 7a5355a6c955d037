package dev.miau.editor.compare;

/** Two versions cannot be put into one file, as when that would be past a limit. The message is for the author. */
public final class UnmergeableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnmergeableException(String message) {
        super(message);
    }
}
