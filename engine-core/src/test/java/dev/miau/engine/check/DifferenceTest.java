package dev.miau.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Outcome;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Comparing what a fixture says with what happens, turn by turn. */
class DifferenceTest {
    private static final Extras MORE = new Extras() {};

    @Test
    void observationsAreComparedAsSetsAndWithoutExtras() {
        assertThat(Difference.ofObservations(
                        List.of(movers(2, MORE, "b", "a", "b"), movers(1, MORE, "a")),
                        List.of(movers(1, Extras.NONE, "a"), movers(2, Extras.NONE, "a", "b"))))
                .isEmpty();
    }

    @Test
    void eachTurnThatDiffersIsToldInOrder() {
        Observation busy = new Observation(
                10,
                List.of(new Observation.Crumble("s", "SAND", null, Extras.NONE)),
                true,
                List.of(new Observation.Handover("h", List.of("b", "a"), List.of("c"), Extras.NONE)),
                List.of(),
                Extras.NONE);
        assertThat(Difference.ofObservations(
                        List.of(busy, movers(3, MORE), movers(2, MORE, "a"), movers(2, MORE, "b")),
                        List.of(movers(1, MORE, "a"), movers(2, MORE, "a"))))
                .map(Difference::toString)
                .containsExactly(
                        "turn 1: expected nothing; actual FRAIL mover a",
                        "turn 2: expected FRAIL mover a and again FRAIL mover b; actual FRAIL mover a",
                        "turn 3: expected an empty entry; actual nothing",
                        "turn 10: expected crumbled s SAND → nothing, handover h (a + b → c), won; actual nothing");
    }

    @Test
    void eventsAreComparedInOrderAndWithoutExtras() {
        assertThat(Difference.ofEvents(sunk(MORE, "a", "b"), sunk(Extras.NONE, "a", "b")))
                .isEmpty();
        assertThat(Difference.ofEvents(sunk(MORE, "b", "a"), sunk(MORE, "a", "b")))
                .containsExactly(new Difference(1, "sunk b, sunk a", "sunk a, sunk b"));
    }

    private static Observation movers(int turn, Extras extras, String... ids) {
        return new Observation(turn, List.of(), false, List.of(), List.of(ids), extras);
    }

    private static List<Outcome.TurnEvents> sunk(Extras extras, String... ids) {
        return List.of(new Outcome.TurnEvents(
                1,
                Stream.of(ids)
                        .map(id -> new Outcome.Entry("sunk", id, null, null, List.of(), List.of(), extras))
                        .toList(),
                extras));
    }
}
