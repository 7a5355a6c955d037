package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.SearchText;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "solve", description = "Find a shortest route for each level, or prove that there is none.")
final class SolveCommand extends SearchCommand<Solution> {
    private final Map<Fixture, Route> found = new HashMap<>();

    @Option(names = "--any", description = "Take any route. It copes with larger levels, and may not be shortest.")
    private boolean any;

    @Option(
            names = "--best",
            description = "Take the shortest route found within the limits, where a level is too large to prove.")
    private boolean best;

    @Option(names = "--write", description = "Store each route found, with its observations, if its level has none.")
    private boolean write;

    @Override
    public Integer call() throws UnreadableException, IOException {
        if (any && best) {
            throw new UsageException(
                    "--any takes the first route and --best the shortest found: give only one of them");
        }
        if (write && Arguments.isStandardInput(file)) {
            throw new UsageException("--write needs a file to store the routes in, not standard input");
        }
        int status = searchAll(read());
        if (write) {
            store();
        }
        return status;
    }

    @Override
    Solution search(Solver solver, Fixture fixture) {
        return any
                ? solver.solveAny(fixture.level())
                : best ? solver.solveBest(fixture) : solver.solve(fixture.level());
    }

    @Override
    int tell(Fixture fixture, Solution solution, @Nullable JsonReport report) {
        if (write && fixture.expected().route() == null) {
            solution.route().ifPresent(route -> found.put(fixture, route));
        }
        if (report != null) {
            report.solution(fixture.id(), solution);
        } else {
            print(fixture, solution);
        }
        return ExitStatus.of(
                solution.result() == Solution.Result.UNSOLVABLE, solution.result() == Solution.Result.UNKNOWN);
    }

    @Override
    boolean storesResults() {
        return write;
    }

    private World read() throws UnreadableException, IOException {
        WorldFile source = read(file);
        if (write && source.hasComments()) {
            throw new UsageException(Arguments.name(file)
                    + ": --write would drop its comments. Use miau export to make a copy without them");
        }
        return source.world();
    }

    private void print(Fixture fixture, Solution solution) {
        String answer = switch (solution.result()) {
            case SOLVED ->
                "solved in " + Phrases.count(solution.route().orElseThrow().length(), "move")
                        + (solution.isShortest()
                                ? ""
                                : best
                                        ? ", the shortest found (" + SearchText.noWinWithin(solution.ruledOut()) + ")"
                                        : ", which may not be the shortest")
                        + ": "
                        + solution.route().orElseThrow();
            case UNSOLVABLE -> "unsolvable: no route wins";
            case UNKNOWN ->
                "unknown: " + SearchText.stoppedBy(solution.limit().orElseThrow()) + ", after "
                        + SearchText.progress(solution.states(), solution.ruledOut()) + ". "
                        + SearchOptions.advice(solution.limit().orElseThrow()) + (any || best ? "" : ", or try --best");
        };
        terminal().print(fixture.id() + ": " + answer);
    }

    /** A search can take minutes, so the file is read again, and a level that changed meanwhile is left alone. */
    private void store() throws UnreadableException, IOException {
        World world = read();
        List<Fixture> fixtures = new ArrayList<>();
        int stored = 0;
        for (Fixture fixture : world.fixtures()) {
            Route route = found.remove(fixture);
            fixtures.add(route == null ? fixture : Recording.keep(fixture, route));
            stored += route == null ? 0 : 1;
        }
        found.keySet()
                .forEach(fixture ->
                        terminal().warn(place(file, fixture) + "it changed meanwhile, so its route is not stored"));
        if (stored > 0) {
            WorldFile.write(world.withFixtures(fixtures), file);
        }
        terminal().warn("Stored " + Phrases.count(stored, "route") + " in " + Arguments.name(file));
    }
}
