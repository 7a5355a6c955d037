package dev.miau.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.ClaimResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every world that comes with the editor must be. */
class SampleWorldsTest {
    /** The levels whose very point is a warning. */
    private static final Map<String, List<Problem.Kind>> WARNINGS = Map.of(
            "jump-the-queue", List.of(Problem.Kind.ROUTE_MEETS_COMPETING_TRANSFORMS),
            "first-come", List.of(Problem.Kind.ROUTE_MEETS_COMPETING_TRANSFORMS),
            "all-at-once", List.of(Problem.Kind.ROUTE_MEETS_LONE_DEFEAT));

    /** The levels whose exercises send the author to find a second way to win. */
    private static final Map<String, List<String>> LONGER_WAYS =
            Map.of("ballast", List.of("MIAU by LOG"), "special-delivery", List.of("MIAU by ROCK"));

    static List<Path> worlds() {
        return Sample.files();
    }

    static List<Sample> levels() {
        return Sample.all();
    }

    static List<Sample> winnable() {
        return Sample.all().stream().filter(Sample::routeWins).toList();
    }

    @Test
    void atLeast24LevelsAreWinnable() {
        assertThat(winnable()).hasSizeGreaterThanOrEqualTo(24);
    }

    @Test
    void idsAreKebabCaseAndUniqueAcrossWorlds() {
        assertThat(levels())
                .extracting(Sample::id)
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("[a-z]+(-[a-z]+)*"));
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void verifiesWithOnlyTheIntendedWarningsAccepted(Path file) {
        World world = Sample.world(file);
        Checker checker = new Checker(world);
        assertThat(world.fixtures()).isNotEmpty();
        for (Fixture fixture : world.fixtures()) {
            Verdict verdict = checker.verify(fixture);
            assertThat(verdict.problems()).as(fixture.id()).isEmpty();
            assertThat(verdict.accepted())
                    .as(fixture.id())
                    .extracting(Problem::kind)
                    .isEqualTo(WARNINGS.getOrDefault(fixture.id(), List.of()));
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void isInTheStandardLayout(Path file) throws Exception {
        assertThat(file).hasBinaryContent(WorldFile.format(Sample.world(file)));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void isExplainedAndRecorded(Sample sample) {
        Fixture fixture = sample.fixture();
        assertThat(fixture.title()).isNotBlank().isEqualTo(fixture.level().title());
        assertThat(fixture.prose().notes()).isNotBlank();
        assertThat(fixture.prose().exercises()).hasSizeGreaterThanOrEqualTo(2).noneMatch(String::isBlank);
        assertThat(fixture.expected().steps()).isNotNull();
        assertThat(fixture.expected().observations()).isNotNull();
    }

    @ParameterizedTest
    @MethodSource("winnable")
    void hasTheSolversOwnRoute(Sample sample) {
        assertThat(sample.shortest()).contains(sample.route());
    }

    @ParameterizedTest
    @MethodSource("winnable")
    void statesItsIdeaInClaims(Sample sample) {
        assertThat(sample.fixture().intent().claims())
                .hasSizeBetween(1, 3)
                .allSatisfy(claim -> assertThat(claim.note()).isNotBlank());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void hasACompleteAuditWithNoShortcutAndEveryClaimProven(Sample sample) {
        Audit audit = Sample.SOLVER.audit(sample.fixture());
        assertThat(audit.limit()).isEmpty();
        assertThat(audit.hasShortcut()).isFalse();
        assertThat(audit.claims())
                .hasSameSizeAs(sample.fixture().intent().claims())
                .extracting(ClaimResult::answer)
                .allMatch(ClaimResult.Answer.HOLDS::equals);
    }

    @ParameterizedTest
    @MethodSource("winnable")
    void hasNoUnintendedWayToWin(Sample sample) {
        // The claims have a test of their own, and need not be proven twice.
        Audit audit = Sample.SOLVER.auditWithWays(sample.fixture().withIntent(Intent.NONE));
        assertThat(audit.limit()).isEmpty();
        List<Audit.Way> ways = audit.ways().orElseThrow();
        assertThat(ways.get(0).route()).hasToString(sample.route());
        assertThat(ways.subList(1, ways.size()))
                .allMatch(way -> way.route().length() > sample.route().length())
                .extracting(way -> way.you() + " by " + way.win())
                .isEqualTo(LONGER_WAYS.getOrDefault(sample.id(), List.of()));
        assertThat(sample.fixture().intent().otherRoutes())
                .filteredOn(other -> other.expect().equals("won"))
                .extracting(OtherRoute::route)
                .isEqualTo(
                        ways.stream().skip(1).map(way -> way.route().toString()).toList());
    }
}
