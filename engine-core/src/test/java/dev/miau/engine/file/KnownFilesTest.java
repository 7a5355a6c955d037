package dev.miau.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Recording;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.testing.Inputs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole files whose bytes and results were not made by this engine. */
class KnownFilesTest {
    /** Never edit this file: a change of format gets a new one beside it. */
    private final byte[] frozen = Inputs.resource("formats/world-1.json");

    @ParameterizedTest
    @ValueSource(strings = {"worlds/tidewater.json", "worlds/loose-plank.json"})
    void aRealWorldComesBackByteForByte(String name) throws Exception {
        Path file = Inputs.shared(name);
        assertThat(file).hasBinaryContent(WorldFile.format(WorldFile.read(file).world()));
    }

    @Test
    void theRealFixturesVerifyWithEveryObservation() throws Exception {
        World world = WorldFile.read(Inputs.shared("worlds/tidewater.json")).world();
        assertThat(world.fixtures())
                .map(it -> it.expected().observations().size())
                .containsExactly(5, 8, 8);
        for (Fixture fixture : world.fixtures()) {
            Verdict verdict = new Checker(world).verify(fixture);
            assertThat(verdict.problems()).isEmpty();
            assertThat(verdict.replay().orElseThrow().observations())
                    .isEqualTo(fixture.expected().observations());
        }
    }

    @Test
    void theFrozenSampleOpensWhole() throws Exception {
        World world = WorldFile.parse(frozen, "world-1.json").world();
        assertThat(world.fixtures()).map(Fixture::id).containsExactly("crossing", "loss", "draft");
        Fixture first = world.fixtures().get(0);
        assertThat(first.title())
                .isEqualTo("Crossing, 渡り 🐈")
                .isEqualTo(first.level().title());
        assertThat(first.prose()).hasNoNullFieldsOrProperties();
        assertThat(first.expected()).hasNoNullFieldsOrProperties();
        assertThat(first.level().mechanics()).containsExactly(new Mechanic.Frail(Map.of("SAND", "WATER")));
        // A known field that the reader missed would hide among the extras, and still be written back.
        assertThat(world.fixtures().subList(0, 2).toString()).doesNotContain(KeptFields.class.getSimpleName());
        assertThat(world.fixtures().get(2).expected()).isEqualTo(Expected.NOTHING);
    }

    @Test
    void theFrozenSampleVerifiesAndComesBackByteForByte() throws Exception {
        World world = WorldFile.parse(frozen, "world-1.json").world();
        assertThat(world.fixtures())
                .flatMap(fixture -> new Checker(world).verify(fixture).problems())
                .map(Problem::kind)
                .containsExactly(Problem.Kind.NO_ROUTE);
        assertThat(WorldFile.format(world)).isEqualTo(frozen);
    }

    @Test
    void pinningAfreshWritesTheFrozenWinAndLoss() throws Exception {
        World world = WorldFile.parse(frozen, "world-1.json").world();
        List<Fixture> fixtures = new ArrayList<>(world.fixtures());
        fixtures.set(0, Recording.pin(fixtures.get(0).withExpected(Expected.NOTHING), Route.parse("RRR")));
        fixtures.set(1, Recording.pin(fixtures.get(1).withExpected(Expected.NOTHING), Route.parse("LD")));
        assertThat(new String(WorldFile.format(World.of(fixtures)), UTF_8)).isEqualTo(new String(frozen, UTF_8));
    }
}
