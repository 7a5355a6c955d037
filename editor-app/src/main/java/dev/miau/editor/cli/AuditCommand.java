package dev.miau.editor.cli;

import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description = "Look for shortcuts: a win that is shorter than expected, or in which nothing crumbles.")
final class AuditCommand extends SearchCommand<Audit> {

    @Option(
            names = "--ways",
            description = "Also find the shortest win for each pair of YOU and WIN nouns. It can take long.")
    private boolean ways;

    @Override
    public Integer call() throws UnreadableException, IOException {
        return searchAll(read(file).world());
    }

    @Override
    Audit search(Solver solver, Fixture fixture) {
        return ways ? solver.auditWithWays(fixture) : solver.audit(fixture);
    }

    @Override
    int tell(Fixture fixture, Audit audit, @Nullable JsonReport report) {
        if (report != null) {
            report.audit(fixture.id(), audit);
        } else {
            print(fixture, audit);
        }
        return ExitStatus.of(audit.hasShortcut(), audit.limit().isPresent());
    }

    private void print(Fixture fixture, Audit audit) {
        String expected = Objects.requireNonNullElse(fixture.expected().route(), "");
        String verdict = audit.hasShortcut()
                ? "SHORTCUT"
                : audit.limit().isPresent()
                        ? "no shortcut so far"
                        : fixture.expected().route() == null ? "no expectedRoute to beat" : "no shortcut";
        terminal().print(fixture.id() + ": " + verdict);
        audit.shorter()
                .ifPresent(route -> tell("shorter than the " + Phrases.number(expected.length()) + " expected", route));
        audit.withoutCrumbling()
                .ifPresent(route -> tell(
                        audit.skipsCrumbling() ? "nothing crumbles" : "nothing crumbles (no crumble is expected)",
                        route));
        audit.ways().orElse(List.of()).forEach(way -> tell(SearchText.way(way), way.route()));
        if (audit.ways().filter(List::isEmpty).isPresent() && audit.limit().isEmpty()) {
            terminal().print("  there is no way to win");
        }
        audit.limit()
                .ifPresent(limit -> terminal()
                        .print("  not complete: " + SearchText.stoppedBy(limit) + ". " + SearchOptions.advice(limit)));
    }

    private void tell(String what, Route route) {
        terminal().print("  " + what + ", in " + Phrases.count(route.length(), "move") + ": " + route);
    }
}
