package dev.miau.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Miau;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Route;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Claims and possible rules in {@code audit}, {@code verify} and {@code rules}. */
class IntentCommandsTest {
    private static final Claim CRUMBLES = Claim.of("crumbled").with(Claim.Field.NOUN, "SAND");
    private static final Claim BY_FLAG = Claim.of("won").with(Claim.Field.BY, "FLAG");

    @TempDir
    Path folder;

    @Test
    void auditAnswersEachClaimInOrder() {
        String file = write(Fixture.of(Worlds.BYPASS), BY_FLAG, CRUMBLES);

        assertThat(Miau.run("audit", file, "--json").exits(1).json().at("/0/intent"))
                .isEqualTo(Miau.parse("""
                [{"holds": true, "route": null}, {"holds": false, "route": "DRRU", "shortest": true}]"""));
        assertThat(Miau.run("audit", file).out())
                .contains(
                        "1 of 2 claims refuted",
                        "Every win is won at FLAG: proven",
                        "Every win crumbles SAND: REFUTED in 4 moves: DRRU");
    }

    @Test
    void verifySearchesOnlyWhenAsked() {
        String file = write(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("RR")), CRUMBLES);

        Miau.run("verify", file).exits(0);
        assertThat(Miau.run("verify", file, "--intent").exits(1).out())
                .contains("claim 1 (crumbled SAND, at least 1) is refuted by the win DRRU");
    }

    @Test
    void aLimitLeavesAClaimUnknown() {
        String file = write(
                Fixture.of(Worlds.VAST), Claim.of("sunk"), Claim.of("sunk").withBounds(null, 0));

        assertThat(Miau.run("audit", file, "--max-states", "50", "--json")
                        .exits(3)
                        .json()
                        .at("/0/intent/1"))
                .isEqualTo(Miau.parse("{\"holds\": null, \"route\": null}"));
        assertThat(Miau.run("verify", file, "--intent", "--max-states", "50")
                        .exits(3)
                        .out())
                .contains("ended the search for a win that breaks claim 2");
    }

    @Test
    void theOutputSaysWhenClaimsHoldOnlyForLackOfAWin() {
        String file = write(
                Fixture.of(Boards.level("CAT IS YOU / cat . .")),
                Claim.of("won").withBounds(null, 0));

        assertThat(Miau.run("audit", file, "--json").exits(0).each("unwinnable"))
                .containsExactly("true");
        assertThat(Miau.run("audit", file).out()).contains("cannot be won, so every claim holds");
        assertThat(Miau.run("verify", file, "--intent").exits(0).out()).contains("cannot be won, so every claim holds");
    }

    @Test
    void aClaimWithAWrongValueFailsTheAuditAndLeavesTheOthersAnswered() {
        Miau run = Miau.run("audit", write(Worlds.won("a"), Claim.of("wins"), CRUMBLES), "--json")
                .exits(1);

        assertThat(run.json().at("/0/intent/0/error").asText()).contains("is no event");
        assertThat(run.json().at("/0/intent/1/holds").asBoolean()).isTrue();
    }

    @Test
    void possibleRulesComeWithRoutesAndTheUnplannedFirst() {
        Fixture fixture = Fixture.of(Boards.level("CAT IS YOU . / ROCK IS . . / . . WIN . / . . cat ."));

        assertThat(Miau.run("rules", write(fixture), "--possible", "--json")
                        .exits(0)
                        .json()
                        .at("/0/possible"))
                .isEqualTo(Miau.parse("""
                {"complete": true, "forms": {"ROCK IS WIN": "U"}, "breaks": {}, "pinned": ["CAT IS YOU"]}"""));
        assertThat(Miau.run("rules", write(fixture), "--possible").out())
                .contains("CAT IS YOU: pinned", "ROCK IS WIN: can form in 1 move: U (changes what is WIN)");
    }

    @Test
    void possibleRulesSayWhenALimitEndedTheSearchAndGiveTheLedgerOfALevelThatCannotBePlayed() {
        Fixture loose = Fixture.of(
                Boards.level(". . . . . . / . CAT IS YOU . . / . . . . . . / . ROCK . WIN . cat / . . . . . ."));

        assertThat(Miau.run("rules", write(loose), "--possible", "--max-states", "2", "--json")
                        .exits(3)
                        .json()
                        .at("/0/possible/complete")
                        .asBoolean(true))
                .isFalse();
        Fixture routed = Fixture.of(Boards.level("CAT IS YOU / ROCK IS . . . WIN cat"))
                .withExpected(new Expected("LLL", null, null, null));
        assertThat(Miau.run("rules", write(routed), "--possible", "--max-states", "1", "--json")
                        .json()
                        .at("/0/possible/forms/ROCK IS WIN")
                        .asText())
                .as("what the expected route forms is never missed")
                .isEqualTo("LLL");
        JsonNode entry = Miau.run("rules", write(Worlds.broken("a")), "--possible", "--json")
                .exits(0)
                .json()
                .get(0);
        assertThat(entry.get("rules")).hasSize(3);
        assertThat(entry.get("error").asText()).contains("cannot be played");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pecking-draft", "stack-draft"})
    void theClaimsOfTheDraftsAreRefuted(String id) {
        Path file = Path.of("../../shared/worlds/drafts.json");
        assumeTrue(Files.exists(file), "there is no shared folder beside the project");

        assertThat(Miau.run("verify", file.toString(), "--level", id, "--intent", "--timeout", "100000")
                        .exits(1)
                        .out())
                .contains("is refuted by the win");
    }

    private String write(Fixture fixture, Claim... claims) {
        return Worlds.write(folder.resolve("w.json"), fixture.withIntent(Intent.NONE.withClaims(List.of(claims))));
    }
}
