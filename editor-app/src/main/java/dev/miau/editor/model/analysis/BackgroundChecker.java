package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Verifies every level in the background after each edit, the one on show first. */
public final class BackgroundChecker {
    private static final int BATCH = 40;

    /** Each batch costs a pass over the whole world. */
    private static final int MOST_BATCHES = 40;

    private static final int PAUSE_MILLIS = 60;

    private final Document document;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private final Map<Integer, CheckSummary> known = new HashMap<>();
    private @Nullable World world;

    public BackgroundChecker(Document document, Workers workers) {
        this.document = document;
        lane = workers.lane("check");
        document.changed().follow(() -> {
            if (!Identity.same(world, document.now().world())) {
                world = document.now().world();
                known.keySet().retainAll(new HashSet<>(document.now().keys()));
                checkSome(PAUSE_MILLIS + Workers.pauseFor(document.now().level()));
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    /** Returns the last that is known of a level, which may be an edit behind. */
    public Optional<CheckSummary> latest(int key) {
        return Optional.ofNullable(known.get(key));
    }

    /** Returns what is known of the level on show, if it is about the level as it is now. */
    public Optional<CheckSummary> current() {
        return latest(document.now().key())
                .filter(checkSummary ->
                        Identity.same(checkSummary.fixture(), document.now().fixture()));
    }

    private void checkSome(long pause) {
        Snapshot now = document.now();
        List<Integer> stale = stale(now);
        if (stale.isEmpty()) {
            lane.cancel();
            return;
        }
        List<Integer> places = stale.contains(now.index())
                ? List.of(now.index())
                : stale.subList(0, Math.min(Math.max(BATCH, now.keys().size() / MOST_BATCHES), stale.size()));
        lane.runAfter(pause, () -> check(now, places), results -> {
            known.putAll(results);
            checkSome(0);
            changed.fire();
        });
    }

    private List<Integer> stale(Snapshot now) {
        List<Fixture> fixtures = now.world().fixtures();
        Map<String, Integer> uses = new HashMap<>();
        fixtures.forEach(fixture -> uses.merge(fixture.id(), 1, Integer::sum));
        List<Integer> stale = new ArrayList<>();
        for (int place = 0; place < fixtures.size(); place++) {
            Fixture fixture = fixtures.get(place);
            CheckSummary checkSummary = known.get(now.keys().get(place));
            if (checkSummary == null
                    || !Identity.same(checkSummary.fixture(), fixture)
                    || sharesId(checkSummary) != (uses.getOrDefault(fixture.id(), 0) > 1)) {
                stale.add(place);
            }
        }
        return stale;
    }

    private static boolean sharesId(CheckSummary checkSummary) {
        return checkSummary.problems().stream().anyMatch(problem -> problem.kind() == Problem.Kind.DUPLICATE_LEVEL_ID);
    }

    private static Map<Integer, CheckSummary> check(Snapshot snapshot, List<Integer> places) {
        Checker checker = new Checker(snapshot.world());
        Map<Integer, CheckSummary> results = new HashMap<>();
        for (int place : places) {
            Workers.checkCancelled();
            Fixture fixture = snapshot.world().fixtures().get(place);
            results.put(snapshot.keys().get(place), CheckSummary.of(checker, fixture));
        }
        return results;
    }
}
