package dev.miau.editor.cli;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.text.FormableRule;
import dev.miau.editor.text.LedgerText;
import dev.miau.editor.text.PossibleText;
import dev.miau.engine.check.Checker;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.solve.PossibleRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "Print the ledger: the rules in reading order, and their sentences.")
@SuppressWarnings("NullAway.Init")
final class RulesCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A world. - is standard input.")
    private Path file;

    @Option(
            names = "--possible",
            description = "Also search for every rule that can form or break, and for a route to each.")
    private boolean possible;

    @Mixin
    private SearchOptions limits;

    @Override
    public Integer call() throws UnreadableException, IOException {
        limits.check();
        World world = read(file).world();
        List<Fixture> fixtures = chosen(world, file);
        Checker checker = new Checker(world);
        Set<Integer> statuses = new HashSet<>();
        try (JsonReport report = report()) {
            for (Fixture fixture : fixtures) {
                if (terminal().isReaderGone()) {
                    statuses.add(possible ? ExitStatus.LIMIT : ExitStatus.OK);
                    break;
                }
                if (report == null) {
                    terminal().print(heading(fixture));
                    LedgerText.write(Position.of(fixture.level()), terminal()::print);
                } else if (!possible) {
                    report.rules(fixture.id(), Ledger.of(fixture.level()));
                }
                if (possible) {
                    statuses.add(tellPossible(checker, fixture, report));
                }
                if (report == null) {
                    terminal().print("");
                }
            }
        }
        return ExitStatus.of(false, statuses.contains(ExitStatus.LIMIT));
    }

    private int tellPossible(Checker checker, Fixture fixture, @Nullable JsonReport report) {
        Ledger ledger = Ledger.of(fixture.level());
        Optional<String> refusal = whyUnplayable(checker, fixture, file);
        if (refusal.isPresent()) {
            if (report != null) {
                report.rules(fixture.id(), ledger, refusal.get());
            }
            return ExitStatus.OK;
        }
        terminal().out().flush();
        PossibleRules found;
        try (ProgressLine line = new ProgressLine(terminal(), fixture)) {
            found = limits.solver()
                    .withWatcher((states, ruledOut) -> line.progress(states, 0))
                    .possibleRules(fixture);
        }
        if (report != null) {
            report.rules(fixture.id(), ledger, found);
        } else {
            PossibleText.write(ledger, found, FormableRule.formedByRoute(fixture), terminal()::print);
            found.limit().ifPresent(limit -> terminal().print(SearchOptions.notComplete(limit)));
        }
        return ExitStatus.of(false, found.limit().isPresent());
    }
}
