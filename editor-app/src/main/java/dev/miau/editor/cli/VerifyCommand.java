package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Check that every level is sound, and that its route does what is expected.")
@SuppressWarnings("NullAway.Init")
final class VerifyCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Worlds, or folders to search for them. - is standard input.")
    private List<Path> paths;

    @Option(names = "--shortest", description = "Also fail a level if a route shorter than its own wins.")
    private boolean shortest;

    @Option(names = "--intent", description = "Also fail a level if some win breaks one of its claims.")
    private boolean intent;

    @Mixin
    private SearchOptions limits;

    private boolean limited;
    private int passed;
    private int failed;
    private int unreadable;
    private int worlds;

    @Override
    public Integer call() throws IOException {
        limits.check();
        try (JsonReport report = report()) {
            for (Path path : paths) {
                boolean folder = !Arguments.isStandardInput(path) && Files.isDirectory(path);
                for (Path file : folder ? WorldFinder.below(path, this::refuse) : List.of(path)) {
                    verifyFile(file, folder, report);
                }
            }
        }
        if (unreadable == 0 && (worlds == 0 || (level != null && passed + failed == 0))) {
            throw new UsageException("there is no " + (worlds == 0 ? "world" : "level " + level) + " in "
                    + Phrases.list(paths.stream().map(Subcommand::name).toList()));
        }
        if (!json && worlds > 0) {
            terminal()
                    .print(Phrases.count(passed + failed, "level") + ": " + Phrases.number(passed) + " ok, "
                            + Phrases.number(failed) + " failed"
                            + (unreadable > 0 ? "; " + Phrases.count(unreadable, "file") + " unreadable" : ""));
        }
        return unreadable > 0 ? ExitStatus.BAD_INPUT : ExitStatus.of(failed > 0, limited);
    }

    private void verifyFile(Path file, boolean found, @Nullable JsonReport report) throws IOException {
        World world;
        try {
            world = read(file).world();
        } catch (UnreadableException refusal) {
            if (found && refusal.isOtherJson()) {
                terminal().warn(Arguments.name(file) + ": skipped, as it is no world");
            } else {
                refuse(String.valueOf(refusal.getMessage()));
            }
            return;
        }
        worlds++;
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
                .map(replay -> ", " + replay.end().status() + " after "
                        + Phrases.count(replay.end().turn(), "move"))
                .orElse("");
        terminal().print(place(file, fixture) + (verdict.ok() ? "ok" : "FAILED") + result);
        verdict.problems().forEach(problem -> terminal().print("  " + problem));
    }

    private void refuse(String message) {
        unreadable++;
        terminal().warn("miau: " + message);
    }
}
