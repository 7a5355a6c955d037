package dev.miau.engine.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Observation;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.testing.Boards;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Storing a route in a fixture. */
class RecordingTest {
    private static final Fixture DRAFT = Fixture.of(Boards.level("CAT IS YOU", "FLAG IS WIN", "cat . flag"))
            .withProse(new Prose(null, "notes", null));

    @Test
    void keepingDerivesStepsAndObservationsAndPinsNothing() {
        Observation win = new Observation(2, List.of(), true, List.of(), List.of(), Extras.NONE);
        assertThat(Recording.keep(DRAFT, Route.parse("r r")))
                .isEqualTo(DRAFT.withExpected(new Expected("RR", 2, List.of(win), null)));
    }

    @Test
    void keepingDerivesAPinnedOutcomeAfresh() {
        Fixture pinned = Recording.pin(DRAFT, Route.parse("R"));
        assertThat(pinned.expected().outcome())
                .isEqualTo(new Outcome(
                        Status.PLAYING, List.of("CAT IS YOU", "FLAG IS WIN"), Map.of(), List.of(), Extras.NONE));
        Fixture kept = Recording.keep(pinned, Route.parse("RR"));
        assertThat(kept).isEqualTo(Recording.pin(DRAFT, Route.parse("RR")));
        assertThat(kept.expected().outcome().status()).isEqualTo(Status.WON);
    }

    @Test
    void aNounThatChangesBackIsNotListed() {
        Fixture swap = Fixture.of(Boards.level("CAT IS YOU", "A IS B IS A", "cat . . . a"));
        assertThat(Recording.pin(swap, Route.parse("R")).expected().outcome().nouns())
                .isEqualTo(Map.of("a-1", "B"));
        assertThat(Recording.pin(swap, Route.parse("RL")).expected().outcome().nouns())
                .isEmpty();
    }

    static Stream<Level> unplayable() {
        Mechanic frail = new Mechanic.Frail(Map.of());
        return Stream.of(
                DRAFT.level().withSize(2, 2),
                DRAFT.level().withMechanics(List.of(frail, frail)),
                Boards.level("CAT IS YOU", "cat . you"));
    }

    @ParameterizedTest
    @MethodSource("unplayable")
    void aLevelThatCannotBePlayedIsRefused(Level level) {
        assertThatIllegalArgumentException().isThrownBy(() -> Recording.keep(Fixture.of(level), Route.parse("R")));
        assertThatIllegalArgumentException().isThrownBy(() -> Recording.pin(Fixture.of(level), Route.parse("R")));
    }

    @Test
    void aBadRouteOrSinkAtTheStartDoesNotStopANewRoute() {
        Fixture fixture = Boards.routed(Boards.level("CAT IS YOU", "BOG IS SINK", "cat . bog+bog"), "X");
        assertThat(Recording.keep(fixture, Route.parse("R")).expected().route()).isEqualTo("R");
    }
}
