package dev.miau.engine.check;

import static dev.miau.engine.testing.Boards.frail;
import static dev.miau.engine.testing.Boards.level;
import static dev.miau.engine.testing.Boards.plus;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.check.Problem.Kind;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.play.Replay;
import dev.miau.engine.testing.Boards;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Problems that show without playing, each beside a near miss that must stay quiet. */
class InspectionTest {
    private static final String YOU = "CAT IS YOU cat";
    private static final Map<String, String> NONE = Map.of();

    @Test
    void anIdTwice() {
        assertFires(
                plus(level(YOU), object("cat-1", "CAT", 0, 0)),
                Kind.DUPLICATE_ID,
                "the id cat-1 is used twice: at 3,0 and at 0,0");
        assertQuiet(plus(level(YOU), object("CAT-1", "CAT", 0, 0)));
    }

    @Test
    void aLevelIdTwiceSparesTheOtherLevels() {
        Fixture a = Boards.routed(level(YOU), "R");
        Checker checker = new Checker(World.of(List.of(a, a.withId("b"), a)));
        assertThat(checker.inspect(a).whyUnplayable().map(Problem::kind)).contains(Kind.DUPLICATE_LEVEL_ID);
        assertThat(checker.inspect(a.withId("b")).problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"-1,0", "4,0", "0,-1", "0,1", "2147483647,-2147483648"})
    void aThingOffTheGrid(int x, int y) {
        Thing far = object("far", "CAT", x, y);
        Problem problem =
                assertFires(plus(level(YOU), far), Kind.OFF_GRID, "far at " + x + "," + y + " is off the 4 × 1 grid");
        assertThat(problem.thing()).contains(far);
        assertThat(problem.cell()).contains(far.cell());
        assertThat(problem.turn()).isEmpty();
    }

    @Test
    void aBadName() {
        assertFires(level(YOU, "you"), Kind.BAD_NAME, "you-1 at 0,1: YOU is a property");
        assertFires(level(YOU, "and"), Kind.BAD_NAME, "AND is an operator");
        assertFires(plus(level(YOU), object("t", "A B", 0, 0)), Kind.BAD_NAME, "\"A B\" is no name");
        assertFires(plus(level(YOU), new Thing("t", Thing.Kind.WORD, "", new Cell(3, 0))), Kind.BAD_NAME, "is no name");
        assertFires(frail(Map.of("CAT", "WIN"), YOU, "FRAIL"), Kind.BAD_NAME, "leaves CAT → WIN: WIN is a property");
        assertQuiet(level(YOU, "@猫 a_b-2 बिल्ली"));
    }

    @Test
    void aBadRouteLetter() {
        assertFires(Boards.routed(level(YOU), "RRx"), Kind.BAD_ROUTE_LETTER, "move 3 is \"x\"");
        assertThat(problems(Boards.routed(level(YOU), "ud LR"))).isEmpty();
    }

    @Test
    void aBadMechanic() {
        Mechanic frail = new Mechanic.Frail(NONE);
        assertFires(
                level(YOU).withMechanics(List.of(new Mechanic.Unknown("ice", Extras.NONE))),
                Kind.BAD_MECHANIC,
                "unknown mechanic: ice");
        assertFires(level(YOU).withMechanics(List.of(frail, frail, frail)), Kind.BAD_MECHANIC, "declared twice");
        assertQuiet(frail(NONE, YOU));
    }

    @Test
    void sinkSharingItsCell() {
        assertFires(
                level(YOU, "BOG IS SINK KEY+bog+rock"),
                Kind.SINK_AT_START,
                "bog-1 is SINK and shares 3,1 with word-key-1");
        assertThat(problems(Boards.routed(level(YOU, "BOG IS SINK bog+bog"), "R")))
                .satisfiesExactly(
                        sink -> assertThat(sink.message()).contains("is SINK", "with bog-2"),
                        doubled -> assertThat(doubled.kind()).isEqualTo(Kind.DOUBLED_THING));
        assertQuiet(level(YOU, "BOG+KEY IS SINK bog rock+box"));
    }

    @Test
    void aThingTwiceInOneCell() {
        assertFires(
                level(YOU, "rock+rock rock+box+rock"), Kind.DOUBLED_THING, "ROCK is doubled at 0,1 and 1 more cell");
        assertFires(level(YOU, "KEY+KEY"), Kind.DOUBLED_THING, "the word KEY is doubled at 0,1");
        assertQuiet(level(YOU, "ROCK+rock rock"));
    }

    @Test
    void aDraft() {
        assertFires(Fixture.of(level(YOU)), Kind.NO_ROUTE, "draft");
    }

    @Test
    void noYou() {
        assertFires(level("CAT IS YOU rock"), Kind.NO_YOU, "no object is YOU");
        assertFires(level("CAT IS cat YOU"), Kind.NO_YOU, "no object is YOU");
    }

    @Test
    void frailWrittenButNotDeclared() {
        assertFires(level(YOU, "FRAIL FRAIL"), Kind.FRAIL_NOT_DECLARED, "FRAIL is written at 0,1");
        assertQuiet(frail(NONE, YOU, "FRAIL FRAIL"));
    }

    @Test
    void aNounThatLooksLikeAProperty() {
        assertFires(level(YOU, "MOVE MOVE"), Kind.LOOKS_LIKE_PROPERTY, "MOVE at 0,1");
        assertQuiet(level(YOU, "MOVER"));
    }

    @Test
    void transformsThatCompete() {
        Problem problem = assertFires(
                level(YOU, "ROCK IS KEY", "ROCK IS FLAG"),
                Kind.COMPETING_TRANSFORMS,
                "ROCK IS KEY comes first in reading order, so ROCK IS FLAG does nothing");
        assertThat(problem.cell()).contains(new Cell(0, 2));
        assertQuiet(level(YOU, "ROCK IS KEY AND PUSH", "ROCK IS KEY", "KEY IS FLAG"));
        assertQuiet(level(YOU, "ROCK IS KEY AND ROCK"));
    }

    @Test
    void idsThatDiffer() {
        Fixture fixture = Boards.routed(level(YOU), "R");
        assertFires(
                fixture.withId("b").withLevel(level(YOU)),
                Kind.ID_MISMATCH,
                "the fixture's id is b, but its level's is a");
        assertThat(problems(fixture.withId("b"))).isEmpty();
    }

    @Test
    void aFrailNounThatCannotCrumble() {
        assertFires(frail(NONE, YOU, "SAND IS FRAIL"), Kind.NEVER_CRUMBLES, "there is no SAND object");
        for (String property : List.of("PUSH", "STOP", "SINK")) {
            assertFires(
                    frail(NONE, YOU, "SAND IS FRAIL+" + property + " sand"),
                    Kind.NEVER_CRUMBLES,
                    "while SAND IS " + property);
        }
        assertQuiet(frail(NONE, YOU, "SAND IS FRAIL sand"));
        assertQuiet(frail(NONE, YOU, "SAND IS FRAIL+STOP cat+sand"));
        assertQuiet(frail(NONE, YOU, "SAND IS FRAIL", "ROCK IS SAND rock"));
        assertQuiet(frail(Map.of("SAND", "SHOAL"), YOU, "SAND+SHOAL IS FRAIL sand"));
    }

    @Test
    void aPushableFrailNounMayCrumbleUnderASecondYou() {
        Level level = frail(NONE, "CAT IS YOU", "SAND IS FRAIL+PUSH", "cat sand cat", ".");
        assertThat(Replay.of(level, Route.parse("RD")).outcome().nouns()).containsKey("sand-1");
        assertQuiet(level);
    }

    @Test
    void leavesThatCannotApply() {
        Map<String, String> leaves = Map.of("SAND", "WATER");
        assertFires(frail(leaves, YOU, "SAND sand"), Kind.UNUSED_LEAVES, "there is no FRAIL word");
        assertFires(frail(leaves, YOU, "FRAIL sand"), Kind.UNUSED_LEAVES, "there is no SAND word");
        assertFires(frail(leaves, YOU, "FRAIL SAND"), Kind.UNUSED_LEAVES, "there is no SAND object");
        assertQuiet(frail(leaves, YOU, "FRAIL SAND sand"));
    }

    @Test
    void aWordOffTheGridDoesNotHideItsTwinOnIt() {
        Level level =
                frail(Map.of("SAND", "WATER"), YOU + " SAND", "FRAIL SAND sand").withSize(4, 2);
        assertFires(level, Kind.OFF_GRID, "word-sand-1");
    }

    private static Thing object(String id, String noun, int x, int y) {
        return new Thing(id, Thing.Kind.OBJECT, noun, new Cell(x, y));
    }

    private static void assertQuiet(Level level) {
        assertThat(problems(Boards.routed(level, "R"))).isEmpty();
    }

    private static Problem assertFires(Level level, Kind kind, String message) {
        return assertFires(Boards.routed(level, "R"), kind, message);
    }

    private static Problem assertFires(Fixture fixture, Kind kind, String message) {
        List<Problem> problems = problems(fixture);
        assertThat(problems).map(Problem::kind).containsExactly(kind);
        Problem problem = problems.get(0);
        assertThat(problem.message()).contains(message);
        boolean unplayable = EnumSet.range(Kind.DUPLICATE_ID, Kind.BAD_MECHANIC).contains(kind);
        assertThat(problem.preventsPlay()).isEqualTo(unplayable);
        assertThat(problem.isError()).isEqualTo(unplayable || kind == Kind.SINK_AT_START);
        Verdict verdict = new Checker(World.of(List.of(fixture))).verify(fixture);
        assertThat(verdict.replay().isPresent()).isEqualTo(!unplayable && kind != Kind.NO_ROUTE);
        return problem;
    }

    private static List<Problem> problems(Fixture fixture) {
        return new Checker(World.of(List.of(fixture))).inspect(fixture).problems();
    }
}
