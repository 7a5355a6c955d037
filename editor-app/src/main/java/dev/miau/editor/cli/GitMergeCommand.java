package dev.miau.editor.cli;

import dev.miau.editor.git.Git;
import dev.miau.editor.persistence.Arguments;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Repositories store the line that calls this, so it never changes. */
@Command(name = "git-merge", hidden = true, description = "What git runs to merge a file, after git-setup.")
@SuppressWarnings("NullAway.Init")
final class GitMergeCommand extends TerminalCommand {
    @Parameters(index = "0", paramLabel = "BASE")
    private Path base;

    @Parameters(index = "1", paramLabel = "OURS")
    private Path ours;

    @Parameters(index = "2", paramLabel = "THEIRS")
    private Path theirs;

    @Parameters(index = "3", paramLabel = "NAME")
    private String name;

    @Override
    public Integer call() throws UnreadableException, IOException {
        if (Versions.isOtherJson(ours) || Versions.isOtherJson(theirs)) {
            Git.Result text = new Git(null)
                    .run(
                            "merge-file",
                            "-L",
                            "ours",
                            "-L",
                            "base",
                            "-L",
                            "theirs",
                            "--",
                            Arguments.name(ours),
                            Arguments.name(base),
                            Arguments.name(theirs));
            text.err().lines().forEach(terminal()::warn);
            return ExitStatus.of(text.status() != 0, false);
        }
        return new MergeRun(
                        Versions.read(base, name + " in the common ancestor"),
                        side(ours, "ours"),
                        side(theirs, "theirs"))
                .into(ours, name, terminal(), false);
    }

    private WorldFile side(Path file, String whose) throws UnreadableException, IOException {
        if (Files.size(file) == 0) {
            throw new UsageException(name + " in " + whose + ": the file is empty");
        }
        return Versions.read(file, name + " in " + whose);
    }
}
