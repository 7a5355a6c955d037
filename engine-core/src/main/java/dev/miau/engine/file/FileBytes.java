package dev.miau.engine.file;

import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.miau.engine.level.Limits;
import java.io.IOException;
import java.io.OutputStream;

/** Collects a file's bytes, and gives up as soon as there are too many. */
final class FileBytes extends OutputStream {
    /** Grows by blocks. One growing array would for a moment need three times the file's size. */
    private final ByteArrayBuilder bytes = new ByteArrayBuilder();

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] more, int from, int length) throws IOException {
        if (length > Limits.FILE_BYTES - bytes.size()) {
            throw new IOException("the world would be past the limit of " + (Limits.FILE_BYTES >> 20)
                    + " MiB a file; export its levels to several files");
        }
        bytes.write(more, from, length);
    }

    byte[] toArray() {
        return bytes.toByteArray();
    }
}
