package dev.miau.editor.cli;

import dev.miau.editor.text.ClaimTally;
import dev.miau.editor.text.ClaimText;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.PossibleText;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.ClaimResult;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description =
                "Look for shortcuts: a win that is shorter than expected, in which nothing crumbles, or that breaks a claim.")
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
            fixture.intent().claims().stream()
                    .limit(Limits.CLAIMS)
                    .flatMap(claim -> claim.doubt(fixture.level()).stream())
                    .forEach(doubt ->
                            terminal().warn(place(file, fixture) + "a claim says less than it seems to: " + doubt));
        } else {
            print(fixture, audit);
        }
        return ExitStatus.of(
                audit.hasShortcut()
                        || audit.refutesClaim()
                        || audit.claims().stream().anyMatch(result -> result.answer() == ClaimResult.Answer.INVALID),
                audit.limit().isPresent());
    }

    private void print(Fixture fixture, Audit audit) {
        String expected = Objects.requireNonNullElse(fixture.expected().route(), "");
        terminal().print(fixture.id() + ": " + verdict(fixture, audit));
        audit.shorter()
                .ifPresent(route -> tell("shorter than the " + Phrases.number(expected.length()) + " expected", route));
        audit.withoutCrumbling()
                .filter(route -> !route.toString().equals(expected))
                .ifPresent(route -> tell(
                        audit.skipsCrumbling() ? "nothing crumbles" : "nothing crumbles (no crumble is expected)",
                        route));
        audit.claims().forEach(result -> tell(result, fixture.level()));
        if (audit.claimsHoldVacuously()) {
            terminal().print("  the level cannot be won, so every claim holds of it");
        }
        audit.ways().orElse(List.of()).forEach(way -> tell(SearchText.way(way), way.route()));
        if (audit.ways().filter(List::isEmpty).isPresent() && audit.limit().isEmpty()) {
            terminal().print("  there is no way to win");
        }
        audit.limit().ifPresent(limit -> terminal().print(SearchOptions.notComplete(limit)));
    }

    /** Names what was proven, and no more. */
    private static String verdict(Fixture fixture, Audit audit) {
        List<String> parts = new ArrayList<>();
        if (audit.hasShortcut()) {
            parts.add("SHORTCUT");
        } else if (audit.provesNoShorterWin()) {
            parts.add("no shorter win");
        } else {
            parts.add(
                    Audit.movesToBeat(fixture).isPresent()
                            ? "no shorter win found so far"
                            : "no " + (fixture.expected().route() == null ? "" : "winning ") + "expectedRoute to beat");
        }
        if (audit.provesCrumbling()) {
            parts.add("no win without a crumble");
        }
        if (!audit.claims().isEmpty()) {
            parts.add(ClaimTally.of(
                            fixture,
                            claim -> has(audit, claim, ClaimResult.Answer.HOLDS),
                            claim -> has(audit, claim, ClaimResult.Answer.REFUTED))
                    .toString());
        }
        return String.join(", ", parts);
    }

    private static boolean has(Audit audit, Claim claim, ClaimResult.Answer answer) {
        return audit.claims().stream()
                .anyMatch(result -> result.answer() == answer && result.claim().equals(claim));
    }

    private void tell(ClaimResult result, Level level) {
        String answer = switch (result.answer()) {
            case HOLDS -> "proven";
            case REFUTED ->
                "REFUTED " + PossibleText.distance(result.route().orElseThrow(), result.isShortest()) + ": "
                        + result.route().orElseThrow();
            case UNKNOWN -> "not known";
            case INVALID ->
                "NOT CHECKED: "
                        + result.claim().fault().orElse("it is past the limit of " + Limits.CLAIMS + " claims a level");
        };
        terminal()
                .print("  " + ClaimText.of(result.claim()) + ": " + answer
                        + result.claim()
                                .doubt(level)
                                .map(doubt -> " (but " + doubt + ")")
                                .orElse(""));
    }

    private void tell(String what, Route route) {
        terminal().print("  " + what + ", in " + Phrases.count(route.length(), "move") + ": " + route);
    }
}
