package dev.miau.engine.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.file.TextBoard;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.solve.Solver;
import dev.miau.engine.testing.Boards;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RolesTest {
    private static final Solver SOLVER =
            new Solver().withTimeout(Duration.ofDays(1)).withMaxStates(20_000);

    @Test
    void eachWordOfAStackIsJudgedAlone() {
        Map<String, Role> roles = roles(RepairTest.routed(
                "DRRU", "CAT IS YOU", "FLAG+KEY IS WIN", "WALL IS STOP", "cat wall flag", "tree . ."));
        assertThat(roles.get("word-flag-1"))
                .isEqualTo(new Role(Role.Kind.NEEDED, "the route does not win", null, false, false));
        assertThat(roles.get("word-key-1")).isEqualTo(new Role(Role.Kind.IDLE, "", null, false, false));
        assertThat(roles.get("wall-1"))
                .isEqualTo(new Role(Role.Kind.GUARD, "", new Shortcut(Route.parse("RR"), null), false, false));
        assertThat(roles.get("tree-1")).isEqualTo(new Role(Role.Kind.IDLE, "", null, true, false));
    }

    @Test
    void aThingThatTheRouteNeedsToKeepARefutedClaimIsNeeded() {
        Fixture fixture = RepairTest.routed(
                        "RR", "CAT IS YOU", "FLAG IS WIN", "ROCK IS PUSH", "cat rock flag .", ". . . .")
                .withIntent(Intent.NONE.withClaims(List.of(Claim.of("moved").with(Claim.Field.NOUN, "ROCK"))));
        assertThat(roles(fixture).get("word-push-1").kind()).isEqualTo(Role.Kind.NEEDED);
    }

    @Test
    void besideAShortcutAThingIsIdleOnlyForNowAndStays() {
        Fixture fixture = RepairTest.routed(
                "DRRU", "CAT IS YOU .", "FLAG IS WIN .", "WALL IS STOP .", "flag cat wall flag", "tree . . .");
        Map<String, Role> roles = roles(fixture);
        assertThat(roles.get("wall-1")).isEqualTo(new Role(Role.Kind.IDLE, "", null, false, true));
        Simplification simpler = new Trials(fixture, SOLVER).simplify(named(fixture, "wall-1", "flag-1", "tree-1"));
        assertThat(simpler.edit()).hasToString("remove TREE at 0,4");
        assertThat(simpler.besideShortcut()).isTrue();
    }

    @Test
    void twoWallsThatAreIdleThroughEachOtherDoNotBothGo() {
        Fixture fixture = RepairTest.routed(
                "DRRRU", "CAT IS YOU .", "FLAG IS WIN wall", "WALL IS STOP wall", "cat wall wall flag", ". . . .");
        Map<String, Role> roles = roles(fixture);
        assertThat(List.of("wall-3", "wall-4")).allMatch(id -> roles.get(id).kind() == Role.Kind.IDLE);
        Simplification simpler = new Trials(fixture, SOLVER).simplify(named(fixture, "wall-3", "wall-4"));
        assertThat(simpler.edit()).hasToString("remove WALL at 1,3");
        assertThat(simpler.complete()).isTrue();
    }

    @Test
    void marginsGoUnlessSomethingThatStaysIsInThem() {
        Fixture fixture = RepairTest.routed(
                "RR", "CAT IS YOU . .", "FLAG IS WIN . .", "cat . flag . .", ". . . . .", "tree . . . .");
        Trials trials = new Trials(fixture, SOLVER);
        assertThat(trials.simplify(List.of()).edit()).hasToString("trim column 4, and trim column 3");
        assertThat(TextBoard.format(trials.simplify(named(fixture, "tree-1"))
                        .edit()
                        .applyTo(fixture)
                        .level()))
                .isEqualTo(TextBoard.format(Boards.level("CAT IS YOU", "FLAG IS WIN", "cat . flag")));
    }

    @Test
    void whatNoGameCanTouchIsIdleWithNoSearch() {
        Fixture fixture = RepairTest.routed(
                "DRRU",
                "CAT IS YOU wall . .",
                "FLAG IS WIN wall key .",
                "WALL IS STOP wall . KEY",
                "cat wall flag wall . .",
                ". tree . wall . .");
        Irrelevance irrelevance = new Irrelevance(fixture);
        assertThat(fixture.level().things().stream()
                        .filter(thing -> irrelevance.isProven(new Edit(List.of(new Step.Remove(thing)))))
                        .map(Thing::id))
                .contains("key-1", "tree-1")
                .doesNotContain("wall-4", "flag-1", "cat-1", "word-stop-1");
    }

    private static List<Thing> named(Fixture fixture, String... ids) {
        return fixture.level().things().stream()
                .filter(thing -> List.of(ids).contains(thing.id()))
                .toList();
    }

    private static Map<String, Role> roles(Fixture fixture) {
        return new Trials(fixture, SOLVER)
                .roles(soFar -> {}).entrySet().stream()
                        .collect(Collectors.toMap(it -> it.getKey().id(), Map.Entry::getValue));
    }
}
