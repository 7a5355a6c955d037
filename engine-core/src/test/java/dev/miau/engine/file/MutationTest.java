package dev.miau.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.check.Checker;
import dev.miau.engine.level.World;
import dev.miau.engine.testing.Inputs;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a file is damaged, reading it ends in a world that can be checked and saved, or in a clear message. */
class MutationTest {
    private static final int SEEDS = 1500;
    private static final String JSON_PLACE = "(?s)f: (level .*, )?line \\d+(, column \\d+)?: \\S.*";
    private static final String TEXT_PLACE = "(?s)f: ((level .*, )?line \\d+.*: \\S.*|there is no board in it)";

    private interface Reading {
        World read(byte[] bytes) throws UnreadableException;
    }

    @Test
    void aWorld() throws Exception {
        String world = Json.compact(new String(Inputs.resource("formats/world-1.json"), UTF_8));
        mutate(
                Json.bytes(world),
                JSON_PLACE,
                bytes -> WorldFile.parse(bytes, "f").world());
    }

    @Test
    void aKekeSet() throws Exception {
        mutate(
                Inputs.resource("import/keke.json"),
                TEXT_PLACE,
                bytes -> ImportedFile.of(bytes, "f").world());
    }

    @ParameterizedTest
    @ValueSource(strings = {"import/board.txt", "import/examples.txt"})
    void aTextBoard(String name) throws Exception {
        mutate(
                Inputs.resource(name),
                TEXT_PLACE,
                bytes -> ImportedFile.of(bytes, "f").world());
    }

    private static void mutate(byte[] whole, String message, Reading reading) throws Exception {
        int opened = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            byte[] bytes = Mutations.of(whole, new Random(seed * 7919L));
            try {
                opened += opens(bytes, message, reading) ? 1 : 0;
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("seed " + seed + ":\n" + new String(bytes, UTF_8), failure);
            }
        }
        assertThat(opened).as("both ends are reached").isBetween(SEEDS / 20, SEEDS - SEEDS / 20);
    }

    private static boolean opens(byte[] bytes, String message, Reading reading) throws Exception {
        World world;
        try {
            world = reading.read(bytes);
        } catch (UnreadableException refusal) {
            assertThat(refusal.getMessage()).matches(message).doesNotContain("Exception", "Feature", "Source:");
            return false;
        }
        world.fixtures().forEach(new Checker(world)::verify);
        byte[] written = WorldFile.format(world);
        assertThat(WorldFile.format(WorldFile.parse(written, "again").world())).isEqualTo(written);
        WorldSchema.assertWrittenValid(world);
        return true;
    }
}
