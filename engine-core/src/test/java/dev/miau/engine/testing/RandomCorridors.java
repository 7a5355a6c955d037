package dev.miau.engine.testing;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Random levels of one corridor, with barriers across it and sentences in its wall. One push forms, breaks or rewrites a sentence. The
 * words can do little else, so the graphs are small and many rules meet in them.
 */
public final class RandomCorridors {
    private static final int SENTENCES = 3;
    private static final int WIDTH = 3 * SENTENCES;
    private static final int TOP = 3;

    private static final List<String> NOUNS = List.of("CAT", "DOOR", "DOOR", "DOOR", "FISH", "FISH", "KEY", "ROCK");
    private static final List<String> PREDICATES = List.of(
            "STOP", "STOP", "DEFEAT", "DEFEAT", "SINK", "PUSH", "PUSH", "YOU", "WIN", "FRAIL", "CAT", "DOOR", "FISH",
            "KEY", "ROCK");

    private static final List<String> PINNED = List.of(
            "DOOR IS STOP",
            "DOOR IS DEFEAT",
            "ROCK IS PUSH",
            "ROCK IS SINK",
            "KEY IS YOU",
            "FISH IS STOP",
            "KEY IS KEY");

    private final Random random;
    private final int bottom;
    private final String[][] cells;

    private RandomCorridors(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        bottom = TOP + random.nextInt(1, 4);
        cells = new String[bottom + 3][WIDTH];
        for (int y = 0; y < cells.length; y++) {
            Arrays.fill(cells[y], y >= TOP && y < bottom ? "." : "wall");
        }
    }

    public static Level of(long seed) {
        return new RandomCorridors(seed).make();
    }

    private Level make() {
        int forWin = random.nextInt(3 * SENTENCES);
        write("CAT IS YOU WALL IS STOP", bottom + 1, 0);
        write(forWin < SENTENCES ? pick(PINNED) : "FISH IS WIN", bottom + 1, 6);
        for (int x = 0; x < WIDTH; x += 3) {
            if (random.nextInt(3) == 0) {
                write(pick(PINNED), bottom + 2, x);
            }
            sentence(x, x == 3 * forWin);
        }
        int barrier = random.nextInt(3, WIDTH - 1);
        for (int y = TOP; y < bottom; y++) {
            put(random.nextInt(5) == 0 ? "wall" : "door", barrier, y);
        }
        scatter("cat", random.nextInt(5) == 0 ? 2 : 1, 0, barrier);
        scatter("fish", 1, random.nextInt(4) == 0 ? 0 : barrier + 1, WIDTH);
        for (String noun : List.of("key", "rock", "door")) {
            scatter(noun, random.nextInt(3) * random.nextInt(2), 0, WIDTH);
        }
        Level level = Boards.level(
                Arrays.stream(cells).map(row -> String.join(" ", row)).toArray(String[]::new));
        return level.withMechanics(
                List.of(new Mechanic.Frail(random.nextBoolean() ? Map.of() : Map.of(pick(NOUNS), pick(NOUNS)))));
    }

    /** Its last word is in line, below the line, or both. It can be pushed up until it meets the edge. */
    private void sentence(int x, boolean wins) {
        boolean guards = !wins && random.nextInt(3) == 0;
        write((wins ? "FISH" : guards ? "DOOR" : pick(NOUNS)) + " IS .", 1, x);
        cells[0][x + 2] = ".";
        cells[2][x + 2] = ".";
        boolean inLine = guards || random.nextInt(3) == 0;
        if (inLine) {
            put(guards ? pick(List.of("STOP", "DEFEAT")) : pick(PREDICATES), x + 2, 1);
        }
        if (wins || !inLine || random.nextInt(3) == 0) {
            put(wins ? "WIN" : pick(PREDICATES), x + 2, 2);
        }
        if (random.nextInt(8) == 0) {
            put("rock", x + 2, random.nextInt(TOP));
        }
    }

    private void write(String words, int y, int x) {
        String[] split = words.split(" ", -1);
        System.arraycopy(split, 0, cells[y], x, split.length);
    }

    private void scatter(String object, int count, int left, int right) {
        for (int i = 0; i < count; i++) {
            put(object, random.nextInt(left, right), random.nextInt(TOP, bottom));
        }
    }

    private void put(String thing, int x, int y) {
        cells[y][x] = cells[y][x].equals(".") ? thing : cells[y][x] + "+" + thing;
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
