package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.play.State;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.solve.Mobility;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps the static analysis of the level on show up to date, and tells the author when an edit unpins a rule. */
public final class MobilityTracker {
    // Up to these sizes the quick analysis is tried within the edit's frame.
    private static final int MOST_CELLS_AT_ONCE = 1200;
    private static final int MOST_THINGS_AT_ONCE = 1500;
    private static final int MOST_WORDS_AT_ONCE = 60;
    private static final int MOST_ANDS_AT_ONCE = 2;

    private static final int PAUSE_MILLIS = 60;

    private record Analysis(Mobility mobility, List<Rule> rules) {}

    private final Notices notices;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private @Nullable Level level;
    private int key;
    private @Nullable Mobility mobility;
    private List<Rule> pinned = List.of();

    public MobilityTracker(Document document, Notices notices, Workers workers) {
        this.notices = notices;
        lane = workers.lane("mobility");
        document.changed().follow(() -> follow(document.now()));
    }

    public Signal changed() {
        return changed;
    }

    /** Returns nothing while the level is being analysed, if it cannot be played or analysed, or if nothing is YOU, when all would be pinned. */
    public Optional<Mobility> current() {
        return Optional.ofNullable(mobility);
    }

    private void follow(Snapshot now) {
        Level next = now.level();
        if (Identity.same(next, level) && key == now.key()) {
            return;
        }
        boolean edited = key == now.key();
        level = next;
        key = now.key();
        pinned = edited ? pinned : List.of();
        Optional<Analysis> quick = edited && isSmall(next) ? analyse(next, Mobility::ifQuick) : Optional.empty();
        if (quick.isPresent()) {
            lane.cancel();
            take(quick);
        } else {
            mobility = null;
            lane.runAfter(
                    edited ? PAUSE_MILLIS + Workers.pauseFor(next) : 0, () -> analyse(next, Mobility::of), this::take);
            changed.fire();
        }
    }

    private void take(Optional<Analysis> analysis) {
        Mobility found = analysis.map(Analysis::mobility).orElse(null);
        List<Rule> rules = analysis.map(Analysis::rules).orElse(List.of());
        Set<Rule> before = Set.copyOf(pinned);
        Map<Boolean, List<Rule>> byPinned =
                rules.stream().collect(Collectors.partitioningBy(rule -> found != null && found.isPinned(rule)));
        List<Rule> unpinned = byPinned.getOrDefault(false, List.of()).stream()
                .filter(before::contains)
                .toList();
        mobility = found;
        pinned = byPinned.getOrDefault(true, List.of());
        if (!unpinned.isEmpty()) {
            notices.warn(Phrases.list(unpinned) + (unpinned.size() == 1 ? " is" : " are")
                    + " no longer pinned: a word may now be reached and pushed");
        }
        changed.fire();
    }

    private static Optional<Analysis> analyse(Level level, Function<Level, Optional<Mobility>> analysis) {
        try {
            State start = State.start(level);
            return start.status() == Status.PLAYING
                    ? analysis.apply(level)
                            .map(found -> new Analysis(found, start.ledger().rules()))
                    : Optional.empty();
        } catch (IllegalArgumentException unplayable) {
            return Optional.empty();
        }
    }

    private static boolean isSmall(Level level) {
        return level.width() * level.height() <= MOST_CELLS_AT_ONCE
                && level.things().size() <= MOST_THINGS_AT_ONCE
                && level.things().stream().filter(Thing::isWord).count() <= MOST_WORDS_AT_ONCE
                && level.things().stream()
                                .filter(thing -> thing.name().equals(Words.AND))
                                .count()
                        <= MOST_ANDS_AT_ONCE;
    }
}
