package dev.miau.editor.model.records;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.analysis.DeadEndSearch;
import dev.miau.editor.model.analysis.DeadEndSearch.Outlook;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.records.PlaytestRecord;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records that the author has opened on this world. They are replayed again after each edit, and are never saved into it. */
public final class OpenRecords {
    private static final int PAUSE_MILLIS = 100;

    private final Document document;
    private final SearchServices searches;
    private final Workers workers;
    private final Workers.Lane replaying;
    private final Workers.Lane searching;
    private final Signal changed = new Signal();
    private final Map<Route, Outlook> outlooks = new HashMap<>();
    private List<PlaytestRecord> records = List.of();
    private PlaytestReport report = PlaytestReport.EMPTY;
    private Map<Integer, LevelPlays> byKey = Map.of();
    private @Nullable World world;
    private @Nullable LevelPlays searched;
    private boolean shown;
    private boolean goToPlay;

    public OpenRecords(Workspace work, SearchServices searches) {
        document = work.document();
        workers = work.workers();
        this.searches = searches;
        replaying = workers.lane("records");
        searching = workers.lane("dead-ends");
        document.opened().listen(this::close);
        document.memory().ranShort().listen(searching::cancel);
        document.changed().listen(() -> {
            if (!records.isEmpty()) {
                if (!Identity.same(world, document.now().world())) {
                    replay(PAUSE_MILLIS + Workers.pauseFor(document.now().level()));
                }
                searchShown();
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    public int count() {
        return records.size();
    }

    public boolean isReplaying() {
        return replaying.isBusy();
    }

    /** Returns the levels that were played, by key and in the world's order. For a moment they may be an edit behind. */
    public Map<Integer, LevelPlays> byKey() {
        return byKey;
    }

    public List<String> remarks() {
        return report.remarks();
    }

    /** Returns the play of the level on show, while the Playtests tab shows. */
    public Optional<LevelPlays> shown() {
        return Optional.ofNullable(byKey.get(document.now().key())).filter(level -> shown);
    }

    /** Returns whether the level on show could still be won after an attempt, once that has been searched. */
    public Optional<Outlook> outlook(PlayedAttempt attempt) {
        return Optional.ofNullable(outlooks.get(attempt.route()));
    }

    public void setShown(boolean now) {
        shown = now;
        searchShown();
        changed.fire();
    }

    /** Adds records, and then shows the first level with a finding or, if the level on show was not played, the first that was. */
    public void add(List<PlaytestRecord> more) {
        records = PlaytestRecord.latest(
                Stream.concat(records.stream(), more.stream()).toList());
        goToPlay = true;
        replay(0);
        changed.fire();
    }

    public void close() {
        replaying.cancel();
        records = List.of();
        report = PlaytestReport.EMPTY;
        byKey = Map.of();
        searchShown();
        changed.fire();
    }

    private void replay(long pause) {
        Snapshot now = document.now();
        PlaytestReport earlier = report;
        List<PlaytestRecord> all = records;
        world = now.world();
        replaying.runAfter(pause, () -> earlier.next(now.world().fixtures(), all), next -> arrive(next, now.keys()));
    }

    private void arrive(PlaytestReport next, List<Integer> keys) {
        Map<Integer, LevelPlays> levels = new LinkedHashMap<>();
        next.byPlace().forEach((place, level) -> {
            levels.put(keys.get(place), level);
            // The Solver tab, the verdict and the fixes then know of the testers' wins.
            if (!Identity.same(level, byKey.get(keys.get(place)))
                    && level.judged().facts().best() != null) {
                searches.reviews()
                        .learn(
                                keys.get(place),
                                level.fixture().level(),
                                level.judged().facts());
            }
        });
        report = next;
        byKey = levels;
        if (goToPlay) {
            goToPlay = false;
            Stream<Integer> withFindings = levels.entrySet().stream()
                    .filter(level -> !level.getValue().judged().findings().isEmpty())
                    .map(Map.Entry::getKey);
            Stream.of(
                            withFindings,
                            Stream.of(document.now().key()).filter(levels::containsKey),
                            levels.keySet().stream())
                    .flatMap(each -> each)
                    .findFirst()
                    .ifPresent(key -> document.look(now -> now.showing(keys.indexOf(key))));
        }
        searchShown();
        changed.fire();
    }

    private void searchShown() {
        LevelPlays level = shown().orElse(null);
        if (Identity.same(level, searched)) {
            return;
        }
        searched = level;
        outlooks.clear();
        searching.cancel();
        if (level != null) {
            searching.run(() -> search(level), done -> {});
        }
    }

    private boolean search(LevelPlays level) {
        DeadEndSearch search = searches.deadEndSearch(level.fixture().level(), level.knownWins());
        for (PlayedAttempt attempt : level.failures()) {
            Outlook outlook = search.after(attempt.route().moves());
            Workers.checkCancelled();
            workers.onUi(() -> {
                if (Identity.same(level, searched)) {
                    outlooks.put(attempt.route(), outlook);
                    changed.fire();
                }
            });
        }
        return true;
    }
}
