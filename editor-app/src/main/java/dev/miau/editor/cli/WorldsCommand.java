package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A command that goes through files, and the worlds below folders. */
@SuppressWarnings("NullAway.Init")
abstract class WorldsCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Worlds, or folders to search for them. - is standard input.")
    private List<Path> paths;

    private int unreadable;
    private int worlds;

    /** What to do with one world. */
    interface Visitor {
        void visit(Path file, World world) throws IOException;
    }

    /** A file that cannot be read is told of, and the others go on. */
    void forEachWorld(Visitor visitor) throws IOException {
        for (Path path : paths) {
            boolean folder = !Arguments.isStandardInput(path) && Files.isDirectory(path);
            for (Path file : folder ? WorldFinder.below(path, this::refuse) : List.of(path)) {
                visit(file, folder, visitor);
            }
        }
    }

    /** Prints the last line, unless there was nothing to do, which is a usage mistake. */
    void sumUp(int levels, String summary) {
        if (unreadable == 0 && (worlds == 0 || (level != null && levels == 0))) {
            throw new UsageException("there is no " + (worlds == 0 ? "world" : "level " + level) + " in "
                    + Phrases.list(paths.stream().map(Subcommand::name).toList()));
        }
        if (!json && worlds > 0) {
            terminal()
                    .print(summary + (unreadable > 0 ? "; " + Phrases.count(unreadable, "file") + " unreadable" : ""));
        }
    }

    boolean metUnreadable() {
        return unreadable > 0;
    }

    private void visit(Path file, boolean found, Visitor visitor) throws IOException {
        World world;
        try {
            world = read(file).world();
        } catch (UnreadableException refusal) {
            if (found && refusal.isOtherJson()) {
                terminal().warn(Arguments.name(file) + ": skipped, as it is no world");
            } else {
                refuse(String.valueOf(refusal.getMessage()));
            }
            return;
        }
        worlds++;
        visitor.visit(file, world);
    }

    private void refuse(String message) {
        unreadable++;
        terminal().warn("miau: " + message);
    }
}
