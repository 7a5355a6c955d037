package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.Main;
import dev.miau.editor.testing.ChildProcesses;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Stacks;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.rules.Ledger;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Boards full of stacks, in a heap of 512 MB. */
class DenseStacksTest {
    @TempDir
    Path folder;

    @Test
    void aSentenceAroundEveryCellGivesItsRulesAndItsPicture() throws Exception {
        String file = write(Stacks.everywhere(182, 182, 1, 1));
        assertThat(run("rules", file))
                .contains("1. ROCK IS ROCK", "… cut at 2,000 of 65,520")
                .hasSizeLessThan(20_000_000);
        JsonNode entry = Miau.parse(run("rules", file, "--json")).get(0);
        // On each of 364 lines, an IS at x has ceil(x / 2) subjects and ceil((181 - x) / 2) predicates.
        long sources = 364
                * LongStream.range(1, 181)
                        .map(x -> (x + 1) / 2 * ((182 - x) / 2))
                        .sum();
        assertThat(entry.at("/rules/0/sourceCount").asLong()).isEqualTo(sources);
        assertThat(entry.at("/rules/0/sources")).hasSize(1000);
        assertThat(entry.get("sentences")).hasSize(65_520);
        assertThat(entry.at("/sentences/65519/cut").asBoolean()).isTrue();
        assertThat(run("render", file, "-o", folder.resolve("a.png"))).startsWith("Wrote the start");
    }

    @Test
    void listsAreCutToATotalAndMarkedWhileCountsStayExact() throws Exception {
        Level level = Stacks.everywhere(12, 12, 62, 62);
        Ledger ledger = Ledger.of(level);
        JsonNode entry = Miau.parse(run("rules", write(level), "--json")).get(0);
        assertThat(entry.get("cut").asBoolean()).isTrue();
        assertThat(entry.get("rules")).hasSize(62 * 62).allSatisfy(rule -> {
            assertThat(rule.get("sources")).hasSize(100_000 / (62 * 62));
            assertThat(rule.get("cut").asBoolean()).isTrue();
            assertThat(rule.get("sourceCount").asLong())
                    .isEqualTo(ledger.sourceCount(ledger.rules().get(0)));
        });
        JsonNode played = Miau.parse(run("play", write(level), "--json")).get(0);
        assertThat(played.at("/final/rules")).isEqualTo(entry.get("rules"));
        assertThat(played.get("cut").asBoolean()).isTrue();
        assertThat(run("rules", write(level))).contains("3844. ", "were cut at their total of 10,000 lines");
    }

    @Test
    void anOrdinaryLevelHasNoMark() {
        assertThat(Miau.run("rules", write(Stacks.everywhere(9, 3, 3, 3)), "--json")
                        .out())
                .contains("readings")
                .doesNotContain("\"cut\"");
    }

    private String write(Level level) {
        return Worlds.write(folder.resolve("w.json"), Fixture.of(level));
    }

    private static String run(Object... args) throws Exception {
        return ChildProcesses.run(ChildProcesses.java(Main.class, args));
    }
}
