package dev.miau.editor.cli;

import dev.miau.engine.check.Checker;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Solver;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that searches each level of a world in turn. */
@SuppressWarnings("NullAway.Init")
abstract class SearchCommand<T> extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A world. - is standard input.")
    Path file;

    @Mixin
    private SearchOptions limits;

    abstract T search(Solver solver, Fixture fixture);

    /** Reports one level's result, and returns the exit status that it alone would give. */
    abstract int tell(Fixture fixture, T result, @Nullable JsonReport report);

    /** Returns whether the search is of use even if nobody reads its report. */
    boolean storesResults() {
        return false;
    }

    int searchAll(World world) {
        Solver solver = limits.solver();
        List<Fixture> fixtures = chosen(world, file);
        Checker checker = new Checker(world);
        Set<Integer> statuses = new HashSet<>();
        try (JsonReport report = report()) {
            for (Fixture fixture : fixtures) {
                if (terminal().isReaderGone() && !storesResults()) {
                    // The rest is not searched, which must not pass for "all holds".
                    statuses.add(ExitStatus.LIMIT);
                    break;
                }
                statuses.add(
                        refused(checker, fixture, file, report)
                                ? ExitStatus.FAILED
                                : tell(fixture, watch(solver, fixture), report));
                terminal().out().flush();
            }
        }
        return ExitStatus.of(statuses.contains(ExitStatus.FAILED), statuses.contains(ExitStatus.LIMIT));
    }

    private T watch(Solver solver, Fixture fixture) {
        SolverWarmUp.stop();
        try (ProgressLine line = new ProgressLine(terminal(), fixture)) {
            return search(solver.withWatcher(line), fixture);
        }
    }
}
