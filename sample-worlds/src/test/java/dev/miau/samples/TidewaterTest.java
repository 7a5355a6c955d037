package dev.miau.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.play.State;
import dev.miau.engine.solve.Solution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Tidewater begins with the game's own three levels, and what our notes say of them is true. */
class TidewaterTest {
    private final World world;

    TidewaterTest() throws UnreadableException {
        world = WorldFile.read(Path.of("tidewater.json")).world();
    }

    @Test
    void beginsWithTheOriginalButForProseAndIntent() throws Exception {
        Path shared = Path.of("..", "..", "shared");
        assumeTrue(Files.isDirectory(shared), "there is no shared folder beside the project");
        World original = WorldFile.read(shared.resolve("worlds/tidewater.json")).world();
        List<Fixture> first = world.fixtures().subList(0, original.fixtures().size());
        assertThat(withoutProseAndIntent(first)).isEqualTo(withoutProseAndIntent(original.fixtures()));
        for (Fixture ours : first) {
            Prose theirs = original.fixture(ours.id()).orElseThrow().prose();
            assertThat(ours.prose().notes()).isNotEqualTo(theirs.notes());
            assertThat(ours.prose().exercises()).doesNotContainAnyElementsOf(theirs.exercises());
            assertThat(ours.prose().proposedFields()).isNull();
        }
    }

    @Test
    void nothingIsWinAtFirstAndTurningBackOnThePlanksSinks() {
        assertThat(play("one-plank-each", "").ledger().rules())
                .noneMatch(rule -> rule.predicate().equals("WIN"));
        assertThat(play("one-plank-each", "RRRRRRR").status()).isEqualTo(Status.PLAYING);
        assertThat(play("one-plank-each", "RRRRRRRL").things())
                .noneMatch(thing -> thing.id().equals("miau-1"));
    }

    @Test
    void aStrayPushPartsShellAndIs() {
        assertThat(play("one-plank-each", "RRRRRRRDD").things())
                .filteredOn(thing -> thing.isWord() && thing.name().equals("SHELL"))
                .extracting(Thing::cell)
                .containsExactly(new Cell(8, 5));
    }

    @Test
    void theRouteSpendsTheWholeSandbar() {
        String route = world.fixture("two-tides").orElseThrow().expected().route();
        assertThat(play("two-tides", route).things())
                .filteredOn(thing -> thing.id().startsWith("sand-"))
                .extracting(Thing::name)
                .containsExactly("WATER", "WATER", "WATER");
    }

    @Test
    void ditheringDrownsMiauInTheFirstCellOfTheSandbar() {
        assertThat(play("two-tides", "RRRRLRLR").things())
                .extracting(Thing::id)
                .contains("sand-2")
                .doesNotContain("miau-1", "sand-1");
    }

    @Test
    void theLogCanLeaveItsRowFromTheFourthColumn() {
        for (int x = 0; x < 8; x++) {
            State state = play("log-walks-off", "R".repeat(x));
            assertThat(state.play(Move.UP).accepted()).as("up at %d", x).isEqualTo(x == 3);
            assertThat(state.play(Move.DOWN).accepted()).as("down at %d", x).isEqualTo(x >= 3);
        }
        assertThat(play("log-walks-off", "RRRUDDRRRRRU").status()).isEqualTo(Status.WON);
    }

    @Test
    void inSingleFileEachPlankIsHandedOverAndCrumblesATurnLater() {
        List<Observation> seen =
                Sample.named("single-file").fixture().expected().observations();
        for (int i = 0; i < 3; i++) {
            String plank = "drift-" + (i + 1);
            assertThat(seen.get(i).handovers())
                    .extracting(Observation.Handover::id)
                    .containsExactly(plank);
            assertThat(seen.get(i + 1).crumbled())
                    .extracting(Observation.Crumble::id)
                    .containsExactly(plank);
            assertThat(seen.get(i + 1).afterTurn()).isEqualTo(seen.get(i).afterTurn() + 1);
        }
    }

    @Test
    void theLogStaysOnThePlankThroughEveryHandover() {
        assertThat(Sample.named("ballast").fixture().expected().observations())
                .allMatch(seen -> seen.crumbled().isEmpty())
                .flatExtracting(Observation::handovers)
                .hasSize(3)
                .allMatch(handover -> handover.stayedOrEntered().contains("log-1"));
    }

    @Test
    void driftwoodNeedsItsChainToEndInLogs() {
        Sample sample = Sample.named("driftwood");
        assertThat(sample.withLeaves(Map.of("SAND", "LOG", "DRIFT", "LOG"))
                        .shortest()
                        .orElseThrow())
                .hasSize(20);
        assertThat(sample.withLeaves(Map.of("SAND", "DRIFT")).shortest()).isEmpty();
    }

    @Test
    void theHoleNeedsItsChainToEndInWater() {
        Sample sample = Sample.named("dig-a-hole");
        assertThat(sample.withLeaves(Map.of("SAND", "WATER")).shortest().orElseThrow())
                .hasSize(sample.route().length() - 2);
        assertThat(sample.withLeaves(Map.of("SAND", "SHOAL")).shortest()).isEmpty();
    }

    private static State play(String id, String route) {
        return Sample.named(id).play(route);
    }

    private static List<Fixture> withoutProseAndIntent(List<Fixture> fixtures) {
        return fixtures.stream()
                .map(it -> it.withProse(Prose.NONE).withIntent(Intent.NONE))
                .toList();
    }

    /** Below a hundred positions, the index's first kilobyte is most of the memory. */
    @Test
    void aStoredPositionTakesAtMost40Bytes() {
        List<Solution> searches = Sample.in(Path.of("tidewater.json")).stream()
                .map(sample -> Sample.SOLVER.solve(sample.level()))
                .filter(solution -> solution.states() >= 100)
                .toList();
        assertThat(searches)
                .hasSize(3)
                .allSatisfy(solution -> assertThat(solution.bytes())
                        .as("%d states", solution.states())
                        .isLessThanOrEqualTo(40 * solution.states()));
    }
}
