package dev.miau.engine.file;

/** Input that is refused. The message is for the author: it names the file, the place and the cause. */
public final class UnreadableException extends Exception {
    private final boolean otherJson;

    UnreadableException(String message) {
        this(message, false);
    }

    UnreadableException(String message, boolean otherJson) {
        super(message);
        this.otherJson = otherJson;
    }

    /** Returns whether the input is sound JSON that does not look like a world at all, such as a settings file. */
    public boolean isOtherJson() {
        return otherJson;
    }
}
