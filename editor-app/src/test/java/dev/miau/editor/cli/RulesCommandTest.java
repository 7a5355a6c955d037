package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.level.Fixture;
import java.math.BigInteger;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesCommandTest {
    @TempDir
    Path folder;

    @Test
    void theJsonHasRulesWithSourcesAndSentencesWithReadings() {
        assertThat(Miau.run("rules", file("ROCK / IS / WIN+PUSH"), "--json")
                        .exits(0)
                        .json())
                .isEqualTo(Miau.parse("""
                [{"level": "a",
                  "rules": [
                    {"text": "ROCK IS PUSH", "sourceCount": 1,
                     "sources": [{"id": "word-rock-1|word-is-1|word-push-1", "axis": "vertical", "start": [0, 0],
                                  "end": [0, 2], "words": ["word-rock-1", "word-is-1", "word-push-1"]}]},
                    {"text": "ROCK IS WIN", "sourceCount": 1,
                     "sources": [{"id": "word-rock-1|word-is-1|word-win-1", "axis": "vertical", "start": [0, 0],
                                  "end": [0, 2], "words": ["word-rock-1", "word-is-1", "word-win-1"]}]}],
                  "sentences": [{"axis": "vertical", "start": [0, 0], "end": [0, 2], "alternatives": 2,
                                 "readings": ["ROCK IS PUSH", "ROCK IS WIN"]}]}]"""));
    }

    @Test
    void aLevelWithAnErrorStillHasALedger() {
        String file = Worlds.write(folder.resolve("w.json"), Worlds.broken("a").withTitle("Beach"));
        assertThat(Miau.run("rules", file).exits(0).out())
                .startsWith("== a (Beach)\nRules, in reading order\n   1. CAT IS YOU: 1 object\n")
                .contains("FLAG IS WIN: no FLAG on the board");
        assertThat(Miau.run("rules", file, "--json").exits(0).json().at("/0/rules"))
                .hasSize(3);
    }

    @Test
    void aSentenceOf45CellsIsCountedAndNotListed() {
        String file =
                file("A+B+C AND+AND+AND ".repeat(11) + "A+B+C IS+IS+IS " + "X+Y+Z AND+AND+AND ".repeat(10) + "X+Y+Z");
        JsonNode sentence = Miau.run("rules", file, "--json").exits(0).json().at("/0/sentences/0");
        assertThat(sentence.get("alternatives").bigIntegerValue())
                .isEqualTo(BigInteger.valueOf(3).pow(45));
        assertThat(sentence.get("readings")).hasSize(20).doesNotHaveDuplicates();
        assertThat(Miau.run("rules", file).exits(0).out())
                .contains("… 2,954,312,706,550,833,698,643 alternatives in all", "… 45 stacked cells in all")
                .hasSizeLessThan(100_000);
    }

    @Test
    void aRowOfMillionsOfSourcesIsCountedAndNotListed() {
        String rocks = "ROCK+".repeat(19) + "ROCK";
        String wins = "WIN+".repeat(19) + "WIN";
        String file = file((rocks + " AND ").repeat(49) + rocks + " IS+IS " + (wins + " AND ").repeat(49) + wins);
        JsonNode rule = Miau.run("rules", file, "--json").exits(0).json().at("/0/rules/0");
        assertThat(rule.get("sourceCount").longValue()).isEqualTo(2_000_000);
        assertThat(rule.get("sources")).hasSize(1000);
        assertThat(Miau.run("rules", file).exits(0).out())
                .contains("… 2,000,000 sources in all")
                .hasSizeLessThan(200_000);
    }

    @Test
    void theFullestRowWithASentenceAtEveryJointGivesLinesOfBoundedLength() {
        String rocks = "ROCK+".repeat(63) + "ROCK";
        String out = Miau.run("rules", file((rocks + " " + "AND+IS+".repeat(31) + "AND+IS ").repeat(127) + rocks))
                .exits(0)
                .out();
        assertThat(out.lines().filter(line -> line.contains("sources in all")))
                .containsExactly("        … 45,810,188,288 sources in all");
        assertThat(out.lines().mapToInt(String::length).max().orElseThrow()).isLessThan(2000);
    }

    private String file(String board) {
        return Worlds.write(folder.resolve("w.json"), Fixture.of(Boards.level(board)));
    }
}
