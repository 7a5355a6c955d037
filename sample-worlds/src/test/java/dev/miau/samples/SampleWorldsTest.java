package dev.miau.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.check.Checker;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every world that comes with the editor must be. */
class SampleWorldsTest {
    static List<Path> worlds() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("."))) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void verifiesWithNoProblem(Path file) throws Exception {
        World world = WorldFile.read(file).world();
        Checker checker = new Checker(world);
        assertThat(world.fixtures()).isNotEmpty().allSatisfy(fixture -> {
            assertThat(checker.verify(fixture).problems()).as(fixture.id()).isEmpty();
            assertThat(fixture.expected().steps()).isNotNull();
            assertThat(fixture.expected().observations()).isNotNull();
        });
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void isInTheStandardLayout(Path file) throws Exception {
        assertThat(file).hasBinaryContent(WorldFile.format(WorldFile.read(file).world()));
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void explainsEachLevel(Path file) throws Exception {
        assertThat(WorldFile.read(file).world().fixtures()).allSatisfy(fixture -> {
            assertThat(fixture.title()).isNotBlank().isEqualTo(fixture.level().title());
            assertThat(fixture.prose().notes()).isNotBlank();
            assertThat(fixture.prose().exercises()).isNotEmpty().noneMatch(String::isBlank);
        });
    }
}
