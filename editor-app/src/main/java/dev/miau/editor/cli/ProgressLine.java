package dev.miau.editor.cli;

import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Solver;

/** One line that a search keeps up to date on a terminal, and that is gone when the search ends. */
final class ProgressLine implements Solver.Watcher, AutoCloseable {
    /** A line that wraps could not be written over. */
    private static final int LONGEST_NAME = 20;

    private final Terminal terminal;
    private final String name;
    private int width;
    private String best = "";

    ProgressLine(Terminal terminal, Fixture fixture) {
        this.terminal = terminal;
        String id = Escapes.line(fixture.id());
        name = id.length() > LONGEST_NAME ? id.substring(0, LONGEST_NAME - 1) + "…" : id;
    }

    @Override
    public void progress(long states, int ruledOut) {
        tell(SearchText.progress(states, ruledOut) + best);
    }

    void tell(String progress) {
        if (terminal.interactive()) {
            show(terminal.shown(name + ": " + progress));
        }
    }

    @Override
    public void found(Route win) {
        best = ", best " + Phrases.number(win.length());
    }

    @Override
    public void close() {
        if (width > 0) {
            show("");
        }
    }

    private void show(String line) {
        terminal.out().flush();
        terminal.err().print(line + " ".repeat(Math.max(0, width - line.length())) + "\r");
        terminal.err().flush();
        width = line.length();
    }
}
