package dev.miau.editor.cli;

import dev.miau.editor.storage.Arguments;
import dev.miau.editor.storage.Imports;
import dev.miau.engine.file.ImportedFile;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Make a world from a Keke level set or a text board.")
@SuppressWarnings("NullAway.Init")
final class ImportCommand extends WritingCommand {
    @Parameters(paramLabel = "FILE", description = "A Keke level set, or a text board.")
    private Path file;

    @Override
    public Integer call() throws UnreadableException, IOException {
        ImportedFile imported = ImportedFile.read(file);
        if (writesOver(file)) {
            throw new BadInput(Arguments.name(file) + ": writing the world over it would lose the original."
                    + " Choose another file");
        }
        List<Fixture> fixtures = chosen(imported.world(), file);
        write(World.of(fixtures));
        for (Fixture fixture : fixtures) {
            imported.remarks(fixture.id()).forEach(remark -> terminal().warn(place(file, fixture) + remark));
        }
        terminal().warn(Imports.tally(fixtures));
        return Exit.OK;
    }
}
