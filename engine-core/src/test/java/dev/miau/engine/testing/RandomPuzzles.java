package dev.miau.engine.testing;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small random levels as authors make them: one sentence for YOU, loose words, a few walls, and room to walk. */
public final class RandomPuzzles {
    private static final List<String> NOUNS = List.of("CAT", "ROCK", "KEY", "WALL");
    private static final List<String> PREDICATES =
            List.of("WIN", "WIN", "YOU", "STOP", "PUSH", "SINK", "DEFEAT", "FRAIL", "CAT", "ROCK", "KEY");

    private final Random random;
    private final int width;
    private final int height;
    private final Ids ids = new Ids(List.of());
    private final List<Thing> things = new ArrayList<>();

    private RandomPuzzles(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        width = random.nextInt(4, 8);
        height = random.nextInt(4, 7);
    }

    public static Level of(long seed) {
        return new RandomPuzzles(seed).make("puzzle-" + seed);
    }

    private Level make(String id) {
        sentence(0, "CAT", "IS", "YOU");
        sentence(70, pick(NOUNS), "IS", random.nextInt(5) == 0 ? pick(PREDICATES) : "WIN");
        if (random.nextBoolean()) {
            sentence(10, "WALL", "IS", "STOP");
        }
        for (int left = random.nextInt(3); left > 0; left--) {
            sentence(50, pick(NOUNS), "IS", pick(PREDICATES));
        }
        for (int left = random.nextInt(3); left > 0; left--) {
            String word = pick(List.of(pick(NOUNS), pick(PREDICATES), "WIN", "AND", "IS"));
            add(Thing.Kind.WORD, word, random.nextInt(6) == 0 ? anyCell() : freeCell());
        }
        add(Thing.Kind.OBJECT, "CAT", freeCell());
        for (int left = random.nextInt(2, 8); left > 0; left--) {
            String noun = pick(List.of(pick(NOUNS), "ROCK", "KEY", "WALL"));
            add(Thing.Kind.OBJECT, noun, random.nextInt(8) == 0 ? anyCell() : freeCell());
        }
        Level level = Level.empty(id, width, height).withThings(things);
        if (random.nextBoolean()) {
            return level;
        }
        return level.withMechanics(List.of(new Mechanic.Frail(Map.of(pick(NOUNS), pick(NOUNS)))));
    }

    /** Lays three words on free cells, often along an edge. By the given chance, one lies somewhere else. */
    private void sentence(int percentLoose, String... words) {
        int loose = random.nextInt(100) < percentLoose ? random.nextInt(words.length) : -1;
        for (int attempt = 0; attempt < 20; attempt++) {
            int across = random.nextInt(2);
            int x = across == 0 && random.nextBoolean() ? 0 : random.nextInt(width - 2 * across);
            int y = across == 1 && random.nextBoolean() ? 0 : random.nextInt(height - 2 * (1 - across));
            List<Cell> cells = IntStream.range(0, words.length)
                    .mapToObj(i -> new Cell(x + i * across, y + i * (1 - across)))
                    .toList();
            if (cells.stream().allMatch(this::isFree)) {
                for (int i = 0; i < words.length; i++) {
                    if (i != loose) {
                        add(Thing.Kind.WORD, words[i], cells.get(i));
                    }
                }
                if (loose >= 0) {
                    add(Thing.Kind.WORD, words[loose], freeCell());
                }
                return;
            }
        }
    }

    private Cell freeCell() {
        return Stream.generate(this::anyCell)
                .limit(20)
                .filter(this::isFree)
                .findFirst()
                .orElseGet(this::anyCell);
    }

    private boolean isFree(Cell cell) {
        return things.stream().noneMatch(thing -> thing.cell().equals(cell));
    }

    private Cell anyCell() {
        return new Cell(random.nextInt(width), random.nextInt(height));
    }

    private void add(Thing.Kind kind, String name, Cell cell) {
        things.add(new Thing(ids.next(kind, name), kind, name, cell));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
