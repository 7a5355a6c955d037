package dev.miau.editor.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.testing.Boards;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MergeTest {
    private static final Fixture BASE = Recording.keep(
            Fixture.of(Boards.frail(
                    "CAT IS YOU . . / SAND IS FRAIL . . / FLAG IS WIN . . / WALL IS STOP . . / cat sand flag . . / . . . . rock",
                    "SAND",
                    "MUD")),
            Route.parse("RR"));

    @Test
    void aColumnShiftsWhatTheOtherSidePlaced() {
        Fixture merged = Edits.merge(BASE, Edits.line(BASE, false, 0, 1), Edits.add(BASE, "WATER", 2, 5));
        assertThat(Boards.text(merged.level())).endsWith(". cat sand flag . . / . . . water . rock");
        assertThat(RouteResults.verify(merged).problems()).isEmpty();
    }

    @Test
    void aResizeAtBothEndsShiftsTooThoughTheSizeIsTheSame() {
        Fixture shifted = Edits.line(Edits.line(BASE, false, 4, -1), false, 0, 1);
        assertThat(Boards.text(
                        Edits.merge(BASE, shifted, Edits.add(BASE, "KEY", 0, 5)).level()))
                .endsWith(". key . . .");
    }

    @Test
    void twoThingsUnderOneIdAreBothKeptAndAClaimFollowsItsOwn() {
        Fixture theirs = Edits.add(BASE, "KEY", 1, 5)
                .withIntent(Intent.NONE.withClaims(
                        List.of(Claim.of("moved").with(Claim.Field.ID, "key-1").withBounds(null, 0))));
        Fixture merged = Edits.merge(BASE, Edits.add(BASE, "KEY", 0, 5), theirs);
        assertThat(Boards.thing(merged.level(), "key-1").cell()).isEqualTo(new Cell(0, 5));
        assertThat(Boards.thing(merged.level(), "key-2").cell()).isEqualTo(new Cell(1, 5));
        assertThat(merged.intent().claims().get(0).fields()).containsValue("key-2");
    }

    @Test
    void whatBothAddedInOneCellIsThereOnce() {
        Fixture merged =
                Edits.merge(BASE, Edits.add(BASE, "KEY", 1, 5), Edits.add(Edits.add(BASE, "KEY", 0, 5), "KEY", 1, 5));
        assertThat(Boards.text(merged.level())).endsWith("key key . . rock");
        assertThat(merged.level().things()).extracting(Thing::id).doesNotHaveDuplicates();
    }

    @Test
    void aThingMovedTwoWaysIsWhereOursHasIt() {
        Fixture merged = Edits.merge(BASE, Edits.move(BASE, "rock-1", 0, 5), Edits.move(BASE, "rock-1", 4, 0));
        Conflict conflict = only(merged);
        assertThat(conflict.about()).isEqualTo("ROCK (rock-1): ours moved it to 0,5, and theirs moved it to 4,0");
        assertThat(Boards.thing(merged.level(), "rock-1").cell()).isEqualTo(new Cell(0, 5));
        assertThat(RouteResults.verify(merged).problems())
                .extracting(Problem::kind)
                .containsExactly(Problem.Kind.MERGE_CONFLICT);
        assertThat(conflict.settle(merged, Side.THEIRS)).contains(Edits.move(BASE, "rock-1", 4, 0));
        assertThat(conflict.settle(merged, Side.OURS)).contains(Edits.move(BASE, "rock-1", 0, 5));
    }

    @Test
    void whatWasChangedSurvivesItsDeletion() {
        Fixture moved = Edits.move(BASE, "rock-1", 0, 5);
        Fixture merged = Edits.merge(BASE, Edits.remove(BASE, "rock-1"), moved);
        assertThat(merged.level()).isEqualTo(moved.level());
        assertThat(only(merged).settle(merged, Side.OURS)).contains(Edits.remove(BASE, "rock-1"));

        merged = Edits.merge(BASE, Edits.line(BASE, false, 3, -1), Edits.add(BASE, "KEY", 3, 0));
        assertThat(only(merged).about())
                .isEqualTo("KEY (key-1): ours deleted its column, and theirs added it next to 3,0");

        merged = WorldMerge.of(Edits.file(BASE), Edits.file(), Edits.file(moved))
                .world()
                .fixtures()
                .get(0);
        assertThat(only(merged).settle(merged, Side.OURS)).isEmpty();
        assertThat(only(merged).settle(merged, Side.THEIRS)).contains(moved);
    }

    @Test
    void sidesThatFailOnlyTogetherAreAConflict() {
        Fixture ours = Recording.keep(BASE, Route.parse("DRRU"));
        Fixture theirs = Edits.add(BASE, "WALL", 1, 5);
        Fixture merged = Edits.merge(BASE, ours, theirs);
        Conflict conflict = only(merged);
        assertThat(conflict.about()).contains("move 2 (R) is rejected");
        assertThat(merged.level()).isEqualTo(ours.level());
        assertThat(conflict.settle(merged, Side.OURS)).contains(ours);
        assertThat(conflict.settle(merged, Side.THEIRS)).contains(theirs);
        assertThat(conflict.takeBoth(merged)).isEqualTo(theirs.withExpected(ours.expected()));
    }

    @Test
    void theResultsOfTheRouteAreDerivedAgainButAPinKeepsItsEnding() {
        Fixture base = Recording.pin(BASE, Route.parse("RR"));
        Fixture ours = Recording.keep(base, Route.parse("RDRU"));
        Fixture theirs = Recording.keep(
                base.withLevel(base.level().withMechanics(List.of(new Mechanic.Frail(Map.of("SAND", "ICE"))))),
                Route.parse("RR"));
        assertThat(Edits.merge(base, ours, theirs)).isEqualTo(Recording.keep(theirs, Route.parse("RDRU")));

        Fixture away = Recording.keep(Edits.move(base, "flag-1", 3, 4), Route.parse("RR"));
        assertThat(only(Edits.merge(base, Recording.keep(base, Route.parse("RDRU")), away))
                        .about())
                .contains("turn 4: expected won");
    }

    @Test
    void unknownFieldsAreMergedAtAnyDepthWithTheirNumbersAsWritten() {
        Fixture base = Edits.typed(BASE, "\"id\": \"a\",", "\"meta\": {\"a\": 1.50, \"b\": 1},");
        Fixture ours = Edits.typed(
                Edits.typed(BASE, "\"id\": \"a\",", "\"meta\": {\"a\": 1.50, \"b\": 2e3},"),
                "\"id\": \"rock-1\",",
                "\"tint\": \"red\",");
        Fixture theirs = Edits.move(Edits.typed(base, "1.50,", "\"c\": null,"), "rock-1", 0, 5);
        Fixture merged = Edits.merge(base, ours, theirs);
        assertThat(merged.extras().unknownFields()).isEqualTo(Map.of("meta", "{\"a\":1.50,\"c\":null,\"b\":2e3}"));
        assertThat(Boards.thing(merged.level(), "rock-1"))
                .isEqualTo(Boards.thing(ours.level(), "rock-1").withCell(new Cell(0, 5)));
    }

    @Test
    void listsAreMergedEntryByEntry() {
        Claim won = Claim.of("won");
        Fixture base = stating(List.of(won), "U");
        Fixture merged = Edits.merge(
                base,
                stating(List.of(won, Claim.of("crumbled")), "U", "D"),
                stating(List.of(won.withBounds(1, 5)), "U", "L"));
        assertThat(merged).isEqualTo(stating(List.of(won.withBounds(1, 5), Claim.of("crumbled")), "U", "D", "L"));

        Fixture theirs = stating(List.of(won.withBounds(1, 3)), "U");
        merged = Edits.merge(base, stating(List.of(won.withBounds(1, 2)), "U"), theirs);
        assertThat(only(merged).about()).isEqualTo("intent.atMost: ours has 2, and theirs has 3");
        assertThat(only(merged).settle(merged, Side.THEIRS)).contains(theirs);
    }

    @Test
    void levelsAreMatchedByIdAndKeepTheirPlaces() {
        Fixture b = BASE.withId("b");
        Fixture c = BASE.withId("c");
        WorldMerge merge = WorldMerge.of(
                Edits.file(BASE, b, c),
                Edits.file(BASE, BASE.withId("new"), b, c),
                Edits.file(c, BASE, Edits.notes(BASE.withId("new"), "theirs")));
        assertThat(merge.world().fixtures()).extracting(Fixture::id).containsExactly("c", "a", "new", "new-2");
        assertThat(merge.conflicts()).isZero();
    }

    @Test
    void thingsWithNoIdsAreMatchedByTheirCells() throws UnreadableException {
        WorldMerge merge = WorldMerge.of(walls(0, 1, 2), walls(1, 2), walls(0, 1));
        assertThat(Boards.text(merge.world().fixtures().get(0).level())).isEqualTo(". wall .");
        assertThat(LevelPair.differing(walls(0, 1, 2), walls(1, 2))
                        .get(0)
                        .diff()
                        .orElseThrow()
                        .changes())
                .extracting(Change::text)
                .containsExactly("WALL removed from 0,0");
    }

    @Test
    void aFieldOfTheSameNameInAnotherShapeIsTheAuthors() {
        Fixture base = Edits.typed(BASE, "\"id\": \"a\",", "\"mergeConflicts\": [{\"ask\": \"Zoë\"}],");
        assertThat(RouteResults.verify(Edits.merge(base, Edits.notes(base, "x"), base.withTitle("y")))
                        .problems())
                .isEmpty();
        assertThatThrownBy(() -> Edits.merge(base, Edits.notes(base, "x"), Edits.notes(base, "y")))
                .hasMessageContaining("Rename that field first");
    }

    /** The sample is a release's own output, with one conflict of each kind, and never changes. */
    @Test
    void storedConflictsOpenWholeAndCanBeSettledEitherWay() throws Exception {
        Path sample = Path.of("src", "test", "resources", "formats", "conflicts-1.json");
        World world = WorldFile.read(sample).world();
        assertThat(WorldFile.format(world)).isEqualTo(Files.readAllBytes(sample));
        assertThat(world.fixtures())
                .map(fixture -> only(fixture)
                        .settle(fixture, Side.THEIRS)
                        .map(it -> it.title() + " " + Boards.text(it.level()))
                        .orElse("deleted"))
                .containsExactly(
                        "null CAT IS YOU / cat . . / . . rock",
                        "Theirs CAT IS YOU / cat . rock / . . .",
                        "deleted",
                        "null CAT IS YOU / cat . flag / . wall . / FLAG IS WIN / WALL IS STOP");
        assertThat(world.fixtures())
                .allSatisfy(fixture -> assertThat(RouteResults.verify(
                                        only(fixture).settle(fixture, Side.OURS).orElseThrow())
                                .problems())
                        .noneMatch(Problem::isError));
    }

    private static WorldFile walls(int... xs) throws UnreadableException {
        String things = IntStream.of(xs)
                .mapToObj(x -> "{\"kind\": \"object\", \"noun\": \"WALL\", \"y\": 0, \"x\": " + x + "}")
                .collect(Collectors.joining(","));
        return WorldFile.parse(
                ("{\"width\": 3, \"height\": 1, \"objects\": [" + things + "]}").getBytes(StandardCharsets.UTF_8),
                "w.json");
    }

    private static Fixture stating(List<Claim> claims, String... routes) {
        return BASE.withIntent(Intent.NONE
                .withClaims(claims)
                .withOtherRoutes(Stream.of(routes)
                        .map(route -> new OtherRoute(
                                route.equals("U") ? "up" : "the old shortcut", route, "notWon", Extras.NONE))
                        .toList()));
    }

    private static Conflict only(Fixture merged) {
        assertThat(Conflict.of(merged)).hasSize(1);
        return Conflict.of(merged).get(0);
    }
}
