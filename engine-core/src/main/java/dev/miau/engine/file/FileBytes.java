package dev.miau.engine.file;

import dev.miau.engine.level.Limits;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Collects JSON as UTF-8, and gives up as soon as it is too large for a file. */
final class FileBytes extends Writer {
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private final List<byte[]> parts = new ArrayList<>();
    private int size;

    /** The first half of a pair whose second half has yet to come. */
    private String held = "";

    @Override
    public void write(char[] text, int from, int length) throws IOException {
        String part = held + new String(text, from, length);
        boolean split = length > 0 && Character.isHighSurrogate(text[from + length - 1]);
        int end = part.length() - (split ? 1 : 0);
        held = part.substring(end);
        // Half of a surrogate pair has no UTF-8 form, and would be lost.
        byte[] bytes = LONE_SURROGATE
                .matcher(part.substring(0, end))
                .replaceAll(half -> "\\\\u" + Integer.toHexString(half.group().charAt(0)))
                .getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Limits.FILE_BYTES - size) {
            throw new IOException("the world would be past the limit of " + (Limits.FILE_BYTES >> 20)
                    + " MiB a file; export its levels to several files");
        }
        size += bytes.length;
        parts.add(bytes);
    }

    byte[] toArray() {
        ByteBuffer all = ByteBuffer.allocate(size);
        parts.forEach(all::put);
        return all.array();
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
