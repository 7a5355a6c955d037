package dev.miau.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.check.Problem.Kind;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.World;
import dev.miau.engine.testing.Boards;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Problems that show when the route is played. */
class RouteCheckTest {
    private static final Level LEVEL =
            Boards.frail(Map.of("SAND", "MUD"), "CAT IS YOU", "SAND IS FRAIL", "FLAG IS WIN", "cat sand flag");
    private static final List<String> RULES = List.of("CAT IS YOU", "SAND IS FRAIL", "FLAG IS WIN");

    @Test
    void aRecordedWinHolds() {
        Verdict verdict =
                verify(Recording.pin(Fixture.of(LEVEL), Route.parse("RR")).expected());
        assertThat(verdict.problems()).isEmpty();
        assertThat(verdict.ok()).isTrue();
    }

    @Test
    void whatIsLeftOutIsNotChecked() {
        assertThat(verify(new Expected("RR", null, null, null)).problems()).isEmpty();
        assertThat(verify(pinned(null, null, null, null)).problems()).isEmpty();
    }

    @Test
    void aDraftOnlyWarns() {
        Verdict verdict = verify(new Expected(null, 7, List.of(), null));
        assertThat(verdict.ok()).isTrue();
        assertThat(verdict.problems()).map(Problem::kind).containsExactly(Kind.NO_ROUTE);
    }

    @Test
    void aRejectedMoveFailsEvenIfTheRouteWinsOrIsPinned() {
        String message = "move 2 (D) is rejected: the edge of the grid is in the way";
        assertFails(new Expected("RDR", null, null, null), Kind.REJECTED_MOVE, 2, message);
        assertFails(Recording.pin(Fixture.of(LEVEL), Route.parse("RD")).expected(), Kind.REJECTED_MOVE, 2, message);
    }

    @Test
    void theWinMustComeOnTheLastMove() {
        assertFails(new Expected("RRL", null, null, null), Kind.REJECTED_MOVE, 3, "the game is already won");
        assertFails(new Expected("R", null, null, null), Kind.NO_WIN, 1, "expected won, actual playing");
        assertFails(new Expected("", null, null, null), Kind.NO_WIN, 0, "does not win");
    }

    @Test
    void aPinnedRouteNeedNotWin() {
        assertThat(verify(Recording.pin(Fixture.of(LEVEL), Route.parse("R")).expected())
                        .problems())
                .isEmpty();
    }

    @Test
    void stepsThatDiffer() {
        assertFails(
                new Expected("RR", 3, null, null), Kind.STEPS_DIFFER, -1, "expected 3, but the route's length is 2");
        assertThat(verify(new Expected("RL".repeat(100) + "RR", 202, null, null))
                        .problems())
                .isEmpty();
    }

    @Test
    void observationsThatDiffer() {
        assertFails(
                new Expected("RR", 2, List.of(), null),
                Kind.OBSERVATIONS_DIFFER,
                2,
                "turn 2: expected nothing; actual crumbled sand-1 SAND → MUD, won");
    }

    @Test
    void eachPartOfAnOutcomeThatDiffers() {
        assertDiffers(pinned(Status.LOST, null, null, null), "status differs: expected lost, actual won");
        assertDiffers(
                pinned(null, RULES.subList(0, 2), null, null), "rule 3: expected no more rules, actual FLAG IS WIN");
        assertDiffers(
                pinned(null, List.of(RULES.get(0), RULES.get(2), RULES.get(1)), null, null),
                "rule 2: expected FLAG IS WIN, actual SAND IS FRAIL");
        assertDiffers(pinned(null, null, Map.of(), null), "sand-1: expected unchanged, actual MUD");
        assertDiffers(
                pinned(null, null, Collections.singletonMap("sand-1", null), null),
                "sand-1: expected removed, actual MUD");
        assertDiffers(
                pinned(null, null, null, List.of()), "expected nothing; actual crumbled sand-1 SAND → MUD, won cat-1");
    }

    @Test
    void errorsComeBeforeWarnings() {
        Fixture fixture = Boards.routed(Boards.level("CAT IS YOU MOVE cat ."), "R");
        Verdict verdict = new Checker(World.of(List.of(fixture))).verify(fixture);
        assertThat(verdict.problems()).map(Problem::kind).containsExactly(Kind.NO_WIN, Kind.LOOKS_LIKE_PROPERTY);
    }

    private static Expected pinned(
            Status status, List<String> rules, Map<String, String> nouns, List<Outcome.TurnEvents> events) {
        return new Expected("RR", null, null, new Outcome(status, rules, nouns, events, Extras.NONE));
    }

    private static void assertDiffers(Expected expected, String message) {
        assertFails(expected, Kind.OUTCOME_DIFFERS, 2, message);
    }

    private static void assertFails(Expected expected, Kind kind, int turn, String message) {
        Verdict verdict = verify(expected);
        assertThat(verdict.problems()).map(Problem::kind).containsExactly(kind);
        assertThat(verdict.problems().get(0).message()).contains(message);
        assertThat(verdict.problems().get(0).turn().orElse(-1)).isEqualTo(turn);
        assertThat(verdict.ok()).isFalse();
        assertThat(verdict.whyUnplayable()).isEmpty();
    }

    private static Verdict verify(Expected expected) {
        Fixture fixture = Fixture.of(LEVEL).withExpected(expected);
        return new Checker(World.of(List.of(fixture))).verify(fixture);
    }
}
