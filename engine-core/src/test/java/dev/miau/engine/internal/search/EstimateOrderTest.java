package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.RandomPuzzles;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Threads differ in the order of like things on their boards and in what they were asked before. Neither may show in an estimate. */
class EstimateOrderTest {
    private static final int SEEDS = 150;
    private static final int MOST_NODES = 150;
    private static final int MOST_MOVES = 9;
    private static final List<String> LOOSE = List.of("IS", "IS", "WIN", "ROCK", "ROCK", "KEY", "KEY", "CAT");

    @Test
    void withOneWalker() {
        Seeds.forEach(SEEDS, EstimateOrderTest::withLooseWords, (level, seed) -> check(level));
    }

    @Test
    void withSeveral() {
        Seeds.forEach(
                SEEDS, seed -> BoundsChecker.withCompany(withLooseWords(seed), 3, seed), (level, seed) -> check(level));
    }

    private static void check(Level level) {
        List<Thing> reversed = new ArrayList<>(level.things());
        Collections.reverse(reversed);
        SearchBoard one = new SearchBoard(level);
        SearchBoard other = new SearchBoard(level.withThings(reversed));
        StaticAnalysis analysis = StaticAnalysis.of(level, one.referee().board(), Goal.ANY_WIN, PlacementFinder.MOST);
        Heuristic rising = Heuristic.of(one, analysis, Goal.ANY_WIN);
        Heuristic falling = Heuristic.of(other, analysis, Goal.ANY_WIN);
        PlainGraph graph = new PlainGraph(level, MOST_NODES);
        for (int node : graph.nodes) {
            one.goTo(graph.store, node);
            other.goTo(graph.store, node);
            int[] first = new int[MOST_MOVES];
            int[] second = new int[MOST_MOVES];
            for (int most = 1; most <= MOST_MOVES; most++) {
                first[most - 1] = rising.moves(0, most);
                second[MOST_MOVES - most] = falling.moves(0, MOST_MOVES + 1 - most);
            }
            assertThat(second).isEqualTo(first);
        }
    }

    private static Level withLooseWords(long seed) {
        Level level = RandomPuzzles.of(seed).withSize(9, 8);
        Random random = new Random(seed);
        List<Thing> things = new ArrayList<>(level.things());
        for (String word : LOOSE) {
            Cell cell = new Cell(random.nextInt(level.width()), random.nextInt(level.height()));
            if (things.stream().noneMatch(thing -> thing.cell().equals(cell))) {
                things.add(new Thing("loose-" + things.size(), Thing.Kind.WORD, word, cell));
            }
        }
        return level.withThings(things);
    }
}
