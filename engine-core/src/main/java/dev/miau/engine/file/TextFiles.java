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
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Turns a file into text, in whichever Unicode encoding it was saved. */
final class TextFiles {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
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
        ByteBuffer in = ByteBuffer.wrap(bytes).position(markLength(bytes, charset));
        CharBuffer text = CharBuffer.allocate(decodedLength(in.duplicate(), charset));
        charset.newDecoder().decode(in, text, true);
        if (in.hasRemaining()) {
            throw new Refusal(text.position(), "this is not " + charset + " text; save the file as UTF-8")
                    .explain(name, text.array());
        }
        return text.array();
    }

    /** Encodes text as another file is encoded, with a byte order mark if that has one. */
    static byte[] encodeLike(byte[] file, CharSequence text) {
        Charset charset = charsetOf(file);
        return ((markLength(file, charset) > 0 ? BYTE_ORDER_MARK : "") + text).getBytes(charset);
    }

    private static int markLength(byte[] bytes, Charset charset) {
        byte[] mark = BYTE_ORDER_MARK.getBytes(charset);
        return Arrays.equals(bytes, 0, Math.min(mark.length, bytes.length), mark, 0, mark.length) ? mark.length : 0;
    }

    /** Counts up to the first bad byte. Trimming a spare copy of the largest file would not always fit in 512 MB. */
    private static int decodedLength(ByteBuffer bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer chunk = CharBuffer.allocate(8192);
        int length = 0;
        while (decoder.decode(bytes, chunk.clear(), true).isOverflow()) {
            length += chunk.position();
        }
        return length + chunk.position();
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
