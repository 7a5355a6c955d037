package dev.miau.engine.file;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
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
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final int BYTES_TO_DETECT = 4;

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
        CharBuffer text = CharBuffer.allocate(bytes.length);
        if (charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError()) {
            throw new Refusal(text.position(), "this is not " + charset + " text; save the file as UTF-8")
                    .explain(name, text.array());
        }
        int start = text.position() > 0 && text.get(0) == BYTE_ORDER_MARK ? 1 : 0;
        return start == 0 && !text.hasRemaining()
                ? text.array()
                : Arrays.copyOfRange(text.array(), start, text.position());
    }

    /** Returns the line ending of a file's first line. */
    static String lineEnding(InputStream file) throws IOException {
        InputStream in = new BufferedInputStream(file);
        in.mark(BYTES_TO_DETECT);
        Charset charset = charsetOf(in.readNBytes(BYTES_TO_DETECT));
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

    /** Jackson's own reader would replace bytes that are no text, where we name their line. So it only detects. */
    private static Charset charsetOf(byte[] bytes) {
        IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false);
        try {
            return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (IOException noKnownEncoding) {
            return StandardCharsets.UTF_8;
        }
    }

    private static void requireWithinLimit(long size, String name) throws UnreadableException {
        if (size > Limits.FILE_BYTES) {
            throw new UnreadableException(name + ": past the limit of " + (Limits.FILE_BYTES >> 20) + " MiB a file");
        }
    }
}
