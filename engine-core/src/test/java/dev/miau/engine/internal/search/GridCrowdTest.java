package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.RandomCorridors;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.RandomPuzzles;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** The quick search's moves and bounds with more YOU objects than a position lists, some of them on other things. */
class GridCrowdTest {
    private static final int SEEDS = Integer.getInteger("soundness", 300);
    private static final int MOST_NODES = 400;

    @Test
    void amongLooseWords() {
        check(RandomPuzzles::of);
    }

    @Test
    void inCorridors() {
        check(RandomCorridors::of);
    }

    @Test
    void onDenseLevels() {
        check(RandomLevels::playable);
    }

    private static void check(IntFunction<Level> levels) {
        AtomicInteger exact = new AtomicInteger();
        Seeds.forEach(
                SEEDS,
                seed -> withCrowd(levels.apply(seed), new Random(seed)),
                (level, seed) -> exact.addAndGet(QuickChecker.check(level, new PlainGraph(level, MOST_NODES))));
        assertThat(exact.get()).isGreaterThan(SEEDS);
    }

    /** Adds cats, and two rows below the board, in which they may get one more property or give their control to another noun too. */
    private static Level withCrowd(Level level, Random random) {
        List<Thing> things = new ArrayList<>(level.things());
        for (int left = random.nextInt(7, 12); left > 0; left--) {
            Cell cell = new Cell(random.nextInt(level.width()), random.nextInt(level.height()));
            things.add(new Thing("crowd-" + left, Thing.Kind.OBJECT, "CAT", cell));
        }
        List<String> sentences = List.of("CAT IS STOP", "CAT IS PUSH", "ROCK IS YOU", "ROCK IS PUSH", "CAT IS YOU");
        for (int row = level.height(); row < level.height() + 2; row++) {
            String[] words = sentences.get(random.nextInt(sentences.size())).split(" ", -1);
            for (int x = 0; x < words.length; x++) {
                things.add(new Thing("more-" + row + "-" + x, Thing.Kind.WORD, words[x], new Cell(x, row)));
            }
        }
        return level.withSize(Math.max(3, level.width()), level.height() + 2).withThings(things);
    }
}
