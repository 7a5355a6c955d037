package dev.miau.editor.cli;

import dev.miau.editor.model.analysis.DeadEndSearch.Outlook;
import dev.miau.editor.model.analysis.Finding;
import dev.miau.editor.model.records.LevelPlays;
import dev.miau.editor.model.records.PlayedAttempt;
import dev.miau.editor.model.records.PlaytestText;
import dev.miau.editor.model.records.TesterPlay;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;

/** Prints the summary of playtest records. */
record PlaytestsText(Terminal terminal) {
    void findings(LevelPlays level) {
        for (Finding finding : level.judged().findings()) {
            terminal.print("FINDING " + level.fixture().id() + ": " + finding.title());
            terminal.print("  " + PlaytestText.who(level, finding) + ": " + finding.route());
        }
    }

    void level(LevelPlays level, Map<Route, Outlook> outlooks) {
        terminal.print(Subcommand.heading(level.fixture()) + ": " + PlaytestText.of(level));
        for (TesterPlay tester : level.testers()) {
            terminal.print(tester.tester() + ": " + PlaytestText.of(tester));
            tester.comment().lines().forEach(line -> terminal.print("  > " + line));
            for (PlayedAttempt attempt : tester.attempts()) {
                terminal.print("  " + attempt.number() + ". "
                        + PlaytestText.of(tester, attempt, outlooks.get(attempt.route()))
                        + (attempt.route().length() == 0 ? "" : ": " + attempt.route()));
            }
        }
        if (!level.heat().isEmpty()) {
            heat(level);
        }
    }

    private void heat(LevelPlays plays) {
        Level level = plays.fixture().level();
        int width = 1 + Collections.max(plays.heat().values()).toString().length();
        terminal.print("Steps into each cell:");
        for (int y = 0; y < level.height(); y++) {
            StringBuilder row = new StringBuilder(" ");
            for (int x = 0; x < level.width(); x++) {
                String count = Objects.toString(plays.heat().get(new Cell(x, y)), ".");
                row.append(" ".repeat(width - count.length())).append(count);
            }
            terminal.print(row.toString());
        }
    }
}
