package dev.miau.engine.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void decodingAllocatesTheTextOnce(String charset) throws UnreadableException {
        // Three chars a turn, so that pairs of surrogates fall across every kind of boundary.
        String text = "猫🐈".repeat(1_000_000);
        byte[] bytes = ("\uFEFF" + text).getBytes(Charset.forName(charset));
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        TextFiles.decode(bytes, "loads the classes");

        long before = thread.getCurrentThreadAllocatedBytes();
        char[] decoded = TextFiles.decode(bytes, "w.json");
        long allocated = thread.getCurrentThreadAllocatedBytes() - before;

        assertThat(decoded).isEqualTo(text.toCharArray());
        assertThat(allocated).isLessThan(3L * text.length());
    }
}
