package dev.miau.editor.cli;

import dev.miau.editor.git.GitDrivers;
import dev.miau.editor.persistence.Arguments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "git-setup", description = "Make git merge and compare worlds with miau, in one repository.")
final class GitSetupCommand extends TerminalCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "FOLDER",
            description = "A folder of the repository. By default, this one.")
    private Path folder = Arguments.path("");

    @Option(
            names = "--files",
            paramLabel = "PATTERN",
            description =
                    "The files to cover, as .gitattributes names them. Give it once for each. By default, *.json.")
    private List<String> patterns = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new UsageException(Arguments.name(folder) + " is no folder");
        }
        if (patterns.stream()
                .anyMatch(pattern -> pattern.isBlank() || pattern.lines().count() > 1)) {
            throw new UsageException("--files takes one pattern, such as worlds/*.json");
        }
        List<String> changes = new ArrayList<>();
        boolean toCommit = GitDrivers.install(
                folder, patterns.isEmpty() ? List.of("*.json") : patterns, GitDrivers.thisProgram(), change -> {
                    changes.add(change);
                    terminal().print(change);
                });
        terminal()
                .print(
                        changes.isEmpty()
                                ? "Nothing changed: it is set up already."
                                : (toCommit ? "Commit .gitattributes. " : "")
                                        + "Git does not share .git/config, so run this once in each clone.");
        return ExitStatus.OK;
    }
}
