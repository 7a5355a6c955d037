package dev.miau.editor.cli;

import dev.miau.editor.text.EventText;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.file.JsonReport;
import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Play a route, and tell what happens. Rejected moves are reported and skipped.")
@SuppressWarnings("NullAway.Init")
final class PlayCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A world. - is standard input.")
    private Path file;

    @Option(names = "--route", paramLabel = "R", description = "The letters U, D, L and R. By default, expectedRoute.")
    private @Nullable String route;

    @Override
    public Integer call() throws UnreadableException, IOException {
        Route given = route == null ? null : parse(route);
        World world = read(file).world();
        List<Fixture> fixtures = chosen(world, file);
        Checker checker = new Checker(world);
        int status = ExitStatus.OK;
        try (JsonReport report = report()) {
            for (Fixture fixture : fixtures) {
                if (refused(checker, fixture, file, report)) {
                    status = ExitStatus.FAILED;
                    continue;
                }
                if (terminal().isReaderGone()) {
                    continue;
                }
                Route moves = given != null
                        ? given
                        : Route.parse(
                                Objects.requireNonNullElse(fixture.expected().route(), ""));
                if (report != null) {
                    report.play(fixture.id(), fixture.level(), moves);
                } else {
                    narrate(fixture, moves);
                }
            }
        }
        return status;
    }

    static Route parse(String letters) {
        try {
            Route route = Route.parse(letters);
            if (route.length() > Limits.MOVES) {
                throw new UsageException(
                        "--route is past the limit of " + Phrases.count(Limits.MOVES, "move") + " a route");
            }
            return route;
        } catch (IllegalArgumentException badLetter) {
            throw new UsageException("--route: " + badLetter.getMessage());
        }
    }

    private void narrate(Fixture fixture, Route moves) {
        terminal().print(heading(fixture));
        draw(fixture.level());
        if (moves.length() == 0) {
            terminal().print("There are no moves to play. Give some with --route.");
            terminal().print("");
            return;
        }
        State end = Replay.of(fixture.level(), moves, this::narrate).end();
        terminal().print("");
        draw(fixture.level().withThings(end.things()));
        String turns = Phrases.count(end.turn(), "turn");
        terminal()
                .print(
                        switch (end.status()) {
                            case WON -> "Won in " + turns + ".";
                            case LOST -> "Lost after " + turns + ": " + EventText.whyLost(end) + ".";
                            case PLAYING -> "Still playing after " + turns + ".";
                        });
        terminal().print("");
    }

    private void draw(Level board) {
        TextBoard.format(board).lines().forEach(terminal()::print);
        terminal().print("");
    }

    private void narrate(Turn turn) {
        String lead = String.format(
                Locale.ROOT,
                "%4s %c  ",
                turn.accepted() ? turn.after().turn() : "-",
                turn.move().letter());
        if (!turn.accepted()) {
            terminal().print(lead + "rejected: " + turn.whyRejected().orElseThrow());
        }
        for (Event event : turn.events()) {
            terminal().print(lead + EventText.of(event));
            lead = " ".repeat(lead.length());
        }
    }
}
