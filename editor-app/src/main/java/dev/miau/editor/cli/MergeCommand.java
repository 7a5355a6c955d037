package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Merge two versions of a world, level by level and thing by thing.")
@SuppressWarnings("NullAway.Init")
final class MergeCommand extends TerminalCommand {
    @Parameters(
            index = "0",
            paramLabel = "BASE",
            description = "The world that both started from. It may be an empty file.")
    private Path base;

    @Parameters(
            index = "1",
            paramLabel = "OURS",
            description = "One version. Its side of a conflict is the one on the board.")
    private Path ours;

    @Parameters(index = "2", paramLabel = "THEIRS", description = "The other.")
    private Path theirs;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "The file to write, which may be OURS. - is standard output.")
    private Path output;

    @Option(
            names = "--json",
            description = "Print one JSON array, with an entry for each level that is not simply ours.")
    private boolean json;

    @Override
    public Integer call() throws UnreadableException, IOException {
        if (json && Arguments.isStandardOutput(output)) {
            throw new UsageException("--json and -o - would both write to standard output");
        }
        // A side that is empty has been cut short, and must not pass for one that deleted every level.
        return new MergeRun(Versions.read(base, Arguments.name(base)), WorldFile.read(ours), WorldFile.read(theirs))
                .into(
                        output,
                        Arguments.isStandardOutput(output) ? "standard output" : Arguments.name(output),
                        terminal(),
                        json);
    }
}
