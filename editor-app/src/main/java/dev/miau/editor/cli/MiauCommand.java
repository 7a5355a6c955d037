package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.text.Version;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.UnreadableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The top of the command line. On its own it opens the editor. */
@Command(
        name = "miau",
        description = "A level editor for rule-pushing puzzles. With no command, opens the editor.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = MiauCommand.VersionLine.class,
        subcommands = {
            RulesCommand.class,
            PlayCommand.class,
            VerifyCommand.class,
            ExportCommand.class,
            SolveCommand.class,
            AuditCommand.class,
            RepairCommand.class,
            ImportCommand.class,
            RenderCommand.class,
            ListCommand.class,
            DiffCommand.class,
            MergeCommand.class,
            ShareCommand.class,
            PlaytestsCommand.class,
            GitSetupCommand.class,
            GitDiffCommand.class,
            GitMergeCommand.class
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:all holds",
            "1:a check failed",
            "2:bad usage or unreadable input",
            "3:nothing failed, but a limit ended a search"
        })
public final class MiauCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final ToIntFunction<Optional<Path>> editor;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The world to open in the editor.")
    private @Nullable Path file;

    private MiauCommand(Terminal terminal, ToIntFunction<Optional<Path>> editor) {
        this.terminal = terminal;
        this.editor = editor;
    }

    /** Runs a command line, and returns its exit status. */
    public static int run(String[] args, Terminal terminal, ToIntFunction<Optional<Path>> editor) {
        MiauCommand top = new MiauCommand(terminal, editor);
        int status = new CommandLine(top)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, Arguments::path)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExecutionStrategy(top::execute)
                .setParameterExceptionHandler((mistake, typed) -> top.explainUsage(mistake, typed[0]))
                .setExecutionExceptionHandler((failure, line, parsed) -> explainFailure(failure, terminal))
                .execute(args);
        if (terminal.out().checkError()) {
            terminal.warn("miau: the output could not be written");
            return ExitStatus.BAD_INPUT;
        }
        return status;
    }

    @Override
    public Integer call() {
        if (file != null && Arguments.isStandardInput(file)) {
            throw new UsageException("the editor opens files, not standard input. To make one: miau export - -o FILE");
        }
        if (file != null && !AtomicFiles.isFile(file)) {
            throw new UsageException(Arguments.name(file) + " is neither a command nor a file. Try: miau --help");
        }
        return editor.applyAsInt(Optional.ofNullable(file));
    }

    Terminal terminal() {
        return terminal;
    }

    private int execute(CommandLine.ParseResult parsed) {
        if (file != null && parsed.hasSubcommand()) {
            // Running the command would pass this file over in silence.
            throw new ParameterException(parsed.commandSpec().commandLine(), "the command comes first, then its files");
        }
        if (namesNothing() && (parsed.isUsageHelpRequested() || parsed.isVersionHelpRequested())) {
            // The general help would look like that of the command which was meant.
            CommandLine line = parsed.commandSpec().commandLine();
            throw new ParameterException(line, unknownCommand(line));
        }
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (OutOfMemoryError full) {
            terminal.warn("miau: out of memory. Give Java more, as in: java -Xmx2g -jar miau.jar");
            return ExitStatus.BAD_INPUT;
        }
    }

    private int explainUsage(ParameterException mistake, String firstTyped) {
        CommandLine line = mistake.getCommandLine();
        boolean unknown = line.getParent() == null && !firstTyped.startsWith("-") && namesNothing();
        terminal.warn("miau: " + (unknown ? unknownCommand(line) : mistake.getMessage()));
        terminal.warn("Try: " + line.getCommandSpec().qualifiedName() + " --help");
        return ExitStatus.BAD_INPUT;
    }

    private boolean namesNothing() {
        return file != null && !Files.exists(file);
    }

    private static String unknownCommand(CommandLine top) {
        return "unknown command. The commands are "
                + String.join(", ", top.getHelp().subcommands().keySet());
    }

    private static int explainFailure(Exception failure, Terminal terminal) throws Exception {
        if (failure instanceof UsageException
                || failure instanceof UnreadableException
                || failure instanceof IOException) {
            terminal.warn("miau: " + failure.getMessage());
            return ExitStatus.BAD_INPUT;
        }
        throw failure;
    }

    static final class VersionLine implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"miau " + Version.number()};
        }
    }
}
