package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.internal.grid.GridBoard;
import dev.miau.engine.internal.grid.GridGame;
import dev.miau.engine.internal.turn.Referee;
import dev.miau.engine.level.Level;
import dev.miau.engine.testing.RandomRooms;
import dev.miau.engine.testing.Seeds;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** An estimate that jumps makes the search reach a node by a long way first. The real one seldom does. */
class IterativeDeepeningTest {
    private static final int SEEDS = Integer.getInteger("soundness", 300);
    private static final int MOST_NODES = 3_000;

    @Test
    void theFirstShortestRouteIsFoundWhateverTheEstimateLeavesOut() {
        AtomicInteger compared = new AtomicInteger();
        Seeds.forEach(
                SEEDS,
                RandomRooms::of,
                (level, seed) -> new PlainGraph(level, MOST_NODES).firstWin().ifPresent(first -> {
                    Referee referee = new Referee(level, level.things());
                    if (QuickSearch.suits(level, referee)) {
                        assertThat(solve(level, referee, new Random(seed))).isEqualTo(first);
                        compared.incrementAndGet();
                    }
                }));
        assertThat(compared.get()).isGreaterThan(SEEDS / 10);
    }

    private static String solve(Level level, Referee referee, Random random) {
        StaticAnalysis analysis = StaticAnalysis.of(level, referee.board(), Goal.ANY_WIN, PlacementFinder.MOST);
        GridBoard grids =
                new GridBoard(referee, analysis.possibleNouns(), level.frail().isPresent());
        QuickEstimate estimate = new QuickEstimate(grids, referee.board(), analysis);
        IterativeDeepening search = new IterativeDeepening(
                new GridNodes(grids.position),
                new GridGame(grids, referee.board(), SearchBoard.MOVES),
                (enough, most) -> random.nextBoolean() ? 1 : estimate.moves(0, QuickEstimate.HIGHEST));
        while (search.nextLimit() <= QuickEstimate.HIGHEST) {
            search.startRound();
            IterativeDeepening.Progress progress = search.walk();
            while (progress == IterativeDeepening.Progress.GOING) {
                progress = search.walk();
            }
            if (progress == IterativeDeepening.Progress.WON) {
                return search.route().toString();
            }
        }
        return "no win";
    }
}
