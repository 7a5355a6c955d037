package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "verify", description = "Check that every level is sound, and that its route does what is expected.")
@SuppressWarnings("NullAway.Init")
final class VerifyCommand extends WorldsCommand {

    @Option(names = "--shortest", description = "Also fail a level if a route shorter than its own wins.")
    private boolean shortest;

    @Option(names = "--intent", description = "Also fail a level if some win breaks one of its claims.")
    private boolean intent;

    @Mixin
    private SearchOptions limits;

    private boolean limited;
    private int passed;
    private int failed;

    @Override
    public Integer call() throws IOException {
        limits.check();
        try (JsonReport report = report()) {
            forEachWorld((file, world) -> verifyWorld(file, world, report));
        }
        sumUp(
                passed + failed,
                Phrases.count(passed + failed, "level") + ": " + Phrases.number(passed) + " ok, "
                        + Phrases.number(failed) + " failed");
        return metUnreadable() ? ExitStatus.BAD_INPUT : ExitStatus.of(failed > 0, limited);
    }

    private void verifyWorld(Path file, World world, @Nullable JsonReport report) {
        Checker checker = new Checker(world);
        for (Fixture fixture : matching(world)) {
            boolean search = (shortest || intent) && !terminal().isReaderGone();
            limited |= (shortest || intent) && !search;
            tell(file, fixture, search ? verifyBySearch(checker, fixture) : checker.verify(fixture), report);
        }
    }

    private Verdict verifyBySearch(Checker checker, Fixture fixture) {
        try (ProgressLine line = new ProgressLine(terminal(), fixture)) {
            Solver solver = limits.solver().withWatcher(line);
            Verdict verdict = shortest ? checker.verifyShortest(fixture, solver) : checker.verify(fixture);
            verdict = intent ? checker.verifyIntent(fixture, verdict, solver) : verdict;
            limited |= verdict.problems().stream()
                    .map(Problem::kind)
                    .anyMatch(Set.of(Problem.Kind.SHORTEST_NOT_KNOWN, Problem.Kind.CLAIM_NOT_KNOWN)::contains);
            return verdict;
        }
    }

    private void tell(Path file, Fixture fixture, Verdict verdict, @Nullable JsonReport report) {
        if (verdict.ok()) {
            passed++;
        } else {
            failed++;
        }
        if (report != null) {
            report.verdict(Arguments.name(file), fixture.id(), verdict);
            return;
        }
        String result = verdict.replay()
                .filter(replay -> verdict.ok())
                .map(replay -> replay.end().turn() == 0
                        ? ", pinned at the start"
                        : ", " + replay.end().status() + " after "
                                + Phrases.count(replay.end().turn(), "move"))
                .orElse("");
        terminal().print(place(file, fixture) + (verdict.ok() ? "ok" : "FAILED") + result);
        verdict.problems().forEach(problem -> terminal().print("  " + problem));
    }
}
