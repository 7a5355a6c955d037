package dev.miau.engine.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.engine.check.Recording;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.solve.Solver;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.Inputs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepairTest {
    private static final Solver SOLVER =
            new Solver().withTimeout(Duration.ofDays(1)).withMaxStates(200_000);

    /** The cat can walk straight to the flag, where the route goes round by the bottom row. */
    private static final Fixture DETOUR =
            routed("DDRRUU", "CAT IS YOU", "FLAG IS WIN", "WALL IS STOP", "cat . flag", ". wall .", ". . .");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "loose-plank",
                "draft-1",
                "draft-2",
                "draft-3",
                "draft-4",
                "draft-5",
                "draft-6",
                "draft-7",
                "draft-8",
                "draft-9",
                "draft-10"
            })
    void eachDraftHasAProvenRepair(String id) throws UnreadableException {
        Fixture draft = WorldFile.read(Inputs.shared("worlds/" + (id.startsWith("draft") ? "drafts" : id) + ".json"))
                .world()
                .fixture(id)
                .orElseThrow();
        List<Repair> found = untilProven(draft);
        for (Repair repair : found.stream().filter(Repair::proven).toList()) {
            Fixture fixed = repair.edit().applyTo(draft);
            assertThat(Drafts.verifies(fixed)).isTrue();
            assertThat(SOLVER.audit(fixed).hasShortcut()).isFalse();
            assertThat(PlainAudit.of(fixed, 2_000).findsNothing()).isTrue();
        }
        assertThat(found.get(0).proven()).isTrue();
    }

    @Test
    void theSmallestChangeComesFirstAndTheOthersDifferFromIt() {
        Repairs repairs = repair(DETOUR);
        assertThat(repairs.shortcuts()).first().isEqualTo(new Shortcut(Route.parse("RR"), null));
        assertThat(repairs.found()).allMatch(Repair::proven);
        assertThat(edits(repairs)).first().isEqualTo("add WALL at 1,3");
        assertThat(edits(repairs)).filteredOn(edit -> edit.startsWith("add")).hasSize(1);
        assertThat(repairs.limit()).isEmpty();
    }

    @Test
    void aRepairKeepsIdsAndOrderAndDerivesTheRouteAgain() {
        Fixture fixed = repair(DETOUR).found().get(0).edit().applyTo(DETOUR);
        assertThat(fixed.level().things())
                .startsWith(DETOUR.level().things().toArray(Thing[]::new))
                .endsWith(new Thing("wall-2", Thing.Kind.OBJECT, "WALL", new Cell(1, 3)));
        assertThat(fixed.expected().steps()).isEqualTo(6);
        assertThat(fixed.expected().observations()).hasSize(1);
    }

    @Test
    void twoGapsTakeAPair() {
        Fixture draft = routed(
                "DDDDDRRUUUUU",
                "CAT IS YOU",
                "FLAG IS WIN",
                "WALL IS STOP",
                "cat . flag",
                ". wall .",
                ". wall .",
                ". . .",
                ". wall .",
                ". . .");
        Repairs repairs = repair(draft);
        assertThat(edits(repairs)).first().isEqualTo("add WALL at 1,6, and add WALL at 1,3");
        assertThat(repairs.tried().pairs()).isPositive();
        for (Repair repair : repairs.found()) {
            PlainAudit plain = PlainAudit.of(repair.edit().applyTo(draft), 2_000);
            assertThat(repair.proven() && plain.complete() && plain.findsNothing())
                    .as("%s", repair)
                    .isTrue();
        }
    }

    @Test
    void neitherThreadsNorTheOrderOfTheFileChangeTheAnswer() throws UnreadableException {
        Fixture draft = WorldFile.read(Inputs.shared("worlds/drafts.json"))
                .world()
                .fixture("draft-2")
                .orElseThrow();
        List<Thing> shuffled = new ArrayList<>(draft.level().things());
        Collections.shuffle(shuffled, new Random(1));
        Repairs alone = new Trials(draft, SOLVER.withThreads(1)).repair(soFar -> {});
        Repairs together = new Trials(draft.withLevel(draft.level().withThings(shuffled)), SOLVER.withThreads(3))
                .repair(soFar -> {});
        assertThat(together.found()).isNotEmpty().isEqualTo(alone.found());
        assertThat(together.tried()).isEqualTo(alone.tried());
    }

    @Test
    void aSecondSolutionThatIsMeantStaysOpen() {
        Fixture draft = DETOUR.withIntent(
                Intent.NONE.withOtherRoutes(List.of(new OtherRoute("short", "RR", "won", Extras.NONE))));
        Repairs repairs = repair(draft);
        assertThat(repairs.need()).isEqualTo(Repairs.Need.REPAIR);
        assertThat(repairs.found()).isEmpty();
        assertThat(repairs.tried().singles()).isPositive();
        assertThat(repairs.limit()).isEmpty();
    }

    @Test
    void aSearchThatIsCutShortProvesNothingAndComesLast() {
        Fixture draft = routed(
                "DDDDRRRRUUUU",
                "CAT IS YOU . . . .",
                "FLAG IS WIN ROCK IS PUSH .",
                "WALL IS STOP . . . .",
                "cat . . . flag . .",
                ". wall wall wall . rock .",
                ". wall wall wall . rock .",
                ". wall wall wall . . .",
                ". . . . . . .");
        Repairs repairs = new Trials(draft, SOLVER.withMaxStates(2))
                .knowing(List.of(Route.parse("RRRR")))
                .repair(soFar -> {});
        assertThat(repairs.found())
                .extracting(Repair::proven)
                .as("walls alone prove some")
                .containsExactly(true, true, true, false);
        assertThat(repair(draft).found()).allMatch(Repair::proven);
    }

    @Test
    void aLevelWithNoShortcutOrNoRouteGetsNoEdit() {
        assertThat(repair(Recording.keep(DETOUR, Route.parse("RR"))).need()).isEqualTo(Repairs.Need.NONE);
        assertThat(repair(Fixture.of(DETOUR.level())).need()).isEqualTo(Repairs.Need.NONE);
        Repairs refuted =
                repair(Fixture.of(DETOUR.level()).withIntent(Intent.NONE.withClaims(List.of(Claim.of("sunk")))));
        assertThat(refuted.need()).isEqualTo(Repairs.Need.ROUTE);
        assertThat(refuted.found()).isEmpty();
    }

    @Test
    void anInterruptEndsIt() {
        Trials trials = new Trials(DETOUR, SOLVER);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> trials.repair(soFar -> {})).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    static Fixture routed(String route, String... rows) {
        return Recording.keep(Fixture.of(Boards.level(rows)), Route.parse(route));
    }

    private static Repairs repair(Fixture fixture) {
        return new Trials(fixture, SOLVER).repair(soFar -> {});
    }

    /** Ends the search at its first proof, as Cancel would. */
    private static List<Repair> untilProven(Fixture draft) {
        List<Repair> found = new ArrayList<>();
        assertThatThrownBy(() -> new Trials(draft, SOLVER).repair(soFar -> {
                    if (soFar.found().stream().anyMatch(Repair::proven)) {
                        found.addAll(soFar.found());
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        return found;
    }

    private static List<String> edits(Repairs repairs) {
        return repairs.found().stream().map(repair -> repair.edit().toString()).toList();
    }
}
