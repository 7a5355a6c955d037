package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.share.PlaytestPage;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.PathNames;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "share",
        description = "Write one web page on which anyone can play the levels. It holds no route, notes or claims.")
@SuppressWarnings("NullAway.Init")
final class ShareCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A world. - is standard input.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.html",
            required = true,
            description = "The page to write. - is standard output.")
    private Path output;

    @Override
    public Integer call() throws UnreadableException, IOException {
        World world = read(file).world();
        List<Fixture> chosen = chosen(world, file);
        if (chosen.isEmpty()) {
            throw new UsageException(name(file) + ": it has no levels to share");
        }
        if (isSameFile(file, output)) {
            throw new UsageException(name(file) + ": the page would take the place of the world. Choose another file");
        }
        if (json && Arguments.isStandardOutput(output)) {
            throw new UsageException("--json needs standard output for its report, so -o must name a file");
        }
        Checker checker = new Checker(world);
        List<Optional<String>> faults = chosen.stream()
                .map(fixture -> whyUnplayable(checker, fixture, file))
                .toList();
        List<Fixture> playable = IntStream.range(0, chosen.size())
                .filter(place -> faults.get(place).isEmpty())
                .mapToObj(chosen::get)
                .toList();
        write(playable);
        try (JsonReport report = report()) {
            for (int place = 0; report != null && place < chosen.size(); place++) {
                String id = chosen.get(place).id();
                faults.get(place)
                        .ifPresentOrElse(
                                fault -> report.error(id, fault), () -> report.written(id, Arguments.name(output)));
            }
        }
        return ExitStatus.of(playable.size() < chosen.size(), false);
    }

    private void write(List<Fixture> playable) throws IOException {
        if (playable.isEmpty()) {
            terminal().warn("Nothing was written.");
            return;
        }
        String title =
                Arguments.isStandardInput(file) ? "Playtest" : PlaytestPage.titleOf(PathNames.of(file.getFileName()));
        byte[] page = PlaytestPage.of(title, playable, art(file));
        if (Arguments.isStandardOutput(output)) {
            terminal().write(page);
        } else {
            AtomicFiles.write(output, page);
            terminal().warn("Wrote " + Phrases.count(playable.size(), "level") + " to " + Arguments.name(output));
        }
    }
}
