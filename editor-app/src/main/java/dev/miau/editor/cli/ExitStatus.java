package dev.miau.editor.cli;

/** The exit statuses, which are part of the public interface. */
final class ExitStatus {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int LIMIT = 3;

    private ExitStatus() {}

    static int of(boolean failed, boolean limited) {
        return failed ? FAILED : limited ? LIMIT : OK;
    }
}
