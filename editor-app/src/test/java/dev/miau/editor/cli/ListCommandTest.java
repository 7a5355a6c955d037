package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListCommandTest {
    @TempDir
    Path folder;

    @Test
    void itListsTheWorldsBelowAFolderAndNeverFailsForALevel() throws IOException {
        Worlds.write(folder.resolve("a.json"), Worlds.won("won").withTitle("A\u202e"), Worlds.broken("broken"));
        Worlds.write(folder.resolve("deep/b.json"), Worlds.draft("draft"));
        Files.writeString(folder.resolve("settings.json"), "{}");
        Miau plain = Miau.run("list", folder.toString()).exits(0);
        assertThat(plain.out())
                .contains("  won     A\\u202e  3x4  2 moves  holds  CAT FLAG FRAIL IS SAND WIN YOU\n")
                .endsWith("3 levels\n");
        assertThat(plain.err()).contains("settings.json: skipped");
        assertThat(Miau.run("list", folder.toString(), "--json").exits(0).each("state"))
                .containsExactly("holds", "error", "draft");
        assertThat(Miau.run("list", folder.toString(), "--json", "--where", "-state:ok")
                        .each("level"))
                .containsExactly("broken");
        assertThat(Miau.run("list", folder.toString(), "--json", "--level", "draft")
                        .each("route"))
                .containsExactly("null");
    }

    @Test
    void noMatchIsNoFailureAndABadQueryIsAUsageMistake() {
        String world = Worlds.write(folder.resolve("a.json"), Worlds.won("won"));
        assertThat(Miau.run("list", world, "--where", "SINK").exits(0).out()).isEqualTo("0 of 1 level\n");
        assertThat(Miau.run("list", world, "--where", "SINK", "--json").exits(0).out())
                .isEqualTo("[]\n");
        Miau bad =
                Miau.run("list", world, "--where", "SINK state:fine", "--json").exits(2);
        assertThat(bad.out()).isEmpty();
        assertThat(bad.err()).startsWith("miau: --where: column 6: there is no state fine");
        Miau.run("list", world, "--level", "other").exits(2);
        assertThat(Miau.run("list", folder.resolve("none.json").toString(), world, "--json")
                        .exits(2)
                        .each("level"))
                .containsExactly("won");
    }
}
