package dev.miau.engine.file;

import dev.miau.engine.level.Limits;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Turns a file into text, in whichever Unicode encoding it was saved. */
final class TextFiles {
    private TextFiles() {}

    static byte[] read(Path path) throws UnreadableException {
        if (Files.isDirectory(path)) {
            throw new UnreadableException(PathNames.of(path) + ": this is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(path)) {
            requireWithinLimit(Files.size(path), PathNames.of(path));
            // A pipe has no size to go by.
            return in.readNBytes(Limits.FILE_BYTES + 1);
        } catch (IOException failure) {
            throw new UnreadableException(PathNames.of(path) + ": cannot be read: " + AtomicFiles.reason(failure));
        }
    }

    static char[] decode(byte[] bytes, String name) throws UnreadableException {
        requireWithinLimit(bytes.length, name);
        Charset charset = charsetOf(bytes);
        int mark = startsWith(bytes, 0xEF, 0xBB, 0xBF)
                ? 3
                : startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF) ? 2 : 0;
        CharBuffer text = CharBuffer.allocate(bytes.length - mark);
        if (charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes, mark, bytes.length - mark), text, true)
                .isError()) {
            throw new Refusal(text.position(), "this is not " + charset + " text; save the file as UTF-8")
                    .explain(name, text.array());
        }
        return text.hasRemaining() ? Arrays.copyOf(text.array(), text.position()) : text.array();
    }

    /** Returns the line ending of a file's first line. */
    static String lineEnding(InputStream file) throws IOException {
        InputStream in = new BufferedInputStream(file);
        in.mark(2);
        Charset charset = charsetOf(in.readNBytes(2));
        in.reset();
        Reader text = new BufferedReader(new InputStreamReader(in, charset));
        for (int read = 0; read < Limits.FILE_BYTES; read++) {
            int character = text.read();
            if (character == '\r') {
                return text.read() == '\n' ? "\r\n" : "\r";
            }
            if (character == '\n' || character < 0) {
                break;
            }
        }
        return "\n";
    }

    private static Charset charsetOf(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE) || (bytes.length > 1 && bytes[0] != 0 && bytes[1] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if (startsWith(bytes, 0xFE, 0xFF) || (bytes.length > 1 && bytes[0] == 0 && bytes[1] != 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }

    private static void requireWithinLimit(long size, String name) throws UnreadableException {
        if (size > Limits.FILE_BYTES) {
            throw new UnreadableException(name + ": past the limit of " + (Limits.FILE_BYTES >> 20) + " MiB a file");
        }
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == bytes.length || bytes[i] != (byte) prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
