package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Worlds;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QuickFixTest {
    private static final Fixture WON = Worlds.won("a");

    @Test
    void aThingAtFaultIsMendedOrRemoved() {
        Thing twin = Boards.thing(Worlds.BEACH, "sand-1");
        assertThat(mended(plus(twin), "Give a new id").level().things())
                .endsWith(twin.withId("sand-2"))
                .contains(twin);
        Thing far = new Thing("key-1", Thing.Kind.OBJECT, "KEY", new Cell(9, -1));
        assertThat(mended(plus(far), "Move onto the grid").level().things()).endsWith(far.withCell(new Cell(2, 0)));
        assertThat(mended(plus(far), "Remove it")).isEqualTo(WON);
        Thing you = new Thing("you-1", Thing.Kind.OBJECT, "YOU", new Cell(2, 0));
        assertThat(Boards.thing(mended(plus(you), "Make it a word").level(), "you-1")
                        .isWord())
                .isTrue();
        assertThat(mended(plus(you.withName("A B")), "Remove it")).isEqualTo(WON);
    }

    @Test
    void aLevelsIdIsMended() {
        assertThat(mended(Scenes.of(WON, WON).showing(1), "Give a new id")).isEqualTo(Worlds.won("a-2"));
        assertThat(mended(Scenes.of(WON.withLevel(Worlds.won("b").level())), "Use the fixture's id"))
                .isEqualTo(WON);
    }

    @Test
    void mechanicsAndRoutesAreMended() {
        assertThat(mended(mechanics(List.of()), "Declare FRAIL").level().frail())
                .isPresent();
        Mechanic frail = Worlds.BEACH.mechanics().get(0);
        assertThat(mended(mechanics(List.of(new Mechanic.Unknown("wind", Extras.NONE), frail)), "Remove the mechanic"))
                .isEqualTo(WON);
        assertThat(mended(mechanics(List.of(frail, frail)), "Remove the mechanic"))
                .isEqualTo(WON);
        assertThat(mended(Scenes.of(Worlds.routed("a", "RX")), "Clear the route"))
                .isEqualTo(Worlds.draft("a"));
    }

    private static Snapshot plus(Thing thing) {
        return Scenes.of(WON)
                .withThings(Stream.concat(WON.level().things().stream(), Stream.of(thing))
                        .toList());
    }

    private static Snapshot mechanics(List<Mechanic> mechanics) {
        return Scenes.of(WON.withLevel(WON.level().withMechanics(mechanics)));
    }

    /** Applies the named fix of the first problem, which must then be gone. */
    private static Fixture mended(Snapshot scene, String name) {
        Problem problem = problems(scene).get(0);
        Snapshot after = QuickFix.of(problem).stream()
                .filter(fix -> fix.name().equals(name))
                .findFirst()
                .orElseThrow()
                .edit()
                .apply(scene);
        assertThat(problems(after)).map(Problem::kind).doesNotContain(problem.kind());
        return after.fixture();
    }

    private static List<Problem> problems(Snapshot scene) {
        return new Checker(scene.world()).inspect(scene.fixture()).problems();
    }
}
