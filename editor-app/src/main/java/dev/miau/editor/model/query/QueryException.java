package dev.miau.editor.model.query;

/** A query that cannot be read. The message is for the author, and names the place and the cause. */
public final class QueryException extends Exception {
    QueryException(String query, int offset, String cause) {
        super("column " + (query.codePointCount(0, offset) + 1) + ": " + cause);
    }
}
