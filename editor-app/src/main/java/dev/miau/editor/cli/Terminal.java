package dev.miau.editor.cli;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Where a command writes.
 *
 * @param out the results
 * @param err messages and progress
 * @param interactive whether a person is watching
 */
public record Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** Returns the process's own streams. They carry UTF-8, unless they go to a console that shows something else. */
    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal on Java 17, and again from 25.
    public static Terminal system() {
        Console console = System.console();
        Charset charset = console == null || console.charset().equals(StandardCharsets.US_ASCII)
                ? StandardCharsets.UTF_8
                : console.charset();
        return new Terminal(
                new PrintWriter(new FileOutputStream(FileDescriptor.out), false, charset),
                new PrintWriter(new FileOutputStream(FileDescriptor.err), true, charset),
                console != null);
    }

    void print(String line) {
        out.print(harmless(line) + "\n");
    }

    void warn(String line) {
        out.flush();
        err.print(harmless(line) + "\n");
        err.flush();
    }

    /** An id or a title must not be able to send commands to the terminal, or to pass for a line of its own. */
    static String harmless(String text) {
        return CONTROL.matcher(text)
                .replaceAll(found ->
                        "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }
}
