package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command whose result is a world. */
abstract class WritingCommand extends Subcommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The file to write. By default, or with -, standard output.")
    private @Nullable Path output;

    /** Writes the world. With {@code --json} and a file, the report also has an error for each level left out. */
    void write(World world, Map<String, String> leftOut) throws IOException {
        if (output == null || Arguments.isStandardOutput(output)) {
            World shaped = json ? World.of(world.fixtures()) : world;
            terminal().out().print(new String(WorldFile.format(shaped), StandardCharsets.UTF_8));
            return;
        }
        WorldFile.write(world, output);
        tellWritten(world.fixtures(), output, leftOut);
    }

    void tellWritten(List<Fixture> fixtures, Path path, Map<String, String> leftOut) {
        String file = Arguments.name(path);
        try (JsonReport report = report()) {
            if (report != null) {
                fixtures.forEach(fixture -> report.written(fixture.id(), file));
                leftOut.forEach(report::error);
            }
        }
        terminal().warn("Wrote " + Phrases.count(fixtures.size(), "level") + " to " + file);
    }

    boolean writesOver(Path file) throws IOException {
        return output != null && isSameFile(file, output);
    }
}
