package dev.miau.editor.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.ParentCommand;

/** What every command has: a terminal. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class TerminalCommand implements Callable<Integer> {
    @ParentCommand
    private MiauCommand parent;

    Terminal terminal() {
        return parent.terminal();
    }
}
