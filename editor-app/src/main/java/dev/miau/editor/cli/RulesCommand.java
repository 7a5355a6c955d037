package dev.miau.editor.cli;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.text.LedgerText;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.rules.Ledger;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "Print the ledger: the rules in reading order, and their sentences.")
@SuppressWarnings("NullAway.Init")
final class RulesCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A world. - is standard input.")
    private Path file;

    @Override
    public Integer call() throws UnreadableException, IOException {
        List<Fixture> fixtures = chosen(read(file).world(), file);
        try (JsonReport report = report()) {
            for (Fixture fixture : fixtures) {
                if (terminal().isReaderGone()) {
                    break;
                }
                if (report != null) {
                    report.rules(fixture.id(), Ledger.of(fixture.level()));
                } else {
                    terminal().print(heading(fixture));
                    LedgerText.write(Position.of(fixture.level()), terminal()::print);
                    terminal().print("");
                }
            }
        }
        return ExitStatus.OK;
    }
}
