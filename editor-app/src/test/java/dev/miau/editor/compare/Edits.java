package dev.miau.editor.compare;

import dev.miau.editor.model.position.Area;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Edits to a fixture, made with no help from the code under test. */
final class Edits {
    private Edits() {}

    static Fixture add(Fixture fixture, String noun, int x, int y) {
        List<Thing> things = new ArrayList<>(fixture.level().things());
        things.add(new Thing(new Ids(things).next(Thing.Kind.OBJECT, noun), Thing.Kind.OBJECT, noun, new Cell(x, y)));
        return fixture.withLevel(fixture.level().withThings(things));
    }

    /** A change that returns null removes the thing. */
    static Fixture change(Fixture fixture, String id, UnaryOperator<Thing> change) {
        return each(fixture, thing -> thing.id().equals(id) ? change.apply(thing) : thing);
    }

    static Fixture move(Fixture fixture, String id, int x, int y) {
        return change(fixture, id, thing -> thing.withCell(new Cell(x, y)));
    }

    static Fixture remove(Fixture fixture, String id) {
        return change(fixture, id, thing -> null);
    }

    /** Inserts a line with 1, and deletes it with -1. */
    static Fixture line(Fixture fixture, boolean isRow, int index, int more) {
        Fixture shifted = each(fixture, thing -> {
            int line = isRow ? thing.cell().y() : thing.cell().x();
            return line < index
                    ? thing
                    : line == index && more < 0
                            ? null
                            : thing.withCell(thing.cell().plus(isRow ? 0 : more, isRow ? more : 0));
        });
        Level level = shifted.level();
        return shifted.withLevel(
                level.withSize(level.width() + (isRow ? 0 : more), level.height() + (isRow ? more : 0)));
    }

    static Fixture notes(Fixture fixture, String notes) {
        return fixture.withProse(new Prose(fixture.prose().exercises(), notes, null));
    }

    /** Returns a draft with a thing in every row and column, along its top and left edges, and more at random. */
    static Fixture draft(Random random) {
        Fixture fixture = Fixture.of(Level.empty("a", random.nextInt(6, 10), random.nextInt(6, 9)));
        for (Cell cell : Area.of(fixture.level()).cells()) {
            if (cell.x() < 3 || cell.y() < 3 || random.nextInt(4) == 0) {
                fixture = add(fixture, List.of("WALL", "ROCK", "SAND").get(random.nextInt(3)), cell.x(), cell.y());
            }
        }
        return fixture;
    }

    /** Makes up to four edits of any kind. */
    static Fixture anyhow(Fixture fixture, Random random) {
        Fixture now = fixture;
        for (int left = random.nextInt(1, 5); left > 0; left--) {
            Level level = now.level();
            String id =
                    level.things().get(random.nextInt(level.things().size())).id();
            int x = random.nextInt(level.width());
            int y = random.nextInt(level.height());
            now = switch (random.nextInt(9)) {
                case 0, 1 -> add(now, random.nextBoolean() ? "KEY" : "ROCK", x, y);
                case 2 -> move(now, id, x, y);
                case 3 -> remove(now, id);
                case 4 -> change(now, id, thing -> thing.withName("TREE" + x));
                case 5 -> line(now, false, x, random.nextBoolean() ? 1 : -1);
                case 6 -> line(now, true, y, random.nextBoolean() ? 1 : -1);
                case 7 -> notes(now, "note " + x);
                default -> now.withTitle("title " + y);
            };
        }
        return now;
    }

    static WorldFile file(Fixture... fixtures) {
        try {
            return WorldFile.parse(WorldFile.format(World.of(List.of(fixtures))), "w.json");
        } catch (UnreadableException | IOException refused) {
            throw new AssertionError(refused);
        }
    }

    /** Returns a fixture with more in its JSON, after the first place that has this text. */
    static Fixture typed(Fixture fixture, String after, String more) {
        try {
            String json = new String(WorldFile.format(World.of(List.of(fixture))), StandardCharsets.UTF_8);
            int end = json.indexOf(after) + after.length();
            return WorldFile.parse(
                            (json.substring(0, end) + more + json.substring(end)).getBytes(StandardCharsets.UTF_8),
                            "w.json")
                    .world()
                    .fixtures()
                    .get(0);
        } catch (UnreadableException | IOException refused) {
            throw new AssertionError(refused);
        }
    }

    static Fixture merge(Fixture base, Fixture ours, Fixture theirs) {
        return WorldMerge.of(file(base), file(ours), file(theirs))
                .world()
                .fixtures()
                .get(0);
    }

    private static Fixture each(Fixture fixture, UnaryOperator<Thing> change) {
        return fixture.withLevel(fixture.level()
                .withThings(fixture.level().things().stream()
                        .map(change)
                        .filter(Objects::nonNull)
                        .toList()));
    }
}
