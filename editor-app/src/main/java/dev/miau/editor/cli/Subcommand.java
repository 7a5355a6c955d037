package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.persistence.ArtFile;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that reads worlds, and has a choice of levels. */
abstract class Subcommand extends TerminalCommand {
    static final String STANDARD_INPUT = "standard input";

    @Option(names = "--level", paramLabel = "ID", description = "Only this level. By default, every level.")
    @Nullable
    String level;

    @Option(names = "--json", description = "Print one JSON array, with an entry for each level.")
    boolean json;

    /** Returns null without {@code --json}, which try-with-resources allows. */
    @Nullable
    JsonReport report() {
        return json ? new JsonReport(terminal().out()) : null;
    }

    WorldFile read(Path file) throws UnreadableException, IOException {
        return Arguments.isStandardInput(file)
                ? WorldFile.parse(standardInput(), STANDARD_INPUT)
                : WorldFile.read(file);
    }

    /** Reads one byte past the limit, for the reader to refuse. */
    byte[] standardInput() throws IOException {
        return terminal().in().readNBytes(Limits.FILE_BYTES + 1);
    }

    /** An accent can be one character or two, and macOS and keyboards do not agree on which. */
    boolean isChosen(String id) {
        return level == null
                || Normalizer.normalize(level, Normalizer.Form.NFC)
                        .equals(Normalizer.normalize(id, Normalizer.Form.NFC));
    }

    /** Returns the levels that {@code --level} names, which may be none. An id that is spelled just so comes alone. */
    List<Fixture> matching(World world) {
        List<Fixture> exact = world.fixtures().stream()
                .filter(fixture -> fixture.id().equals(level))
                .toList();
        return exact.isEmpty()
                ? world.fixtures().stream()
                        .filter(fixture -> isChosen(fixture.id()))
                        .toList()
                : exact;
    }

    List<Fixture> chosen(World world, Path file) {
        List<Fixture> fixtures = matching(world);
        if (level != null && fixtures.isEmpty()) {
            List<String> ids = world.fixtures().stream().map(Fixture::id).toList();
            throw new UsageException(name(file) + ": there is no level " + level + ". It has "
                    + (ids.isEmpty() ? "no levels" : Phrases.list(ids)));
        }
        return fixtures;
    }

    /** Says why a level cannot be played, if it cannot, and returns whether that is so. */
    boolean refused(Checker checker, Fixture fixture, Path file, @Nullable JsonReport report) {
        Optional<String> message = whyUnplayable(checker, fixture, file);
        if (message.isPresent() && report != null) {
            report.error(fixture.id(), message.get());
        }
        return message.isPresent();
    }

    /** Warns that a level cannot be played, if it cannot, and returns the message. */
    Optional<String> whyUnplayable(Checker checker, Fixture fixture, Path file) {
        Optional<String> message = checker.inspect(fixture)
                .whyUnplayable()
                .map(fault -> place(file, fixture) + "cannot be played: " + fault.message());
        message.ifPresent(terminal()::warn);
        return message;
    }

    /** Returns the looks that are kept beside a world, and warns of those that cannot be used. */
    NounArt art(Path world) {
        if (Arguments.isStandardInput(world)) {
            return NounArt.BUNDLED;
        }
        ArtFile.Loaded loaded = ArtFile.beside(world).load();
        loaded.warnings().forEach(warning -> terminal().warn("warning: " + warning));
        return loaded.art();
    }

    /** Returns what messages call a file that is read. */
    static String name(Path file) {
        return Arguments.isStandardInput(file) ? STANDARD_INPUT : Arguments.name(file);
    }

    static boolean isSameFile(Path input, Path output) throws IOException {
        return !Arguments.isStandardInput(input)
                && !Arguments.isStandardOutput(output)
                && Files.exists(output)
                && Files.isSameFile(output, input);
    }

    static String place(Path file, Fixture fixture) {
        return name(file) + ": level " + fixture.id() + ": ";
    }

    static String heading(Fixture fixture) {
        String name = Phrases.name(fixture);
        return "== " + fixture.id() + (name.equals(fixture.id()) ? "" : " (" + name + ")");
    }
}
