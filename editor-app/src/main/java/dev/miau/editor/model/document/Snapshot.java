package dev.miau.editor.model.document;

import dev.miau.editor.model.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The world and the author's place in it.
 *
 * @param world the levels, at least one
 * @param keys a number for each level that stays with it through edits, whatever happens to its id and place
 * @param index the place of the level being shown
 * @param selection the selection in that level
 */
public record Snapshot(World world, List<Integer> keys, int index, Selection selection) {
    private static final AtomicInteger LAST_KEY = new AtomicInteger();

    public Snapshot {
        keys = List.copyOf(keys);
    }

    /** A world with no levels gets a blank one, since there must be something to draw on. */
    public static Snapshot of(World world) {
        World usable = world.fixtures().isEmpty() ? world.withFixtures(List.of(blank("level-1"))) : world;
        return new Snapshot(
                usable, usable.fixtures().stream().map(fixture -> newKey()).toList(), 0, Selection.NONE);
    }

    public static Fixture blank(String id) {
        return Fixture.of(Level.empty(id, 13, 9));
    }

    public static int newKey() {
        return LAST_KEY.incrementAndGet();
    }

    public Fixture fixture() {
        return world.fixtures().get(index);
    }

    public Level level() {
        return fixture().level();
    }

    public int key() {
        return keys.get(index);
    }

    public Snapshot withFixture(Fixture fixture) {
        List<Fixture> fixtures = new ArrayList<>(world.fixtures());
        fixtures.set(index, fixture);
        return new Snapshot(world.withFixtures(fixtures), keys, index, selection.within(fixture.level()));
    }

    public Snapshot withLevel(Level level) {
        return withFixture(fixture().withLevel(level));
    }

    public Snapshot withThings(List<Thing> things) {
        return withLevel(level().withThings(things));
    }

    public Snapshot withSelection(Selection other) {
        return new Snapshot(world, keys, index, other);
    }

    public Snapshot withCursor(Cell cell) {
        return withSelection(selection.withCursor(Area.of(level()).clamp(cell)));
    }

    public Snapshot showing(int place) {
        return place == index ? this : new Snapshot(world, keys, place, Selection.NONE);
    }

    /**
     * Swaps in another version of the world. Levels are matched by id, so the author stays where they are. Those that
     * have not changed stay the very same objects, so that the history holds them once.
     */
    Snapshot withWorld(World other) {
        Map<String, Deque<Integer>> places = new HashMap<>();
        for (int place = 0; place < keys.size(); place++) {
            places.computeIfAbsent(world.fixtures().get(place).id(), id -> new ArrayDeque<>(1))
                    .add(place);
        }
        List<Fixture> fixtures = new ArrayList<>();
        List<Integer> matched = new ArrayList<>();
        for (Fixture fixture : of(other).world().fixtures()) {
            Deque<Integer> namesakes = places.getOrDefault(fixture.id(), new ArrayDeque<>(0));
            Integer old = namesakes.poll();
            matched.add(old == null ? newKey() : keys.get(old));
            fixtures.add(
                    old == null ? fixture : sharing(fixture, world.fixtures().get(old)));
        }
        World usable = other.withFixtures(fixtures);
        int place = matched.contains(key()) ? matched.indexOf(key()) : Math.min(index, matched.size() - 1);
        return new Snapshot(
                usable,
                matched,
                place,
                matched.get(place) == key()
                        ? selection.within(usable.fixtures().get(place).level())
                        : Selection.NONE);
    }

    private static Fixture sharing(Fixture fresh, Fixture old) {
        if (fresh.equals(old)) {
            return old;
        }
        if (fresh.level().equals(old.level())) {
            return fresh.withLevel(old.level());
        }
        Map<Thing, Thing> known = new HashMap<>();
        old.level().things().forEach(thing -> known.put(thing, thing));
        return fresh.withLevel(fresh.level()
                .withThings(fresh.level().things().stream()
                        .map(thing -> Objects.requireNonNullElse(known.remove(thing), thing))
                        .toList()));
    }
}
