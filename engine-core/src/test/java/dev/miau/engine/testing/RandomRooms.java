package dev.miau.engine.testing;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Random levels with walls that stay, decoration, things that can be pushed, and a sentence whose words lie a few pushes apart. They
 * have longer wins than {@link RandomPuzzles}, on which the bounds that count walls and walking are close to the truth.
 */
public final class RandomRooms {
    private static final int TOP = 2;

    /** The rules that can be pinned in the top row, after those for CAT and WALL. */
    private static final List<String> PINNED = List.of(
            "ROCK IS PUSH",
            "ROCK IS PUSH",
            "FISH IS WIN",
            "POND IS SINK",
            "POND IS DEFEAT",
            "SAND IS FRAIL",
            "CAT IS SINK");

    private static final List<String> LOOSE = List.of(
            "FISH IS WIN",
            "FISH IS WIN",
            "FISH IS WIN",
            "FISH IS WIN",
            "CAT IS WIN",
            "ROCK IS WIN",
            "KEY AND FISH IS WIN",
            "FISH IS PUSH AND WIN");

    private static final List<String> LOOSE_BESIDE_WIN =
            List.of("KEY IS FISH", "KEY IS FISH", "SAND IS FRAIL", "KEY IS YOU", "KEY IS CAT");

    private final Random random;
    private final int width;
    private final int height;
    private final Ids ids = new Ids(List.of());
    private final List<Thing> things = new ArrayList<>();
    private final Set<Cell> taken = new HashSet<>();

    private RandomRooms(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        width = random.nextInt(6, 10);
        height = TOP + random.nextInt(3, 7);
    }

    public static Level of(long seed) {
        return new RandomRooms(seed).make("room-" + seed);
    }

    private Level make(String id) {
        String pinned = pick(PINNED);
        boolean winIsPinned = pinned.endsWith("WIN");
        String top = "CAT IS YOU WALL IS STOP " + pinned + (random.nextInt(3) == 0 ? " " + pick(PINNED) : "");
        List<String> words = List.of(top.split(" "));
        int across = Math.max(width, words.size());
        for (int x = 0; x < across; x++) {
            if (x < words.size()) {
                add(Thing.Kind.WORD, words.get(x), new Cell(x, 0));
            }
            for (int y = 1; y < height && (y == 1 || x == width); y++) {
                add(Thing.Kind.OBJECT, "WALL", new Cell(x, y));
            }
        }
        scatter(winIsPinned ? pick(LOOSE_BESIDE_WIN) : pick(LOOSE));
        if (random.nextInt(4) == 0) {
            add(Thing.Kind.WORD, pick(List.of("YOU", "KEY", "IS", "CAT")), freeCell());
        }
        walls();
        objects("CAT", random.nextInt(6) == 0 ? 2 : 1);
        objects("FISH", winIsPinned && random.nextBoolean() ? 0 : 1);
        objects("KEY", 1);
        objects("ROCK", random.nextInt(3));
        objects("POND", random.nextInt(3));
        objects("SAND", random.nextInt(3));
        for (int left = random.nextInt(5); left > 0; left--) {
            add(Thing.Kind.OBJECT, "GRASS", anyCell());
        }
        Level level = Level.empty(id, across, height).withThings(things);
        return random.nextBoolean()
                ? level
                : level.withMechanics(
                        List.of(new Mechanic.Frail(Map.of("SAND", pick(List.of("FISH", "ROCK", "WALL", "CAT"))))));
    }

    /** Lays a sentence, often from a corner, with one or two of its words up to three cells out of place each way. */
    private void scatter(String sentence) {
        List<String> words = List.of(sentence.split(" "));
        int unitX = words.size() > height - TOP || random.nextBoolean() ? 1 : 0;
        int last = words.size() - 1;
        boolean corner = random.nextInt(3) == 0;
        int x = corner ? 0 : random.nextInt(width - last * unitX);
        int y = corner ? TOP : random.nextInt(TOP, height - last * (1 - unitX));
        Set<Integer> loose = new HashSet<>(
                List.of(random.nextInt(corner ? 1 : 0, words.size()), corner ? last : random.nextInt(words.size())));
        for (int i = 0; i <= last; i++) {
            if (!loose.contains(i)) {
                add(Thing.Kind.WORD, words.get(i), new Cell(x + i * unitX, y + i * (1 - unitX)));
            }
        }
        for (int i = 0; i <= last; i++) {
            if (loose.contains(i)) {
                Cell near = new Cell(
                        Math.max(1, Math.min(width - 2, x + i * unitX + random.nextInt(-3, 4))),
                        Math.max(TOP + 1, Math.min(height - 2, y + i * (1 - unitX) + random.nextInt(-3, 4))));
                add(Thing.Kind.WORD, words.get(i), taken.contains(near) ? freeCell() : near);
            }
        }
    }

    private void walls() {
        for (int left = random.nextInt(3); left > 0; left--) {
            Cell start = anyCell();
            int unitX = random.nextInt(2);
            for (int i = random.nextInt(3); i >= 0; i--) {
                Cell cell = new Cell(start.x() + i * unitX, start.y() + i * (1 - unitX));
                if (cell.x() < width && cell.y() < height && !taken.contains(cell)) {
                    add(Thing.Kind.OBJECT, "WALL", cell);
                }
            }
        }
    }

    private void objects(String noun, int count) {
        for (int left = count; left > 0; left--) {
            add(Thing.Kind.OBJECT, noun, freeCell());
        }
    }

    private Cell freeCell() {
        return Stream.generate(this::anyCell)
                .limit(40)
                .filter(cell -> !taken.contains(cell))
                .findFirst()
                .orElseGet(this::anyCell);
    }

    private Cell anyCell() {
        return new Cell(random.nextInt(width), random.nextInt(TOP, height));
    }

    private void add(Thing.Kind kind, String name, Cell cell) {
        things.add(new Thing(ids.next(kind, name), kind, name, cell));
        taken.add(cell);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
