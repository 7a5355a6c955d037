package dev.miau.engine.testing;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Ids;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Small random levels, dense in sentences, stacks, twin words and contact. A seed always gives the same level. Each can
 * be played, though a SINK object may share its cell at the start.
 */
public final class RandomLevels {
    private static final List<String> NOUNS = List.of("CAT", "ROCK", "SAND", "KEY");
    private static final List<String> PROPERTIES =
            List.of("YOU", "WIN", "STOP", "STOP", "PUSH", "PUSH", "DEFEAT", "SINK", "SINK", "FRAIL", "FRAIL", "FRAIL");

    private final Random random;
    private final int width;
    private final int height;
    private final Ids ids = new Ids(List.of());
    private final List<Thing> things = new ArrayList<>();

    private RandomLevels(long seed, int shortestSide, int longestSide) {
        // Random's first values are alike for seeds that are close.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        width = random.nextInt(shortestSide, longestSide + 1);
        height = random.nextInt(shortestSide, longestSide + 1);
    }

    /** Returns a level to play, 4 to 7 cells a side. */
    public static Level playable(long seed) {
        return playable(seed, 7);
    }

    /** Returns a level to play, 4 to {@code longestSide} cells a side. */
    public static Level playable(long seed, int longestSide) {
        return new RandomLevels(seed, 4, longestSide).game("random-" + seed);
    }

    /** Returns a level to read: nearly every cell has words, and most have several. */
    public static Level wordy(long seed) {
        return new RandomLevels(seed, 1, 7).text("wordy-" + seed);
    }

    /** Returns random moves. */
    public static Route route(long seed, int length) {
        return new Route(new Random(~seed * 0x9E3779B97F4A7C15L)
                .ints(length, 0, 4)
                .mapToObj(index -> Move.values()[index])
                .toList());
    }

    private Level game(String id) {
        sentence(List.of("CAT", "IS", "YOU"));
        repeat(2, 5, () -> sentence(phrase()));
        repeat(0, 3, () -> add(Thing.Kind.WORD, anyWord(), anyCell()));
        repeat(1, 3, () -> add(Thing.Kind.OBJECT, "CAT", anyCell()));
        repeat(2, width * height / 3, () -> add(Thing.Kind.OBJECT, pick(NOUNS), anyCell()));
        Level level = Level.empty(id, width, height).withThings(things);
        if (chance(20)) {
            return level;
        }
        Map<String, String> leaves = new LinkedHashMap<>();
        // DUST is on no word and no object, so only a crumble brings it in.
        repeat(0, 4, () -> leaves.put(pick(NOUNS), chance(15) ? "DUST" : pick(NOUNS)));
        return level.withMechanics(List.of(new Mechanic.Frail(leaves)));
    }

    private Level text(String id) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Cell cell = new Cell(x, y);
                // Like the squares of a chessboard, so that sentences run both ways.
                boolean joins = (x + y) % 2 == 1;
                repeat(chance(10) ? 0 : 1, 2, () -> add(Thing.Kind.WORD, joins ? operator() : predicate(70), cell));
                if (chance(25)) {
                    add(Thing.Kind.WORD, anyWord(), cell);
                }
            }
        }
        return Level.empty(id, width, height).withThings(things);
    }

    private List<String> phrase() {
        List<String> words = new ArrayList<>(List.of(pick(NOUNS), "IS", predicate(25)));
        if (chance(20)) {
            words.addAll(0, List.of(pick(NOUNS), "AND"));
        }
        if (chance(25)) {
            words.addAll(List.of(operator(), predicate(25)));
        }
        return words;
    }

    private void sentence(List<String> words) {
        boolean across = random.nextBoolean();
        int room = across ? width : height;
        int length = Math.min(words.size(), room);
        int along = random.nextInt(room - length + 1);
        int line = random.nextInt(across ? height : width);
        // A word one step aside can be pushed into place.
        int loose = things.isEmpty() || chance(70) ? -1 : random.nextInt(length);
        for (int i = 0; i < length; i++) {
            int aside = i != loose ? line : line == 0 ? 1 : line - 1;
            Cell cell = across ? new Cell(along + i, aside) : new Cell(aside, along + i);
            add(Thing.Kind.WORD, words.get(i), cell);
            if (chance(10)) {
                add(Thing.Kind.WORD, chance(40) ? words.get(i) : anyWord(), cell);
            }
        }
    }

    private String anyWord() {
        return chance(35) ? operator() : predicate(50);
    }

    private String operator() {
        return chance(50) ? "IS" : "AND";
    }

    private String predicate(int nounPercent) {
        return pick(chance(nounPercent) ? NOUNS : PROPERTIES);
    }

    private Cell anyCell() {
        return new Cell(random.nextInt(width), random.nextInt(height));
    }

    private void add(Thing.Kind kind, String name, Cell cell) {
        things.add(new Thing(ids.next(kind, name), kind, name, cell));
    }

    private void repeat(int least, int most, Runnable action) {
        for (int left = random.nextInt(least, most + 1); left > 0; left--) {
            action.run();
        }
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
