package dev.miau.editor.cli;

import dev.miau.editor.model.analysis.DeadEndSearch;
import dev.miau.editor.model.analysis.DeadEndSearch.Outlook;
import dev.miau.editor.model.records.LevelPlays;
import dev.miau.editor.model.records.PlaytestReport;
import dev.miau.editor.persistence.Arguments;
import dev.miau.editor.records.PlaytestRecord;
import dev.miau.editor.records.RecordFiles;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.solve.Solution;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "playtests",
        description =
                "Replay playtest records on a world: who won, where they gave up, and the wins that get round the author.")
@SuppressWarnings("NullAway.Init")
final class PlaytestsCommand extends Subcommand {
    /** No one position may take all of a level's time. */
    private static final int SHARES_OF_TIME = 10;

    @Parameters(index = "0", paramLabel = "FILE", description = "The world. - is standard input.")
    private Path file;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "RECORD",
            description = "Records, or files with their pasted text. - is standard input.")
    private List<Path> paths;

    @Mixin
    private SearchOptions limits;

    @Override
    public Integer call() throws UnreadableException, IOException {
        Solver solver = limits.solver();
        if (Stream.concat(Stream.of(file), paths.stream())
                        .filter(Arguments::isStandardInput)
                        .count()
                > 1) {
            throw new UsageException("standard input can be read only once");
        }
        World world = read(file).world();
        Set<String> wanted = chosen(world, file).stream().map(Fixture::id).collect(Collectors.toSet());
        RecordFiles.Read read = readRecords();
        read.refusals().forEach(refusal -> terminal().warn("miau: " + refusal));
        List<PlaytestRecord> records = PlaytestRecord.latest(read.records());
        PlaytestReport report = PlaytestReport.EMPTY.next(world.fixtures(), records);
        report.remarks().forEach(remark -> terminal().warn("warning: " + remark));
        List<LevelPlays> levels = report.byPlace().values().stream()
                .filter(it -> wanted.contains(it.fixture().id()))
                .toList();
        int findings =
                levels.stream().mapToInt(it -> it.judged().findings().size()).sum();
        boolean limited = tell(levels, solver);
        if (!json && !records.isEmpty()) {
            terminal()
                    .print(Phrases.count(records.size(), "record") + ", " + Phrases.count(levels.size(), "level")
                            + " played, " + Phrases.count(findings, "finding"));
        }
        return read.refusals().isEmpty() ? ExitStatus.of(findings > 0, limited) : ExitStatus.BAD_INPUT;
    }

    private RecordFiles.Read readRecords() throws IOException {
        List<RecordFiles.Read> parts = new ArrayList<>();
        for (Path path : paths) {
            parts.add(
                    Arguments.isStandardInput(path)
                            ? RecordFiles.parse(
                                    terminal().in().readNBytes(RecordFiles.MOST_TEXT_BYTES + 1), STANDARD_INPUT)
                            : RecordFiles.read(path, name(path)));
        }
        return RecordFiles.Read.of(parts);
    }

    /** Returns whether a limit left an attempt's outlook open. */
    private boolean tell(List<LevelPlays> levels, Solver solver) throws IOException {
        PlaytestsText text = new PlaytestsText(terminal());
        boolean limited = false;
        try (JsonEntries entries = json ? new JsonEntries(terminal().out()) : null) {
            if (entries == null) {
                levels.forEach(text::findings);
            }
            for (LevelPlays plays : levels) {
                Map<Route, Outlook> outlooks = outlooks(plays, solver);
                limited |= outlooks.containsValue(DeadEndSearch.Plain.UNKNOWN);
                if (entries == null) {
                    text.level(plays, outlooks);
                } else {
                    entries.add(PlaytestsJson.of(plays, outlooks));
                }
                terminal().out().flush();
            }
        }
        return limited;
    }

    private static Map<Route, Outlook> outlooks(LevelPlays plays, Solver solver) {
        long start = System.nanoTime();
        long all = solver.timeout().toNanos();
        DeadEndSearch search = new DeadEndSearch(plays.fixture().level(), plays.knownWins(), position -> {
            long left = Math.min(all / SHARES_OF_TIME, all - (System.nanoTime() - start));
            return left <= 0
                    ? Solution.Result.UNKNOWN
                    : solver.withTimeout(Duration.ofNanos(left))
                            .solveAny(position)
                            .result();
        });
        Map<Route, Outlook> outlooks = new HashMap<>();
        plays.failures()
                .forEach(attempt -> outlooks.computeIfAbsent(attempt.route(), route -> search.after(route.moves())));
        return outlooks;
    }
}
