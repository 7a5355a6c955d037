package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.RandomCorridors;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.RandomPuzzles;
import dev.miau.engine.testing.RandomRooms;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The bounds on seeded levels. Many estimates must be exact, or a bound that is too strong could hide in the slack. */
class BoundsTest {
    /** {@code -Dsoundness=5000} makes a long run. */
    private static final int SEEDS = Integer.getInteger("soundness", 300);

    private static final int MOST_NODES = 12_000;

    private final BoundsChecker checker = new BoundsChecker();

    @Test
    void roomsWithWallsAndDecoration() {
        Seeds.forEach(SEEDS, RandomRooms::of, (level, seed) -> checker.check(level, MOST_NODES));
        assertThat(checker.exactShare()).isGreaterThan(0.2);
        assertThat(checker.quickExactShare()).isGreaterThan(0.2);
        assertThat(checker.longWins()).isGreaterThan(SEEDS / 20);
    }

    @Test
    void roomsOnABoardTooLargeForTables() {
        Seeds.forEach(
                SEEDS / 6,
                seed -> RandomRooms.of(seed).withSize(64, 32),
                (level, seed) -> checker.check(fenced(level, RandomRooms.of(seed)), MOST_NODES));
        assertThat(checker.exactShare()).isGreaterThan(0.2);
    }

    @Test
    void roomsWithTwoWalkersInOneCell() {
        Seeds.forEach(
                SEEDS / 2,
                seed -> BoundsChecker.withTwin(RandomRooms.of(seed)),
                (level, seed) -> checker.check(level, MOST_NODES / 2));
        assertThat(checker.exactShare()).isGreaterThan(0.1);
        assertThat(checker.quickExactShare()).isGreaterThan(0.2);
    }

    @Test
    void corridorsWithBarriers() {
        Seeds.forEach(SEEDS * 5, RandomCorridors::of, (level, seed) -> checker.check(level, MOST_NODES / 4));
        assertThat(checker.exactShare()).isGreaterThan(0.2);
        assertThat(checker.quickExactShare()).isGreaterThan(0.2);
    }

    @Test
    void openLevelsWithManyLooseWords() {
        Seeds.forEach(SEEDS, RandomPuzzles::of, (level, seed) -> checker.check(level, MOST_NODES / 4));
        assertThat(checker.exactShare()).isGreaterThan(0.1);
        assertThat(checker.quickExactShare()).isGreaterThan(0.2);
    }

    @Test
    void openLevelsWithSeveralWalkers() {
        Seeds.forEach(
                SEEDS,
                seed -> BoundsChecker.withCompany(RandomPuzzles.of(seed), 4, seed),
                (level, seed) -> checker.check(level, MOST_NODES / 6));
        assertThat(checker.exactShare()).isGreaterThan(0.2);
        assertThat(checker.quickExactShare()).isGreaterThan(0.2);
    }

    @Test
    void aCrowdOnABoardTooLargeForRoughPlans() {
        Seeds.forEach(
                SEEDS / 3,
                seed -> BoundsChecker.withCompany(RandomPuzzles.of(seed), 14, seed)
                        .withSize(14, 12),
                (level, seed) -> checker.check(level, MOST_NODES / 12));
        assertThat(checker.exactShare()).isGreaterThan(0.2);
        assertThat(checker.quickExactShare()).isGreaterThan(0.2);
    }

    @Test
    void denseLevels() {
        Seeds.forEach(SEEDS, RandomLevels::playable, (level, seed) -> checker.check(level, MOST_NODES / 12));
        assertThat(checker.exactShare()).isGreaterThan(0.1);
        assertThat(checker.quickExactShare()).isGreaterThan(0.2);
    }

    private static Level fenced(Level large, Level room) {
        List<Thing> things = new ArrayList<>(large.things());
        for (int i = 1; i <= room.height(); i++) {
            things.add(new Thing("side-" + i, Thing.Kind.OBJECT, "WALL", new Cell(room.width(), i)));
        }
        for (int i = 0; i < room.width(); i++) {
            things.add(new Thing("foot-" + i, Thing.Kind.OBJECT, "WALL", new Cell(i, room.height())));
        }
        return large.withThings(things);
    }
}
