package dev.miau.editor.cli;

import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a world, or one level as a world of one, in the standard layout.")
@SuppressWarnings("NullAway.Init")
final class ExportCommand extends WritingCommand {
    @Parameters(paramLabel = "FILE", description = "A world. - is standard input.")
    private Path file;

    @Option(names = "--update", description = "Derive steps, observations and any expectedOutcome afresh.")
    private boolean update;

    @Option(names = "--pin", description = "As --update, and add an expectedOutcome to every level with a route.")
    private boolean pin;

    @Option(
            names = "--parse",
            description =
                    "As --pin, and pin each rule's sources and each sentence's alternatives too. A draft is pinned at its start.")
    private boolean parse;

    @Override
    public Integer call() throws UnreadableException, IOException {
        WorldFile source = read(file);
        World world = source.world();
        List<Fixture> chosen = chosen(world, file);
        boolean derives = update || pin || parse;
        boolean inPlace = level != null && writesOver(file);
        if (inPlace && !derives && chosen.size() < world.fixtures().size()) {
            throw new UsageException(name(file) + ": writing level " + level
                    + " over it would lose its other levels. Leave out --level, or choose another file");
        }
        List<Fixture> fixtures = new ArrayList<>(chosen);
        if (derives && !refresh(fixtures, new Checker(world))) {
            terminal().warn("Nothing was written.");
            return ExitStatus.FAILED;
        }
        if (source.hasComments()) {
            terminal().warn(name(file) + ": its comments are not exported");
        }
        if (inPlace && chosen.size() < world.fixtures().size()) {
            AtomicFiles.write(
                    file,
                    source.revised(world.withFixtures(world.fixtures().stream()
                            .map(old -> chosen.contains(old) ? fixtures.get(chosen.indexOf(old)) : old)
                            .toList())));
            tellWritten(fixtures, file, Map.of());
        } else {
            write(level == null ? world.withFixtures(fixtures) : World.of(fixtures), Map.of());
        }
        return ExitStatus.OK;
    }

    /** Returns false, having said why, if any fixture would not verify. */
    private boolean refresh(List<Fixture> fixtures, Checker checker) {
        List<Map.Entry<Fixture, String>> faults = new ArrayList<>();
        fixtures.replaceAll(fixture -> {
            Fixture fresh = checker.inspect(fixture).ok() ? derive(fixture) : fixture;
            checker.verify(fresh).problems().stream()
                    .filter(Problem::isError)
                    .findFirst()
                    .ifPresent(error -> faults.add(Map.entry(fixture, place(file, fixture) + error.message())));
            return fresh;
        });
        faults.forEach(fault -> terminal().warn(fault.getValue()));
        if (json && !faults.isEmpty()) {
            try (JsonReport report = new JsonReport(terminal().out())) {
                faults.forEach(fault -> report.error(fault.getKey().id(), fault.getValue()));
            }
        }
        return faults.isEmpty();
    }

    private Fixture derive(Fixture fixture) {
        String letters = fixture.expected().route();
        if (parse) {
            try {
                return Recording.pinParse(fixture, Route.parse(Objects.requireNonNullElse(letters, "")));
            } catch (IllegalArgumentException nameTaken) {
                throw new UsageException(place(file, fixture) + nameTaken.getMessage());
            }
        }
        if (letters == null) {
            return fixture;
        }
        return pin ? Recording.pin(fixture, Route.parse(letters)) : Recording.keep(fixture, Route.parse(letters));
    }
}
