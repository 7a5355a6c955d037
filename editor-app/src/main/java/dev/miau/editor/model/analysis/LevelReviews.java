package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one place that every search reports to, and that every part of the window asks. An edit drops a level's facts, and keeps its findings
 * to be played again.
 */
public final class LevelReviews {
    private static final int PAUSE_MILLIS = 60;

    private static final class Entry {
        private Level level;
        private SearchFacts facts = SearchFacts.NONE;
        private List<Finding> earlier = List.of();
        private @Nullable LevelReview review;

        /** What was last reviewed, also if it could not be played. Null once there is news. */
        private @Nullable Fixture reviewed;

        Entry(Level level) {
            this.level = level;
        }
    }

    private final Document document;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private final Map<Integer, Entry> entries = new HashMap<>();
    private @Nullable World world;
    private int key;
    private boolean searching;

    LevelReviews(Document document, Workers workers) {
        this.document = document;
        lane = workers.lane("review");
        document.changed().follow(() -> {
            Snapshot now = document.now();
            if (!Identity.same(world, now.world()) || key != now.key()) {
                world = now.world();
                key = now.key();
                entries.keySet().retainAll(new HashSet<>(now.keys()));
                entry(now.index());
                reviewNext(PAUSE_MILLIS + Workers.pauseFor(now.level()));
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    /** Returns whether some finding has yet to reach its level's review. */
    public boolean isBusy() {
        return lane.isBusy();
    }

    /** Returns the review of the level on show, if it is about the level as it is now. */
    public Optional<LevelReview> current() {
        return at(document.now().index());
    }

    /** Returns the findings of the level on show, which for a moment may be an edit behind. */
    public List<Finding> findings() {
        LevelReview review = entry(document.now().index()).review;
        return review == null ? List.of() : review.findings();
    }

    /** Returns the routes of those findings, for a trial to replay before it searches. */
    List<Route> routes() {
        return findings().stream().map(Finding::route).toList();
    }

    /** Returns the facts of the level on show, which outlast a change to its routes or claims. */
    public SearchFacts facts() {
        return entry(document.now().index()).facts;
    }

    /** Returns the verdict on the level at a place. It is empty if the level cannot be played, or nothing searches it and nothing is wrong. */
    public Optional<LevelVerdict> verdict(int place) {
        Entry entry = entries.get(document.now().keys().get(place));
        Fixture fixture = document.now().world().fixtures().get(place);
        if (entry != null && entry.review == null && Identity.same(entry.reviewed, fixture)) {
            return Optional.empty();
        }
        Optional<LevelVerdict> verdict = at(place).map(LevelReview::verdict);
        return searching
                ? verdict.or(() -> Optional.of(LevelVerdict.NOT_KNOWN))
                : verdict.filter(it -> it.isTrouble() || !entry(place).facts.equals(SearchFacts.NONE));
    }

    /** Forgets a finding from before an edit. */
    public void dismiss(Finding finding) {
        Entry entry = entry(document.now().index());
        entry.earlier = entry.earlier.stream()
                .filter(it -> !it.route().equals(finding.route()))
                .toList();
        entry.reviewed = null;
        reviewNext(0);
    }

    void setSearching(boolean on) {
        searching = on;
        changed.fire();
    }

    SearchFacts facts(int place) {
        return entry(place).facts;
    }

    /** Takes what a search found, unless its level has been edited or removed since. */
    public void learn(int levelKey, Level searched, SearchFacts found) {
        int place = document.now().keys().indexOf(levelKey);
        if (place >= 0 && Identity.same(entry(place).level, searched)) {
            Entry entry = entry(place);
            entry.facts = entry.facts.plus(found);
            entry.reviewed = null;
            reviewNext(0);
        }
    }

    /** Returns the review of the level at a place, if there is one of the level as it is now. */
    public Optional<LevelReview> at(int place) {
        return Optional.ofNullable(entries.get(document.now().keys().get(place)))
                .map(entry -> entry.review)
                .filter(review -> review.isFor(document.now().world().fixtures().get(place)));
    }

    /** Returns a level's entry, brought up to its last edit. */
    private Entry entry(int place) {
        Level level = document.now().world().fixtures().get(place).level();
        Entry entry = entries.computeIfAbsent(document.now().keys().get(place), any -> new Entry(level));
        if (!Identity.same(entry.level, level)) {
            // A new title or id makes a new level of the same things.
            if (!hasSameGame(entry.level, level)) {
                entry.facts = SearchFacts.NONE;
                entry.earlier = entry.review == null
                        ? entry.earlier
                        : entry.review.findings().stream()
                                .filter(it -> it.state() != Finding.State.HARMLESS)
                                .toList();
            }
            entry.level = level;
        }
        return entry;
    }

    private static boolean hasSameGame(Level one, Level other) {
        return Identity.same(one.things(), other.things())
                && one.mechanics().equals(other.mechanics())
                && one.width() == other.width()
                && one.height() == other.height();
    }

    private void reviewNext(long pause) {
        Snapshot now = document.now();
        int place = IntStream.concat(
                        IntStream.of(now.index()), IntStream.range(0, now.keys().size()))
                .filter(it -> entries.containsKey(now.keys().get(it))
                        && !Identity.same(
                                entry(it).reviewed, now.world().fixtures().get(it)))
                .findFirst()
                .orElse(-1);
        if (place < 0) {
            lane.cancel();
            return;
        }
        Fixture fixture = now.world().fixtures().get(place);
        Entry entry = entry(place);
        SearchFacts facts = entry.facts;
        List<Finding> earlier = entry.earlier;
        lane.runAfter(
                pause,
                () -> SearchServices.whyUnplayable(fixture).isPresent()
                        ? Optional.<LevelReview>empty()
                        : Optional.of(Reviewer.review(fixture, facts, earlier)),
                review -> {
                    entry.review = review.orElse(null);
                    entry.reviewed = fixture;
                    reviewNext(0);
                    changed.fire();
                });
    }
}
