package dev.miau.editor.cli;

import dev.miau.editor.compare.LevelPair;
import dev.miau.editor.model.compare.SearchedDiff;
import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.render.export.DiffPicture;
import dev.miau.editor.render.export.ImageFormat;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Say what changed between two versions of a world, level by level.")
@SuppressWarnings("NullAway.Init")
final class DiffCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description = "The older world. - is standard input, and an empty file has no levels.")
    private Path older;

    @Parameters(index = "1", paramLabel = "NEW", description = "The newer world.")
    private Path newer;

    @Option(
            names = "--search",
            description = "Also compare the shortest wins, and look for claims that are newly refuted.")
    private boolean search;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.png",
            description = "Also draw each changed board before and after, in one picture.")
    private @Nullable Path picture;

    @Mixin
    private SearchOptions limits;

    @Override
    public Integer call() throws UnreadableException, IOException {
        Solver solver = limits.solver();
        if (picture != null && !ImageFormat.of(picture).equals(Optional.of(ImageFormat.PNG))) {
            throw new UsageException(Arguments.name(picture) + ": the name must end in .png");
        }
        if (Arguments.isStandardInput(older) && Arguments.isStandardInput(newer)) {
            throw new UsageException("only one of OLD and NEW can be standard input");
        }
        WorldFile before = version(older);
        WorldFile after = version(newer);
        if (level != null && matching(before.world()).isEmpty()) {
            chosen(after.world(), newer);
        }
        List<LevelPair> pairs = LevelPair.differing(before, after).stream()
                .filter(pair -> isChosen(pair.fixture().id()))
                .toList();
        if (json) {
            JsonEntries.print(terminal(), pairs.stream().map(pair -> DiffJson.of(pair, searched(pair, solver))));
        } else {
            for (LevelPair pair : pairs) {
                DiffText.of(
                                pair,
                                searched(pair, solver).map(SearchedDiff::lines).orElse(List.of()))
                        .forEach(terminal()::print);
                terminal().out().flush();
            }
            terminal().print(LevelPair.summary(pairs));
        }
        if (picture != null) {
            draw(pairs, picture);
        }
        return ExitStatus.of(!pairs.isEmpty(), false);
    }

    private WorldFile version(Path file) throws UnreadableException, IOException {
        return Arguments.isStandardInput(file)
                ? Versions.of(standardInput(), STANDARD_INPUT)
                : Versions.read(file, name(file));
    }

    private Optional<SearchedDiff> searched(LevelPair pair, Solver solver) {
        Fixture now = pair.after();
        if (!search || now == null || terminal().isReaderGone()) {
            return Optional.empty();
        }
        try (ProgressLine line = new ProgressLine(terminal(), now)) {
            return SearchedDiff.of(pair.before(), now, solver.withWatcher(line));
        }
    }

    private void draw(List<LevelPair> pairs, Path out) throws IOException {
        if (isSameFile(older, out) || isSameFile(newer, out)) {
            throw new UsageException(
                    Arguments.name(out) + " is one of the worlds. Choose another file for the picture");
        }
        List<LevelPair> drawn = pairs.stream().filter(DiffPicture::showsIn).toList();
        if (drawn.isEmpty()) {
            terminal().warn("No board differs, so " + Arguments.name(out) + " was not written");
            return;
        }
        RenderCommand.requireFonts();
        int count = Math.min(drawn.size(), DiffPicture.MOST_LEVELS);
        AtomicFiles.write(out, DiffPicture.png(drawn.subList(0, count), art(newer)));
        terminal()
                .warn("Wrote " + (count < drawn.size() ? "the first " + count + " of " : "")
                        + Phrases.count(drawn.size(), "level") + " to " + Arguments.name(out)
                        + (count < drawn.size() ? ". Choose another with --level" : ""));
    }
}
