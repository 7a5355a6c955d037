package dev.miau.editor.cli;

import dev.miau.editor.explain.Phrases;
import dev.miau.editor.storage.Arguments;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command whose result is a world. */
abstract class WritingCommand extends Subcommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The file to write. By default, standard output.")
    @Nullable
    Path output;

    void write(World world) throws IOException {
        if (output == null) {
            World shaped = json ? World.of(world.fixtures()) : world;
            terminal().out().print(new String(WorldFile.format(shaped), StandardCharsets.UTF_8));
        } else {
            WorldFile.write(world, output);
            tellWritten(world, output);
        }
    }

    boolean writesOver(Path file) throws IOException {
        return output != null && Files.exists(output) && Files.isSameFile(output, file);
    }

    void tellWritten(World world, Path file) {
        try (JsonReport report = report()) {
            if (report != null) {
                world.fixtures().forEach(fixture -> report.written(fixture.id(), Arguments.name(file)));
            }
        }
        terminal().warn("Wrote " + Phrases.count(world.fixtures().size(), "level") + " to " + Arguments.name(file));
    }
}
