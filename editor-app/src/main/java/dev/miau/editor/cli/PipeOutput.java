package dev.miau.editor.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.BooleanSupplier;

/** Standard output. Once the reader of a pipe has closed it, as {@code head} does, the rest is dropped without an error. */
final class PipeOutput extends OutputStream {
    private final OutputStream out;
    private final BooleanSupplier isPipe;
    private boolean readerGone;

    PipeOutput(OutputStream out, BooleanSupplier isPipe) {
        this.out = out;
        this.isPipe = isPipe;
    }

    boolean isReaderGone() {
        return readerGone;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        try {
            if (!readerGone) {
                out.write(bytes, from, length);
            }
        } catch (IOException failure) {
            // The message is in the system's language, so it is only a second clue.
            readerGone = isPipe.getAsBoolean()
                    || String.valueOf(failure.getMessage()).contains("pipe");
            if (!readerGone) {
                throw failure;
            }
        }
    }
}
