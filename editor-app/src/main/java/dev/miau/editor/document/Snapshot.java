package dev.miau.editor.document;

import dev.miau.editor.position.Area;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.util.ArrayList;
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

    /** Swaps in another version of the world. Levels are matched by id, so the author stays where they are. */
    Snapshot withWorld(World other) {
        Map<String, Integer> known = new HashMap<>();
        for (int place = 0; place < keys.size(); place++) {
            known.putIfAbsent(world.fixtures().get(place).id(), keys.get(place));
        }
        World usable = of(other).world();
        List<Integer> matched = new ArrayList<>();
        usable.fixtures()
                .forEach(fixture ->
                        matched.add(Objects.requireNonNullElseGet(known.remove(fixture.id()), Snapshot::newKey)));
        int place = matched.contains(key()) ? matched.indexOf(key()) : Math.min(index, matched.size() - 1);
        return new Snapshot(
                usable,
                matched,
                place,
                selection.within(usable.fixtures().get(place).level()));
    }
}
