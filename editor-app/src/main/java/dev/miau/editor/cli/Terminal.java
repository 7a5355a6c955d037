package dev.miau.editor.cli;

import dev.miau.editor.text.Escapes;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a command reads and writes. */
public final class Terminal {
    private static final Map<String, String> PLAIN_SIGNS =
            Map.of("×", "x", "→", "->", "←", "<-", "↑", "^", "↓", "v", "…", "...", "–", "-", "·", "-");

    private final InputStream in;
    private final PipeOutput bytes;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean interactive;
    private final Map<String, String> lackingSigns = new HashMap<>();

    /**
     * Takes the three streams, which carry UTF-8 unless they go to a console that shows something else.
     *
     * @param console the character set of the console; null if the output is redirected
     */
    public Terminal(InputStream in, OutputStream out, OutputStream err, @Nullable Charset console) {
        this(in, new PipeOutput(out, () -> false), err, console);
    }

    private Terminal(InputStream in, PipeOutput out, OutputStream err, @Nullable Charset console) {
        this.in = in;
        bytes = out;
        this.out = new PrintWriter(new BufferedWriter(writer(out, console)));
        this.err = new PrintWriter(new BufferedWriter(writer(err, console)), true);
        interactive = console != null;
        if (console != null) {
            lackingSigns.putAll(PLAIN_SIGNS);
            lackingSigns.keySet().removeIf(console.newEncoder()::canEncode);
        }
    }

    /** Returns the process's own streams. */
    public static Terminal system() {
        FileOutputStream out = new FileOutputStream(FileDescriptor.out);
        Charset console = Optional.ofNullable(System.console())
                .filter(Terminal::isTerminal)
                .map(Console::charset)
                .orElse(null);
        return new Terminal(
                System.in, new PipeOutput(out, () -> !canSeek(out)), new FileOutputStream(FileDescriptor.err), console);
    }

    /** Java 22 to 24 have a console even when the output is redirected, and a method that says so. */
    static boolean isTerminal(Object console) {
        try {
            Class<?> type = console instanceof Console ? Console.class : console.getClass();
            return (Boolean) type.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }

    InputStream in() {
        return in;
    }

    /** Returns where the results go. */
    PrintWriter out() {
        return out;
    }

    /** Returns where messages and progress go. */
    PrintWriter err() {
        return err;
    }

    /** Returns whether a person is watching. */
    boolean interactive() {
        return interactive;
    }

    /** Returns whether the results go to a pipe that nobody reads any more. */
    boolean isReaderGone() {
        return bytes.isReaderGone();
    }

    void print(String line) {
        out.print(shown(line) + "\n");
    }

    void write(byte[] data) throws IOException {
        out.flush();
        bytes.write(data);
    }

    void warn(String line) {
        out.flush();
        err.print(shown(line) + "\n");
        err.flush();
    }

    /** Returns a line as it can safely be shown here. */
    String shown(String line) {
        String text = Escapes.line(line);
        for (Map.Entry<String, String> sign : lackingSigns.entrySet()) {
            text = text.replace(sign.getKey(), sign.getValue());
        }
        return text;
    }

    /** ASCII is what Java reports where no locale is set, and such a terminal nearly always shows UTF-8. */
    private static Writer writer(OutputStream bytes, @Nullable Charset console) {
        return console == null || console.equals(StandardCharsets.US_ASCII) || console.equals(StandardCharsets.UTF_8)
                ? new OutputStreamWriter(bytes, StandardCharsets.UTF_8)
                : new EscapingWriter(bytes, console);
    }

    private static boolean canSeek(FileOutputStream stream) {
        try {
            return stream.getChannel().position() >= 0;
        } catch (IOException pipe) {
            return false;
        }
    }
}
