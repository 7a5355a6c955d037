package dev.miau.editor.cli;

import dev.miau.editor.explain.Phrases;
import dev.miau.editor.storage.Arguments;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What every command has: a terminal, and a choice of levels. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private MiauCommand parent;

    @Option(names = "--level", paramLabel = "ID", description = "Only this level. By default, every level.")
    @Nullable
    String level;

    @Option(names = "--json", description = "Print one JSON array, with an entry for each level.")
    boolean json;

    Terminal terminal() {
        return parent.terminal();
    }

    /** Returns null without {@code --json}, which try-with-resources allows. */
    @Nullable
    JsonReport report() {
        return json ? new JsonReport(terminal().out()) : null;
    }

    boolean isChosen(Fixture fixture) {
        return level == null || level.equals(fixture.id());
    }

    List<Fixture> chosen(World world, Path file) {
        List<Fixture> fixtures =
                world.fixtures().stream().filter(this::isChosen).toList();
        if (level != null && fixtures.isEmpty()) {
            List<String> ids = world.fixtures().stream().map(Fixture::id).toList();
            throw new BadInput(Arguments.name(file) + ": there is no level " + level + ". It has "
                    + (ids.isEmpty() ? "no levels" : Phrases.list(ids)));
        }
        return fixtures;
    }

    /** Says why a level cannot be played, if it cannot, and returns whether that is so. */
    boolean refused(Checker checker, Fixture fixture, Path file, @Nullable JsonReport report) {
        Optional<Problem> fault = checker.inspect(fixture).whyUnplayable();
        if (fault.isPresent()) {
            String message =
                    place(file, fixture) + "cannot be played: " + fault.get().message();
            terminal().warn(message);
            if (report != null) {
                report.error(fixture.id(), message);
            }
        }
        return fault.isPresent();
    }

    static String place(Path file, Fixture fixture) {
        return Arguments.name(file) + ": level " + fixture.id() + ": ";
    }

    static String heading(Fixture fixture) {
        String name = Phrases.name(fixture);
        return "== " + fixture.id() + (name.equals(fixture.id()) ? "" : " (" + name + ")");
    }
}
