package dev.miau.editor.cli;

import dev.miau.editor.compare.LevelPair;
import dev.miau.editor.git.Git;
import dev.miau.editor.persistence.Arguments;
import dev.miau.engine.file.UnreadableException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Repositories store the line that calls this, so it never changes. Git stops at any status but 0. */
@Command(name = "git-diff", hidden = true, description = "What git runs to compare a file, after git-setup.")
@SuppressWarnings("NullAway.Init")
final class GitDiffCommand extends TerminalCommand {
    private static final int USUAL_COUNT = 7;

    @Parameters(
            arity = "1..9",
            paramLabel = "ARGUMENT",
            description = "NAME OLD HASH MODE NEW HASH MODE, and for a rename the new name.")
    private List<String> given;

    @Override
    public Integer call() throws IOException {
        String name = given.get(0);
        if (given.size() < USUAL_COUNT) {
            terminal().print("* Unmerged path " + name);
            return ExitStatus.OK;
        }
        terminal().print("miau diff " + name + (given.size() > USUAL_COUNT ? " → " + given.get(USUAL_COUNT) : ""));
        try {
            List<LevelPair> pairs = LevelPair.differing(
                    Versions.read(Arguments.path(given.get(1)), "the older " + name),
                    Versions.read(Arguments.path(given.get(4)), "the newer " + name));
            pairs.forEach(pair -> DiffText.of(pair, List.of()).forEach(terminal()::print));
            if (!pairs.isEmpty()) {
                terminal().print(LevelPair.summary(pairs));
                return ExitStatus.OK;
            }
            terminal().print("No level differs, so here is the text.");
        } catch (UnreadableException refused) {
            if (!refused.isOtherJson()) {
                terminal().print(refused.getMessage() + ". So here is the text.");
            }
        }
        Git.Result text = new Git(null)
                .run("diff", "--no-index", "--no-ext-diff", "--no-color", "--", given.get(1), given.get(4));
        // Its heading would name temporary files.
        String hunks = new String(text.out(), StandardCharsets.ISO_8859_1).replaceFirst("(?s)^.*?\n(?=@@|Binary)", "");
        terminal().write(hunks.getBytes(StandardCharsets.ISO_8859_1));
        text.err().lines().forEach(terminal()::warn);
        return ExitStatus.OK;
    }
}
