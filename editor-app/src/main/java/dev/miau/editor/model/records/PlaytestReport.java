package dev.miau.editor.model.records;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.records.LayoutHash;
import dev.miau.editor.records.PlaytestRecord;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Records matched to the levels of a world, and replayed on them. Immutable. */
public final class PlaytestReport {
    public static final PlaytestReport EMPTY = new PlaytestReport();

    private final SortedMap<Integer, LevelPlays> byPlace = new TreeMap<>();
    private final List<String> remarks = new ArrayList<>();

    // What the next report can take over, so that an edit replays one level.
    private final IdentityHashMap<Level, String> layouts = new IdentityHashMap<>();
    private final IdentityHashMap<Fixture, Replayed> replayed = new IdentityHashMap<>();

    private record Replayed(List<LevelPlays.Entry> entries, LevelPlays plays) {}

    private PlaytestReport() {}

    /** Returns the report on these levels and records. It may take long. */
    public PlaytestReport next(List<Fixture> fixtures, List<PlaytestRecord> records) {
        PlaytestReport report = new PlaytestReport();
        for (Fixture fixture : fixtures) {
            Workers.checkCancelled();
            String known = layouts.get(fixture.level());
            report.layouts.put(fixture.level(), known != null ? known : LayoutHash.of(fixture.level()));
        }
        report.match(fixtures, records).forEach((place, entries) -> {
            Fixture fixture = fixtures.get(place);
            Replayed old = replayed.get(fixture);
            Optional<Problem> fault = old != null ? Optional.empty() : SearchServices.whyUnplayable(fixture);
            if (fault.isPresent()) {
                report.remarks.add("level " + fixture.id() + " cannot be played now, so its records are not replayed: "
                        + fault.get().message());
            } else {
                Replayed now = old != null && old.entries.equals(entries)
                        ? old
                        : new Replayed(entries, LevelPlays.of(fixture, entries));
                report.replayed.put(fixture, now);
                report.byPlace.put(place, now.plays);
            }
        });
        return report;
    }

    /** Returns the levels that were played, by their places in the world. */
    public SortedMap<Integer, LevelPlays> byPlace() {
        return Collections.unmodifiableSortedMap(byPlace);
    }

    /** Returns a line for each play that could not be replayed. */
    public List<String> remarks() {
        return Collections.unmodifiableList(remarks);
    }

    /** A level is known by its id and layout, or else by its id if it was edited, or else by its layout if it was renamed. */
    private SortedMap<Integer, List<LevelPlays.Entry>> match(List<Fixture> fixtures, List<PlaytestRecord> records) {
        Map<List<String>, Integer> byBoth = new HashMap<>();
        Map<String, Integer> byLayout = new HashMap<>();
        Map<String, Integer> byId = new HashMap<>();
        for (int place = 0; place < fixtures.size(); place++) {
            String layout =
                    Objects.requireNonNull(layouts.get(fixtures.get(place).level()));
            byBoth.putIfAbsent(List.of(fixtures.get(place).id(), layout), place);
            byLayout.putIfAbsent(layout, place);
            byId.putIfAbsent(fixtures.get(place).id(), place);
        }
        SortedMap<Integer, List<LevelPlays.Entry>> entries = new TreeMap<>();
        Map<String, Integer> namesakes = new HashMap<>();
        for (PlaytestRecord record : records) {
            int number = namesakes.merge(record.tester(), 1, Integer::sum);
            String tester = record.tester() + (number == 1 ? "" : " (" + number + ")");
            List<String> strays = new ArrayList<>();
            for (PlaytestRecord.Play play : record.plays()) {
                Integer place = byBoth.getOrDefault(
                        List.of(play.level(), play.layout()),
                        byId.getOrDefault(play.level(), byLayout.get(play.layout())));
                if (place == null) {
                    strays.add(WordText.quote(play.level()));
                } else {
                    entries.computeIfAbsent(place, any -> new ArrayList<>())
                            .add(new LevelPlays.Entry(
                                    tester,
                                    !play.layout()
                                            .equals(layouts.get(
                                                    fixtures.get(place).level())),
                                    play));
                }
            }
            if (!strays.isEmpty()) {
                remarks.add(tester + " played " + Phrases.list(strays) + ", which this world does not have");
            }
        }
        return entries;
    }
}
