package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.ChildProcesses;
import dev.miau.editor.testing.Miau;
import dev.miau.engine.level.Limits;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file of nearly 64 MiB that is past a limit is refused for that limit, in a heap of 512 MB. */
class HugeFilesTest {
    /** A title outside Latin-1 doubles the memory that the text takes. */
    private static final String LEVEL = "{'title':'猫','width':1,'height':1,'objects':[";

    private record Huge(String command, String start, String repeated, String end, String limit) {}

    private static final List<Huge> FILES = List.of(
            new Huge("verify", LEVEL, "{'kind':'object','noun':'A','x':0,'y':0},", "]}", "100,000 things a level"),
            new Huge("verify", LEVEL + "{'kind':'word','x':0,'y':0,'text':'猫", "a", "'}]}", "64 characters a word"),
            new Huge("verify", "{'level':" + LEVEL + "]},'expectedRoute':'猫", "R", "'}", "100,000 moves a route"),
            new Huge(
                    "verify",
                    LEVEL + "],'mechanics':[{'type':'frail','version':1,'leaves':{",
                    "'#':'A',",
                    "}}]}",
                    "500 nouns a level"),
            new Huge("import", "{'levels':[{'ascii':'猫", "w", "'}]}", "256 × 256 cells"),
            new Huge("import", "猫", "+a", "", "100,000 things a level"),
            new Huge("import", "board:\n猫\n", "a\n", "", "256 × 256 cells"));

    /** Writes each file in turn, and runs its command. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        for (Huge huge : FILES) {
            write(huge, file);
            Miau run = Miau.run(huge.command(), args[0]);
            System.out.println(
                    run.status() == 2 && run.err().contains("past the limit of " + huge.limit())
                            ? "refused"
                            : run.err());
        }
    }

    @Test
    void eachIsRefusedForItsLimit(@TempDir Path folder) throws Exception {
        assertThat(ChildProcesses.run(ChildProcesses.java(HugeFilesTest.class, folder.resolve("huge")))
                        .lines())
                .isEqualTo(Collections.nCopies(FILES.size(), "refused"));
    }

    private static void write(Huge huge, Path file) throws IOException {
        String repeated = huge.repeated().replace('\'', '"');
        boolean numbered = repeated.contains("#");
        String block = numbered ? repeated : repeated.repeat(1000);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(huge.start().replace('\'', '"'));
            for (int size = 0; size < Limits.FILE_BYTES - 100_000; ) {
                String part = numbered ? block.replace("#", Integer.toString(size)) : block;
                out.write(part);
                size += part.length();
            }
            out.write(huge.end().replace('\'', '"'));
        }
    }
}
