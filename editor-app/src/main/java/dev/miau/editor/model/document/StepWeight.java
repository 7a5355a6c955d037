package dev.miau.editor.model.document;

import dev.miau.editor.model.position.ChangedRange;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Thing;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the bytes that a step of the history keeps alive: what one of its snapshots has and the other does not
 * share. A step that is done holds its old side, and one that is undone its new side, so the heavier side counts.
 */
final class StepWeight {
    private static final int REFERENCE = 4;
    private static final int THING = 32;
    private static final int CELL = 24;
    private static final int STRING = 48;
    private static final int STEP = 400;
    private static final int FIXTURE = 300;

    /** An observation, an event or an entry of a map, with its strings. */
    private static final int ENTRY = 200;

    private StepWeight() {}

    static long of(Snapshot before, Snapshot after) {
        return STEP
                + Math.max(unshared(before, after), unshared(after, before))
                + 2L
                        * REFERENCE
                        * (before.selection().things().size()
                                + after.selection().things().size());
    }

    private static long unshared(Snapshot held, Snapshot other) {
        List<Fixture> fixtures = held.world().fixtures();
        List<Fixture> others = other.world().fixtures();
        ChangedRange changed = ChangedRange.between(fixtures, others);
        Map<Integer, Fixture> byKey = new HashMap<>();
        for (int place = changed.head(); place < others.size() - changed.tail(); place++) {
            byKey.put(other.keys().get(place), others.get(place));
        }
        long bytes = (long) REFERENCE * fixtures.size() * (Identity.same(held.keys(), other.keys()) ? 1 : 2);
        Fixture none = Snapshot.blank("");
        for (int place = changed.head(); place < fixtures.size() - changed.tail(); place++) {
            bytes +=
                    unshared(fixtures.get(place), byKey.getOrDefault(held.keys().get(place), none));
        }
        return bytes;
    }

    private static long unshared(Fixture held, Fixture other) {
        if (Identity.same(held, other)) {
            return 0;
        }
        Level level = held.level();
        Level otherLevel = other.level();
        return FIXTURE
                + unshared(level.things(), otherLevel.things())
                + unshared(held.expected(), other.expected())
                + ifOwn(held.id(), other.id())
                + ifOwn(held.title(), other.title())
                + ifOwn(held.prose().notes(), other.prose().notes())
                + ifOwn(held.prose().exercises(), other.prose().exercises())
                + ifOwn(held.prose().proposedFields(), other.prose().proposedFields())
                + ifOwn(held.extras(), other.extras())
                + ifOwn(level.extras(), otherLevel.extras())
                + ifOwn(level.mechanics(), otherLevel.mechanics());
    }

    private static long unshared(Expected held, Expected other) {
        long entries = Identity.same(held.observations(), other.observations()) || held.observations() == null
                ? 0
                : held.observations().stream()
                        .mapToLong(it -> 1L
                                + it.crumbled().size()
                                + it.handovers().size()
                                + it.frailMovers().size())
                        .sum();
        Outcome outcome = held.outcome();
        if (outcome != null && !Identity.same(outcome, other.outcome())) {
            entries += (outcome.rules() == null ? 0 : outcome.rules().size())
                    + (outcome.nouns() == null ? 0 : outcome.nouns().size());
            entries += outcome.parse() == null
                    ? 0
                    : 2L * outcome.parse().toString().length() / ENTRY;
            entries += outcome.events() == null
                    ? 0
                    : outcome.events().stream()
                            .mapToLong(turn -> 1L + turn.events().size())
                            .sum();
        }
        return entries * ENTRY + ifOwn(held.route(), other.route());
    }

    /** Edits keep the order of the things that stay, so one pass pairs them. A thing that it misses counts in full. */
    private static long unshared(List<Thing> held, List<Thing> other) {
        if (Identity.same(held, other)) {
            return 0;
        }
        ChangedRange changed = ChangedRange.between(held, other);
        List<Thing> own = changed.middleOf(held);
        List<Thing> others = changed.middleOf(other);
        int removed = others.size() - own.size();
        long bytes = (long) REFERENCE * held.size();
        Set<Extras> extras = Collections.newSetFromMap(new IdentityHashMap<>());
        int next = 0;
        for (Thing thing : own) {
            for (;
                    removed > 0
                            && next < others.size()
                            && !Identity.same(thing.id(), others.get(next).id());
                    removed--) {
                next++;
            }
            Thing twin = next < others.size()
                            && Identity.same(thing.id(), others.get(next).id())
                    ? others.get(next++)
                    : null;
            if (twin == null) {
                bytes += THING
                        + CELL
                        + STRING
                        + thing.id().length()
                        + (extras.add(thing.extras()) ? ifOwn(thing.extras(), Extras.NONE) : 0);
            } else if (!Identity.same(thing, twin)) {
                bytes += THING + (Identity.same(thing.cell(), twin.cell()) ? 0 : CELL);
            }
        }
        return bytes;
    }

    /** Unknown fields are opaque, but the text of any of these values is as long as what it holds. */
    private static long ifOwn(@Nullable Object held, @Nullable Object other) {
        return held == null || Identity.same(held, other)
                ? 0
                : STRING + 2L * held.toString().length();
    }
}
