package dev.miau.editor;

import dev.miau.editor.cli.MiauCommand;
import dev.miau.editor.cli.SolverWarmUp;
import dev.miau.editor.cli.Terminal;
import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.ui.window.Launcher;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** Starts a command, or the editor. It must not extend {@code Application}, or every command would load JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] typed) {
        System.setProperty("java.awt.headless", "true");
        String[] args = Arguments.recover(typed);
        System.exit(run(args));
    }

    private static int run(String[] args) {
        // Setting up the parser would delay the window by a quarter of a second.
        if (args.length == 0) {
            return openEditor(Optional.empty());
        }
        if (args.length == 1 && args[0].endsWith(".json") && new File(args[0]).isFile()) {
            return openEditor(Optional.of(Path.of(args[0])));
        }
        SolverWarmUp.start(args);
        return MiauCommand.run(args, Terminal.system(), Main::openEditor);
    }

    private static int openEditor(Optional<Path> file) {
        return Launcher.launch(file.orElse(null));
    }
}
