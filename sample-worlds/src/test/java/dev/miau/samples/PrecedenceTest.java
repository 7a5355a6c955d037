package dev.miau.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Each level of Precedence turns on its choice. The engine cannot play by the opposite choice, so where it can be done,
 * a test edits the level to have the effect that the opposite choice would have.
 */
class PrecedenceTest {
    private final List<Sample> samples = Sample.in(Path.of("precedence.json"));

    @Test
    void everyLevelIsPinnedInFull() {
        for (Sample sample : samples) {
            Replay replay = Replay.of(sample.level(), Route.parse(sample.route()));
            assertThat(sample.fixture().expected().outcome()).as(sample.id()).isEqualTo(replay.outcome());
        }
    }

    @Test
    void thePinnedLossesLoseAndCannotBeWon() {
        assertThat(samples)
                .filteredOn(sample -> !sample.routeWins())
                .allMatch(sample -> sample.play(sample.route()).status() == Status.LOST)
                .allMatch(sample -> sample.shortest().isEmpty())
                .extracting(Sample::id)
                .containsExactly("all-at-once", "pinched", "sunk-first", "first-come");
    }

    @Test
    void aPinnedLossFailsOnceItsRouteWins() {
        Fixture mended = Sample.named("all-at-once").with("6,1=.").fixture();
        assertThat(new Checker(World.of(List.of(mended))).verify(mended).problems())
                .extracting(Problem::kind)
                .contains(Problem.Kind.OUTCOME_DIFFERS);
    }

    @Test
    void pushWinsOverStop() {
        Sample sample = Sample.named("heavy-going");
        assertThat(sample.turns(sample.route()))
                .filteredOn(turn -> !thing(turn.before(), "rock-2").equals(thing(turn.after(), "rock-2")))
                .isNotEmpty()
                .allSatisfy(turn -> assertThat(Sample.rules(turn.before())).contains("ROCK IS STOP", "ROCK IS PUSH"));
        // If STOP won, PUSH would add nothing to the sentence, just like a second STOP.
        assertThat(sample.with("2,4=STOP").shortest()).isEmpty();
    }

    @Test
    void defeatComesBeforeWin() {
        Sample sample = Sample.named("mind-the-claws");
        State end = sample.play("URRRU");
        assertThat(Sample.rules(end)).contains("CRAB IS WIN", "CRAB IS DEFEAT");
        assertThat(end.status()).isEqualTo(Status.LOST);
        // If WIN came first, DEFEAT would add nothing to the sentence, just like a second WIN.
        assertThat(sample.with("2,2=WIN").shortest()).contains("URRRU");
    }

    @Test
    void xIsXOverridesAnEarlierTransform() {
        Sample sample = Sample.named("stay-yourself");
        State end = sample.play(sample.route());
        assertThat(Sample.rules(end)).containsSubsequence("MIAU IS FISH", "MIAU IS MIAU");
        assertThat(thing(end, "miau-1").name()).isEqualTo("MIAU");
        // Without the loose word, MIAU IS MIAU cannot be written.
        assertThat(sample.with("2,3=.").shortest()).isEmpty();
    }

    @Test
    void theFirstTransformInReadingOrderDecides() {
        Sample sample = Sample.named("jump-the-queue");
        assertThat(thing(sample.play("RUU"), "rock-1").name()).isEqualTo("SKULL");
        assertThat(thing(sample.play("RRRRUDLLLUU"), "rock-1").name()).isEqualTo("SKULL");
        assertThat(Sample.rules(sample.play(sample.route()))).containsSubsequence("ROCK IS FISH", "ROCK IS SKULL");
        // If the last sentence decided, it would be as if the two had swapped their nouns.
        assertThat(sample.with("2,2=FISH 5,5=SKULL").shortest()).contains("RUUDDRRRRRUR");
    }

    @Test
    void aChainAdvancesOneLinkATurn() {
        Sample sample = Sample.named("catch-it-in-time");
        assertThat(sample.turns("RRUURULDD"))
                .extracting(turn -> thing(turn.after(), "box-1").name())
                .endsWith("BOX", "MOUSE", "FISH", "SKULL");
        assertThat(sample.turns(sample.route()))
                .extracting(turn -> thing(turn.after(), "box-1").name())
                .endsWith("BOX", "MOUSE", "FISH");
        // If a chain ran to its end at once, the box would go straight to a skull.
        assertThat(sample.with("3,4=SKULL").shortest()).isEmpty();
    }

    @Test
    void contactGoesByTheRulesAfterTheMove() {
        Sample sample = Sample.named("leap-of-faith");
        Turn leap = sample.turns(sample.route()).get(4);
        Cell cell = thing(leap.after(), "miau-1").cell();
        assertThat(leap.after().things())
                .anyMatch(it ->
                        !it.isWord() && it.name().equals("LAVA") && it.cell().equals(cell));
        assertThat(Sample.rules(leap.before())).contains("LAVA IS DEFEAT");
        assertThat(leap.events()).hasAtLeastOneElementOfType(Event.RuleRemoved.class);
        // A second box would break the sentence from dry land. With only one, Miau has to step in.
        assertThat(Sample.rules(sample.with("3,3=box").play("URRR"))).doesNotContain("LAVA IS DEFEAT");
        assertThat(Sample.rules(sample.play("URRR"))).contains("LAVA IS DEFEAT");
    }

    private static Thing thing(State state, String id) {
        return state.things().stream()
                .filter(thing -> thing.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
