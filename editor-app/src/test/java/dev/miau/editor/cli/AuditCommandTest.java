package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandTest {
    @TempDir
    Path folder;

    @Test
    void aShorterRouteFails() {
        String file = write(bypass("DRRU"));
        assertThat(Miau.run("audit", file, "--json", "--ways").exits(1).json()).isEqualTo(Miau.parse("""
                [{"level": "a", "complete": true, "shorter": "RR", "skipsMechanic": {"frail": "DRRU"}, "intent": [],
                  "ways": [{"you": "CAT", "win": "FLAG", "route": "RR"}]}]"""));
    }

    @Test
    void aWinWithNoCrumbleFailsOnlyWhereOneIsExpected() {
        assertThat(Miau.run("audit", write(bypass("RR"))).exits(1).out())
                .isEqualTo("a: SHORTCUT\n  nothing crumbles, in 4 moves: DRRU\n");
        assertThat(Miau.run("audit", write(Fixture.of(Worlds.BYPASS)), "--json")
                        .exits(0)
                        .json())
                .isEqualTo(Miau.parse("""
                [{"level": "a", "complete": true, "shorter": null, "skipsMechanic": {"frail": "DRRU"}, "intent": []}]"""));
        assertThat(Miau.run("audit", write(Worlds.won("a")), "--json").exits(0).json())
                .isEqualTo(Miau.parse("""
                [{"level": "a", "complete": true, "shorter": null, "skipsMechanic": {}, "intent": []}]"""));
    }

    @Test
    void aPinnedGameThatDoesNotWinIsNotBeaten() {
        String file = write(Recording.pin(Fixture.of(Worlds.BYPASS), Route.parse("DRLR")));
        assertThat(Miau.run("audit", file, "--json").exits(0).each("shorter")).containsExactly("null");
        Miau.run("verify", file, "--shortest").exits(0);
    }

    @Test
    void aLimitLeavesItIncomplete() {
        String file = write(Fixture.of(Worlds.VAST));
        assertThat(Miau.run("audit", file, "--ways", "--max-states", "50", "--json")
                        .exits(3)
                        .each("complete"))
                .containsExactly("false");
    }

    @Test
    void verifyShortestFailsARouteThatCanBeBeaten() {
        String file = write(bypass("DRRU"), Worlds.won("b"), Worlds.draft("c"));
        Miau.run("verify", file).exits(0);
        Miau run = Miau.run("verify", file, "--shortest", "--json").exits(1);
        assertThat(run.each("ok")).containsExactly("false", "true", "true");
        assertThat(run.json().at("/0/problems/0/message").asText())
                .isEqualTo("expectedRoute has 4 moves, but RR wins in 2");
        assertThat(Miau.run("verify", file, "--shortest", "--level", "a", "--max-states", "1")
                        .exits(3)
                        .out())
                .contains("warning: the limit on states");
    }

    @Test
    void theLoosePlankIsFound() {
        Path file = Path.of("../../shared/worlds/loose-plank.json");
        assumeTrue(Files.exists(file), "there is no shared folder beside the project");
        assertThat(Miau.run("audit", file.toString(), "--json").exits(1).each("shorter"))
                .containsExactly("URRDDURR");
    }

    private static Fixture bypass(String route) {
        return Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse(route));
    }

    private String write(Fixture... fixtures) {
        return Worlds.write(folder.resolve("w.json"), fixtures);
    }
}
