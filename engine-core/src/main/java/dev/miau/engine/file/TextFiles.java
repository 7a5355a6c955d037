package dev.miau.engine.file;

import dev.miau.engine.level.Limits;
import java.io.IOException;
import java.io.InputStream;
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
        Charset charset = StandardCharsets.UTF_8;
        int mark = 0;
        if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
            mark = 3;
        } else if (startsWith(bytes, 0xFF, 0xFE) || (bytes.length > 1 && bytes[0] != 0 && bytes[1] == 0)) {
            charset = StandardCharsets.UTF_16LE;
            mark = bytes[1] == 0 ? 0 : 2;
        } else if (startsWith(bytes, 0xFE, 0xFF) || (bytes.length > 1 && bytes[0] == 0 && bytes[1] != 0)) {
            charset = StandardCharsets.UTF_16BE;
            mark = bytes[0] == 0 ? 0 : 2;
        }
        CharBuffer text = CharBuffer.allocate(bytes.length - mark);
        if (charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes, mark, bytes.length - mark), text, true)
                .isError()) {
            throw new Refusal(text.position(), "this is not " + charset + " text; save the file as UTF-8")
                    .explain(name, text.array());
        }
        return text.hasRemaining() ? Arrays.copyOf(text.array(), text.position()) : text.array();
    }

    /** Returns the line ending of a file's first line, in UTF-8 or UTF-16. */
    static String lineEnding(byte[] bytes) {
        for (byte character : bytes) {
            if (character == '\r' || character == '\n') {
                return character == '\r' ? "\r\n" : "\n";
            }
        }
        return "\n";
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
