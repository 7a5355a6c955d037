package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.persistence.ImportSummary;
import dev.miau.engine.file.ImportedFile;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Make a world from a Keke level set or a text board.")
@SuppressWarnings("NullAway.Init")
final class ImportCommand extends WritingCommand {
    @Parameters(paramLabel = "FILE", description = "A Keke level set, or a text board. - is standard input.")
    private Path file;

    @Override
    public Integer call() throws UnreadableException, IOException {
        ImportedFile imported = Arguments.isStandardInput(file)
                ? ImportedFile.parsePartly(standardInput(), STANDARD_INPUT)
                : ImportedFile.readPartly(file);
        if (writesOver(file)) {
            throw new UsageException(Arguments.name(file) + ": writing the world over it would lose the original."
                    + " Choose another file");
        }
        Map<String, String> leftOut = new LinkedHashMap<>(imported.leftOut());
        leftOut.keySet().removeIf(id -> !isChosen(id));
        if (level != null && !leftOut.isEmpty()) {
            throw new UsageException(leftOut.values().iterator().next());
        }
        List<Fixture> fixtures = chosen(imported.world(), file);
        write(World.of(fixtures), leftOut);
        for (Fixture fixture : fixtures) {
            imported.remarks(fixture.id()).forEach(remark -> terminal().warn(place(file, fixture) + remark));
        }
        leftOut.values().forEach(message -> terminal().warn(ImportSummary.leftOut(message)));
        terminal().warn(ImportSummary.tally(fixtures, leftOut.size()));
        return ExitStatus.of(!leftOut.isEmpty(), false);
    }
}
