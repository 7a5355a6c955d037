package dev.miau.editor.records;

/** A record cannot be read. The message names it, the place and the cause. */
public final class RefusedRecordException extends Exception {
    RefusedRecordException(String name, String why) {
        super(name + ": " + why);
    }
}
