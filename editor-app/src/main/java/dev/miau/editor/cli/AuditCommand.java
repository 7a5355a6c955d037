package dev.miau.editor.cli;

import dev.miau.editor.explain.Phrases;
import dev.miau.editor.explain.SearchText;
import dev.miau.engine.check.Checker;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.Solver;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "audit",
        description = "Look for shortcuts: a win that is shorter than expected, or in which nothing crumbles.")
@SuppressWarnings("NullAway.Init")
final class AuditCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A world.")
    private Path file;

    @Mixin
    private SearchOptions limits;

    @Option(
            names = "--ways",
            description = "Also find the shortest win for each pair of YOU and WIN nouns. It can take long.")
    private boolean ways;

    @Override
    public Integer call() throws UnreadableException {
        Solver solver = limits.solver();
        World world = WorldFile.read(file).world();
        List<Fixture> fixtures = chosen(world, file);
        Checker checker = new Checker(world);
        boolean failed = false;
        boolean limited = false;
        try (JsonReport report = report()) {
            for (Fixture fixture : fixtures) {
                if (refused(checker, fixture, file, report)) {
                    failed = true;
                    continue;
                }
                Audit audit = audit(solver, fixture);
                failed |= audit.hasShortcut();
                limited |= audit.limit().isPresent();
                if (report != null) {
                    report.audit(fixture.id(), audit);
                } else {
                    tell(fixture, audit);
                }
            }
        }
        return Exit.of(failed, limited);
    }

    private Audit audit(Solver solver, Fixture fixture) {
        try (ProgressLine line = new ProgressLine(terminal(), fixture)) {
            Solver watched = solver.withWatcher(line);
            return ways ? watched.auditWithWays(fixture) : watched.audit(fixture);
        }
    }

    private void tell(Fixture fixture, Audit audit) {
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
        terminal().out().flush();
    }

    private void tell(String what, Route route) {
        terminal().print("  " + what + ", in " + Phrases.count(route.length(), "move") + ": " + route);
    }
}
