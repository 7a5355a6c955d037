package dev.miau.editor.model.records;

import dev.miau.editor.model.analysis.JudgedWins;
import dev.miau.editor.records.PlaytestRecord;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.Replay;
import dev.miau.engine.play.State;
import dev.miau.engine.solve.Audit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * All the records' play of one level. Play of an older layout counts only for what it still wins.
 *
 * @param fixture the level as it is now
 * @param testers those of this layout first
 * @param heat how often each cell was stepped into
 * @param judged the wins that get round the author
 */
public record LevelPlays(Fixture fixture, List<TesterPlay> testers, SortedMap<Cell, Integer> heat, JudgedWins judged) {
    /** A record's entry for the level. */
    record Entry(String tester, boolean older, PlaytestRecord.Play play) {}

    /** Takes a fixture that can be played. It may take long. */
    static LevelPlays of(Fixture fixture, List<Entry> entries) {
        State start = State.start(fixture.level());
        SortedMap<Cell, Integer> heat = new TreeMap<>();
        List<TesterPlay> testers = new ArrayList<>();
        for (Entry entry : entries) {
            List<PlayedAttempt> attempts = new ArrayList<>();
            Consumer<Cell> walked = entry.older ? cell -> {} : cell -> heat.merge(cell, 1, Integer::sum);
            entry.play
                    .attempts()
                    .forEach(attempt -> attempts.add(PlayedAttempt.of(attempts.size() + 1, attempt, start, walked)));
            testers.add(new TesterPlay(
                    entry.tester, entry.older, entry.play.comment(), entry.play.idleMillis(), List.copyOf(attempts)));
        }
        testers.sort(Comparator.comparing(TesterPlay::older));
        return new LevelPlays(fixture, List.copyOf(testers), heat, JudgedWins.of(fixture, wins(testers)));
    }

    /** Returns those who made a move on this layout. */
    public List<TesterPlay> players() {
        return testers.stream()
                .filter(tester -> !tester.older() && !tester.attempts().isEmpty())
                .toList();
    }

    public List<TesterPlay> winners() {
        return players().stream()
                .filter(tester -> tester.firstWin().isPresent())
                .toList();
    }

    /** Returns the names of those who won by a route. */
    public List<String> whoPlayed(Route route) {
        return testers.stream()
                .filter(tester -> tester.attempts().stream()
                        .anyMatch(attempt -> attempt.route().equals(route)))
                .map(TesterPlay::tester)
                .toList();
    }

    /** Returns the attempts on this layout that did not win. Each tester's last comes first, as it tells the most. */
    public List<PlayedAttempt> failures() {
        return Stream.concat(
                        players().stream().flatMap(tester -> tester.gaveUp().stream()),
                        players().stream().flatMap(tester -> tester.attempts().stream()))
                .filter(attempt -> !attempt.wins())
                .distinct()
                .toList();
    }

    /** Returns the testers' wins, and the expected route if it is one. */
    public List<Route> knownWins() {
        Stream<Route> expected = Audit.movesToBeat(fixture).stream()
                .mapToObj(moves ->
                        Route.parse(Objects.requireNonNull(fixture.expected().route())))
                .filter(route -> {
                    Replay replay = Replay.of(fixture.level(), route);
                    return replay.firstRejected().isEmpty() && replay.end().status() == Status.WON;
                });
        return Stream.concat(expected, wins(testers).stream()).distinct().toList();
    }

    private static List<Route> wins(List<TesterPlay> testers) {
        return testers.stream()
                .flatMap(tester -> tester.attempts().stream())
                .filter(PlayedAttempt::wins)
                .map(PlayedAttempt::route)
                .toList();
    }
}
