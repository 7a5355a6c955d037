package dev.miau.editor.cli;

import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.CellPainter;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.render.export.Frame;
import dev.miau.editor.render.export.GifAnimator;
import dev.miau.editor.render.export.ImageFormat;
import dev.miau.editor.render.export.ImageLayout;
import dev.miau.editor.render.export.PngEncoder;
import dev.miau.editor.render.export.RouteFrames;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.file.AtomicFiles;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        description = "Draw a turn of a level as a PNG, or animate its route as a GIF.",
        modelTransformer = RenderCommand.OneLevel.class)
@SuppressWarnings("NullAway.Init")
final class RenderCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A world. - is standard input.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "The file to write, ending in .png or .gif. - is standard output.")
    private Path output;

    @Option(names = "--gif", description = "Write a GIF to standard output, and not a PNG.")
    private boolean gif;

    @Option(
            names = "--turn",
            paramLabel = "N",
            description =
                    "The turn to draw, or at which a GIF ends. By default, a PNG shows the start, or the end of --route.")
    private @Nullable Integer turn;

    @Option(names = "--route", paramLabel = "R", description = "The letters U, D, L and R. By default, expectedRoute.")
    private @Nullable String route;

    @Option(names = "--theme", paramLabel = "NAME", description = "dark or light. By default, dark.")
    private String theme = "dark";

    @Option(
            names = "--cell",
            paramLabel = "PIXELS",
            description = "The side of a cell, from 4 to 128. By default 48, or less for a large level.")
    private @Nullable Integer cell;

    @Override
    public Integer call() throws UnreadableException, IOException {
        World world = read(file).world();
        if (isSameFile(file, output)) {
            throw new UsageException(
                    Arguments.name(output) + " is the world itself. Choose another file for the picture");
        }
        ImageFormat format = format();
        if (turn != null && turn < 0) {
            throw new UsageException("--turn must be 0 or more");
        }
        Fixture fixture = onlyLevel(world);
        ImageLayout sheet = ImageLayout.of(fixture.level(), cell(fixture, format), theme(), art(file));
        requireFonts();
        String shown = format == ImageFormat.PNG ? writePng(world, fixture, sheet) : writeGif(world, fixture, sheet);
        try (JsonReport report = report()) {
            if (report != null) {
                report.written(fixture.id(), Arguments.name(output));
            }
        }
        terminal()
                .warn("Wrote " + shown + " of " + fixture.id() + " to "
                        + (Arguments.isStandardOutput(output) ? "standard output" : Arguments.name(output)) + ", "
                        + sheet.width() + " × " + sheet.height() + " pixels");
        return ExitStatus.OK;
    }

    /** Returns what the picture shows. */
    private String writePng(World world, Fixture fixture, ImageLayout sheet) throws IOException {
        if (route == null && (turn == null || turn == 0)) {
            write(PngEncoder.of(Frame.of(fixture), sheet));
            return "the start";
        }
        RouteFrames routeFrames = routeFrames(world, fixture);
        int last = lastTurn(routeFrames, fixture);
        write(PngEncoder.of(routeFrames.frame(last), sheet));
        return "turn " + Phrases.number(last);
    }

    /** Returns what the picture shows. */
    private String writeGif(World world, Fixture fixture, ImageLayout sheet) throws IOException {
        RouteFrames routeFrames = routeFrames(world, fixture);
        int last = lastTurn(routeFrames, fixture);
        if (last == 0) {
            throw new UsageException(place(file, fixture) + "there is no turn to animate. For the start, write a .png");
        }
        try {
            write(GifAnimator.of(routeFrames, last, sheet, done -> showProgress(done, last)));
        } catch (GifAnimator.TooLarge large) {
            throw new UsageException(place(file, fixture) + large.getMessage()
                    + ". Give a smaller --cell, or end it sooner with --turn");
        }
        return Phrases.count(last, "turn");
    }

    /** A long route on a large level takes minutes. Whatever is said next is longer, and covers this line. */
    private void showProgress(int done, int turns) {
        if (terminal().interactive() && done % 100 == 0) {
            terminal().err().print("Turn " + Phrases.number(done) + " of " + Phrases.number(turns) + "\r");
            terminal().err().flush();
        }
    }

    private ImageFormat format() {
        if (Arguments.isStandardOutput(output)) {
            if (json || terminal().interactive()) {
                throw new UsageException(
                        json
                                ? "standard output cannot take both the picture and --json"
                                : "a picture is no use on a terminal. Redirect the output, or name a file");
            }
            return gif ? ImageFormat.GIF : ImageFormat.PNG;
        }
        return ImageFormat.of(output)
                .filter(named -> !gif || named == ImageFormat.GIF)
                .orElseThrow(() -> new UsageException(Arguments.name(output) + ": the name must end in "
                        + (gif ? ".gif" : ".png, for one turn, or .gif, for a route")));
    }

    private void write(byte[] picture) throws IOException {
        if (Arguments.isStandardOutput(output)) {
            terminal().write(picture);
        } else {
            AtomicFiles.write(output, picture);
        }
    }

    private Fixture onlyLevel(World world) {
        List<Fixture> fixtures = chosen(world, file);
        if (fixtures.isEmpty()) {
            throw new UsageException(name(file) + ": it has no levels");
        }
        if (fixtures.size() > 1) {
            throw new UsageException(name(file)
                    + (level != null
                            ? ": " + fixtures.size() + " levels have the id " + level + ". Give each its own"
                            : ": choose one level with --level. It has "
                                    + Phrases.list(
                                            fixtures.stream().map(Fixture::id).toList())));
        }
        return fixtures.get(0);
    }

    private int cell(Fixture fixture, ImageFormat format) {
        int largest = ImageLayout.largestCell(fixture.level());
        if (cell != null && (cell < ImageLayout.SMALLEST_CELL || cell > largest)) {
            throw new UsageException(
                    place(file, fixture) + "--cell must be from " + ImageLayout.SMALLEST_CELL + " to " + largest);
        }
        return cell != null ? cell : ImageLayout.usualCell(fixture.level(), format);
    }

    private Theme theme() {
        return Stream.of(Theme.values())
                .filter(known -> known.name().equalsIgnoreCase(theme))
                .findFirst()
                .orElseThrow(() -> new UsageException("--theme must be dark or light"));
    }

    private RouteFrames routeFrames(World world, Fixture fixture) {
        // With --route, a bad letter in the stored one is no obstacle.
        Fixture played = route == null ? fixture : fixture.withExpected(Expected.NOTHING);
        new Checker(world).inspect(played).whyUnplayable().ifPresent(fault -> {
            throw new UsageException(place(file, fixture) + "cannot be played: " + fault.message());
        });
        Route moves = route != null
                ? PlayCommand.parse(route)
                : Route.parse(Objects.requireNonNullElse(fixture.expected().route(), ""));
        if (route == null && moves.length() == 0) {
            throw new UsageException(place(file, fixture) + "it has no route. Give one with --route");
        }
        RouteFrames routeFrames = new RouteFrames(fixture, moves);
        if (routeFrames.turns() < moves.length()) {
            terminal()
                    .warn(place(file, fixture) + "skipped "
                            + Phrases.count(moves.length() - routeFrames.turns(), "rejected move")
                            + ". To see why, use miau play");
        }
        return routeFrames;
    }

    private int lastTurn(RouteFrames routeFrames, Fixture fixture) {
        if (turn != null && turn > routeFrames.turns()) {
            throw new UsageException(place(file, fixture) + "there is no turn " + turn + ". The route ends at turn "
                    + routeFrames.turns());
        }
        return turn != null ? turn : routeFrames.turns();
    }

    /** A slim container may lack what Java2D needs for any text, even in a font that we bring. */
    static void requireFonts() {
        try {
            CellPainter.paint(AppearanceResolver.plain(Thing.Kind.WORD, "IS"), 48, Theme.DARK);
        } catch (LinkageError | InternalError | RuntimeException missing) {
            throw new UsageException("Java cannot draw text on this system. Install what it needs, for example with: "
                    + "sudo apt install fontconfig fonts-dejavu-core libharfbuzz0b");
        }
    }

    /** Rewords the help for {@code --level}, since a picture is never of every level. */
    static final class OneLevel implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            OptionSpec level = command.findOption("--level");
            return command.remove(level)
                    .addOption(level.toBuilder()
                            .description("The level to draw. A world of one level needs none.")
                            .build());
        }
    }
}
