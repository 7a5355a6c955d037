package dev.miau.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Miau;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command {@code miau import}. */
class ImportCommandTest {
    @TempDir
    Path folder;

    private String set;

    @BeforeEach
    void writeSet() throws IOException {
        set = Files.writeString(folder.resolve("set.json"), """
                {"levels": [
                  {"id": 1, "name": "One", "author": "Zoë", "ascii": "B12\\nF13\\nb.f", "solution": "lrsru"},
                  {"id": 2, "ascii": "B12\\nB17\\nb.f", "solution": "rr"}]}""").toString();
    }

    @Test
    void theWorldGoesToStandardOutputAndTheSummaryToStandardError() {
        Miau run = Miau.run("import", set).exits(0);
        assertThat(run.each("expectedRoute")).containsExactly("RR", "");
        assertThat(run.each("notes").get(0)).isEqualTo("Author: Zoë");
        assertThat(run.err().lines())
                .containsExactly(
                        set + ": level keke-2: its solution does not win under our rules, so it is a draft",
                        set + ": level keke-2: it uses MOVE, which is a plain noun here",
                        "Imported 2 levels: 1 with a route, 1 without");
    }

    @Test
    void whatIsWrittenVerifies() {
        String out = folder.resolve("out.json").toString();
        assertThat(Miau.run("import", set, "-o", out, "--json").exits(0).each("level"))
                .containsExactly("keke-1", "keke-2");
        Miau.run("verify", out).exits(0);
    }

    @Test
    void oneLevelCanBeChosen() {
        Miau run = Miau.run("import", set, "--level", "keke-1").exits(0);
        assertThat(run.each("id")).containsExactly("keke-1");
        assertThat(run.err()).doesNotContain("keke-2");
        Miau.run("import", set, "--level", "1").exits(2);
    }

    @Test
    void theOriginalIsNeverWrittenOver() {
        assertThat(Miau.run("import", set, "-o", set).exits(2).err()).contains("would lose the original");
        assertThat(Path.of(set)).content(UTF_8).contains("ascii");
    }

    @Test
    void aFaultyBoardWritesNothing() throws IOException {
        Path board = Files.writeString(folder.resolve("b.txt"), "The beach\nCAT IS YOU\ncat .\n");
        Path out = folder.resolve("out.json");
        assertThat(Miau.run("import", board.toString(), "-o", out.toString())
                        .exits(2)
                        .err())
                .startsWith("miau: " + board + ": line 3: this row has 2 cells");
        assertThat(out).doesNotExist();
    }
}
