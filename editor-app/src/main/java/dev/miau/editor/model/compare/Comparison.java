package dev.miau.editor.model.compare;

import dev.miau.editor.compare.Change;
import dev.miau.editor.compare.LevelDiff;
import dev.miau.editor.compare.LevelPair;
import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The open world beside another version of it. It follows each edit in the background. */
public final class Comparison {
    private static final int PAUSE_MILLIS = 60;

    /** How the level on show differs: the diff is missing if it is new, or only stands elsewhere. */
    public record Shown(LevelPair pair, @Nullable LevelDiff diff, List<String> consequences) {}

    /** @param same by each level of the open world, the other version's that was found to say the same */
    private record Result(
            Snapshot seen,
            List<LevelPair> pairs,
            Map<Integer, LevelPair> byKey,
            @Nullable Shown shown,
            IdentityHashMap<Fixture, Fixture> same) {}

    private final Document document;
    private final Workers.Lane lane;
    private final Workers.Lane reverter;
    private final Signal changed = new Signal();
    private @Nullable World other;
    private String name = "";
    private @Nullable Snapshot asked;
    private @Nullable Result result;
    private @Nullable Change pointed;

    public Comparison(Document document, Workers workers) {
        this.document = document;
        lane = workers.lane("compare");
        reverter = workers.lane("revert");
        document.changed().listen(() -> {
            Snapshot now = document.now();
            if (asked != null
                    && !Identity.same(asked.keys(), now.keys())
                    && Collections.disjoint(Set.copyOf(now.keys()), asked.keys())) {
                // Another world has been opened.
                stop();
            } else if (asked != null && (!Identity.same(asked.world(), now.world()) || asked.index() != now.index())) {
                compare(PAUSE_MILLIS + Workers.pauseFor(now.level()));
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    public boolean isOn() {
        return other != null;
    }

    /** Returns what the other version is called, such as "git's HEAD". */
    public String name() {
        return name;
    }

    public void start(String newName, World version) {
        name = newName;
        other = version;
        compare(0);
        changed.fire();
    }

    public void stop() {
        lane.cancel();
        other = null;
        asked = null;
        result = null;
        changed.fire();
    }

    /** Returns the levels that differ, which for a moment may be an edit behind. */
    public Optional<List<LevelPair>> pairs() {
        return Optional.ofNullable(result).map(Result::pairs);
    }

    /** Returns "new" or "edited", if the level with this key is. A route that is "changed" is another matter. */
    public Optional<String> mark(int key) {
        return Optional.ofNullable(result)
                .map(it -> it.byKey.get(key))
                .map(pair -> pair.before() == null ? "new" : "edited");
    }

    /** Returns how the level on show differs, if it does. For a moment that may be an edit behind. */
    public Optional<Shown> shown() {
        return Optional.ofNullable(result)
                .filter(it -> it.seen.key() == document.now().key())
                .map(Result::shown);
    }

    /** Returns the changes to the board as it is now. */
    public Optional<LevelDiff> onBoard() {
        return shown().map(Shown::diff)
                .filter(diff ->
                        Identity.same(diff.after().level(), document.now().level()));
    }

    /** Returns the one change to draw, if the author points at one. */
    public Optional<Change> pointed() {
        return Optional.ofNullable(pointed);
    }

    public void pointAt(@Nullable Change change) {
        pointed = change;
        changed.fire();
    }

    /** Takes one change back, as a step of the history. */
    public void revert(LevelDiff diff, Change change) {
        pointed = null;
        FixtureEdit.run(
                document.bind(), diff.after(), "Revert a change", reverter, () -> Optional.of(diff.without(change)));
    }

    /** Makes a level as the other version has it: that brings back one that is gone, and deletes one that is new. */
    public void revert(LevelPair pair) {
        Result seen = result;
        document.edit("Revert the level", now -> {
            if (seen == null || other == null || !Identity.same(seen.seen.world(), now.world())) {
                throw new RefusedEditException("Nothing was reverted: the world has just changed");
            }
            if (pair.after() == null) {
                Snapshot restored = WorldEdits.insert(now, pair.fixture());
                return WorldEdits.move(restored, pair.place());
            }
            Snapshot shown = now.showing(pair.place());
            if (pair.before() == null) {
                return WorldEdits.delete(shown);
            }
            Snapshot reverted = shown.withFixture(pair.before());
            return pair.moved() ? WorldEdits.move(reverted, oldPlace(pair.before(), reverted, other)) : reverted;
        });
    }

    /** A level goes back after the nearest of those that it followed, among the ones that have not moved. */
    private static int oldPlace(Fixture fixture, Snapshot now, World other) {
        List<Fixture> without = new ArrayList<>(now.world().fixtures());
        without.remove(now.index());
        return LevelPair.differing(other.fixtures(), without, (one, another) -> true).stream()
                .filter(pair -> pair.after() == null && Identity.same(pair.before(), fixture))
                .findFirst()
                .map(LevelPair::place)
                .orElse(now.index());
    }

    private void compare(long pause) {
        Snapshot now = document.now();
        World version = Objects.requireNonNull(other);
        IdentityHashMap<Fixture, Fixture> known = result == null ? new IdentityHashMap<>() : result.same;
        asked = now;
        lane.runAfter(pause, () -> compare(version, now, known), found -> {
            result = found;
            pointed = null;
            changed.fire();
        });
    }

    private static Result compare(World version, Snapshot now, IdentityHashMap<Fixture, Fixture> known) {
        IdentityHashMap<Fixture, Fixture> same = new IdentityHashMap<>();
        List<LevelPair> pairs =
                LevelPair.differing(version.fixtures(), now.world().fixtures(), (was, is) -> {
                    Workers.checkCancelled();
                    boolean isSame = Identity.same(known.get(is), was) || LevelDiff.isSame(was, is);
                    if (isSame) {
                        same.put(is, was);
                    }
                    return isSame;
                });
        Map<Integer, LevelPair> byKey = new HashMap<>();
        pairs.stream()
                .filter(pair -> pair.after() != null)
                .forEach(pair -> byKey.put(now.keys().get(pair.place()), pair));
        LevelPair pair = byKey.get(now.key());
        LevelDiff diff = pair == null
                ? null
                : pair.diff().filter(it -> !it.changes().isEmpty()).orElse(null);
        return new Result(
                now,
                pairs,
                byKey,
                pair == null ? null : new Shown(pair, diff, diff == null ? List.of() : Consequences.of(diff)),
                same);
    }
}
