package dev.miau.editor.cli;

import dev.miau.editor.text.Escapes;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

/** Writes what a console's character set lacks as an escape, which JSON can read back, and not as a question mark. */
final class EscapingWriter extends Writer {
    private final Writer out;
    private final CharsetEncoder encoder;

    EscapingWriter(OutputStream bytes, Charset charset) {
        out = new OutputStreamWriter(bytes, charset);
        encoder = charset.newEncoder();
    }

    @Override
    public void write(char[] text, int from, int length) throws IOException {
        for (int place = from; place < from + length; place++) {
            char character = text[place];
            out.write(encoder.canEncode(character) ? String.valueOf(character) : Escapes.of(character));
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
