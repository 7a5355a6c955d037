package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.internal.search.SearchResult.End;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.Bench;
import dev.miau.engine.testing.Boards;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** When the quick search answers, and when it leaves a level to the full one. {@link QuickChecker} holds its moves and bounds. */
class QuickSearchTest {
    private static final long NO_LIMIT = Long.MAX_VALUE;
    private static final String[] LOOSE_WORDS = {
        "CAT  IS   YOU  .    .    .    .    WIN",
        ".    .    .    .    cat  .    .    .",
        ".    .    ROCK .    .    KEY  .    .",
        ".    .    IS   .    .    .    .    key",
        "IS   .    .    KEY  .    rock .    .",
        ".    ROCK .    .    .    IS   .    .",
        ".    .    .    .    .    .    .    .",
        "WIN  .    .    .    .    .    .    IS"
    };

    /** A change that moves the counts has changed what the search prunes, for better or worse. */
    @Test
    void itSettlesABoardOfLooseWordsAsTheFullSearchDoes() {
        Level alone = Boards.level(LOOSE_WORDS);
        Level pair = Boards.plus(alone, new Thing("company", Thing.Kind.OBJECT, "CAT", new Cell(1, 2)));
        List<Long> counts = new ArrayList<>();
        for (Level level : List.of(alone, pair)) {
            SearchResult result = quick(level, Goal.ANY_WIN);
            assertThat(result.end()).isEqualTo(End.WIN);
            assertThat(result.route()).isEqualTo(full(level).route());
            counts.add(result.states());
        }
        assertThat(counts).containsExactly(1_382L, 1_605L);
    }

    @Test
    void itTellsAWinThatIsTooLongFromNone() {
        Level open = Boards.level("CAT IS YOU", "FISH IS WIN", "cat . fish");
        Level shut = Boards.level("CAT IS YOU", "FISH IS WIN", "KEY IS DEFEAT", "cat key fish");

        assertThat(quick(open, Goal.within(2)).route()).isEqualTo(Route.parse("RR"));
        assertThat(quick(open, Goal.within(1)).end()).isEqualTo(End.LENGTH);
        assertThat(quick(open, Goal.within(1)).ruledOut()).isEqualTo(1);
        assertThat(quick(shut, Goal.ANY_WIN).end()).isEqualTo(End.NO_WIN);
        assertThat(quick(Boards.level("CAT IS YOU", "cat . ."), Goal.within(0)).end())
                .isEqualTo(End.NO_WIN);
    }

    @Test
    void itLeavesAWalledLevelSoon() {
        SearchResult result = quick(Bench.large("hedge-school").level(), Goal.ANY_WIN);

        assertThat(result.end()).isEqualTo(End.WORK);
        assertThat(result.states()).isBetween(1L, 50_000L);
    }

    /** The full bounds start 5 moves ahead here, for which a lone walker's level would be left. */
    @Test
    void itKeepsAnOpenLevelWithSeveralWalkers() {
        Level level = Boards.level(
                "CAT  IS   YOU  .    .    .    .    .    .    .",
                ".    .    .    .    .    .    .    .    cat  .",
                ".    .    .    .    cat  .    .    .    .    .",
                ".    .    .    .    .    .    .    .    .    .",
                ".    .    .    PUSH .    .    .    .    .    .",
                "ROCK .    .    .    .    .    .    .    .    .",
                "IS   .    .    .    .    .    .    CAT  .    FISH",
                ".    .    .    .    .    .    rock .    .    IS",
                ".    fish .    IS   .    .    .    .    .    DEFEAT",
                "FISH IS   WIN  .    .    .    .    .    .    .");
        SearchResult result = quick(level, Goal.ANY_WIN);

        assertThat(result.end()).isEqualTo(End.WIN);
        assertThat(result.route()).isEqualTo(full(level).route());
    }

    @Test
    void itLeavesALevelWhoseObjectsCrumbleFromTheStart() {
        Level planks = Boards.frail(Map.of(), "CAT IS YOU", "FISH IS WIN", "SAND IS FRAIL", "cat sand fish");
        Level noPlanks = Boards.frail(Map.of(), "CAT IS YOU", "FISH IS WIN", "SAND IS FRAIL", "cat . fish");

        assertThat(quick(planks, Goal.ANY_WIN).end()).isEqualTo(End.WORK);
        assertThat(solve(planks, NO_LIMIT, NO_LIMIT).route()).isEqualTo(Route.parse("RR"));
        assertThat(quick(noPlanks, Goal.ANY_WIN).end()).isEqualTo(End.WIN);
    }

    @Test
    void aWinThatIsLongerThanItCanCountIsNotTakenForNone() {
        List<String> rows = new ArrayList<>(List.of("CAT IS YOU WALL IS STOP FISH IS WIN" + " wall".repeat(21)));
        List<String> walls = List.of(". " + "wall ".repeat(29), "wall ".repeat(29) + ".");
        for (int lane = 0; lane < 5; lane++) {
            rows.add(lane == 0 ? "wall ".repeat(30) : walls.get(lane % 2));
            rows.add((lane == 0 ? "cat" : ".") + " .".repeat(28) + (lane == 4 ? " fish" : " ."));
        }
        Level maze = Boards.level(rows.toArray(String[]::new));

        assertThat(quick(maze, Goal.ANY_WIN).end()).isEqualTo(End.WORK);
        assertThat(quick(maze, Goal.ANY_WIN).ruledOut()).isEqualTo(QuickEstimate.HIGHEST - 1);
        assertThat(solve(maze, NO_LIMIT, NO_LIMIT).route().length()).isEqualTo(5 * 29 + 4 * 2);
    }

    @Test
    void aLimitThatSufficesForTheFullSearchStillDoes() {
        Level level = Boards.level(LOOSE_WORDS);
        SearchResult quick = quick(level, Goal.ANY_WIN);

        for (SearchResult result :
                List.of(solve(level, quick.states() - 1, NO_LIMIT), solve(level, NO_LIMIT, quick.bytes() - 1))) {
            assertThat(result.route()).isEqualTo(quick.route());
            assertThat(result.states()).isLessThan(quick.states());
        }
    }

    @Test
    void itLeavesALevelWithMoreDifferentStacksThanAByteCanTell() {
        Level bare = Boards.level("CAT IS YOU", "FISH IS WIN", "cat . fish").withSize(20, 20);
        List<Thing> things = new ArrayList<>(bare.things());
        for (int i = 0; i < 400; i++) {
            int cell = i / 2;
            String noun = i % 2 == 0 ? "ROW" + cell / 20 : "COLUMN" + cell % 20;
            things.add(new Thing("n-" + i, Thing.Kind.OBJECT, noun, new Cell(cell % 20, 5 + cell / 20)));
        }
        Level level = bare.withThings(things);

        assertThat(quick(level, Goal.ANY_WIN).end()).isEqualTo(End.WORK);
        assertThat(solve(level, NO_LIMIT, NO_LIMIT).route()).isEqualTo(Route.parse("RR"));
    }

    private static SearchResult quick(Level level, Goal goal) {
        return QuickSearch.run(level, goal, limits(NO_LIMIT, NO_LIMIT));
    }

    private static SearchResult full(Level level) {
        return Search.run(level, Goal.ANY_WIN, Search.Aim.BEST, null, limits(NO_LIMIT, NO_LIMIT));
    }

    private static SearchResult solve(Level level, long states, long bytes) {
        return Search.run(level, Goal.ANY_WIN, Search.Aim.SHORTEST, null, limits(states, bytes));
    }

    private static SearchLimits limits(long states, long bytes) {
        return new SearchLimits(
                System.nanoTime() + Long.MAX_VALUE / 2,
                states,
                NO_LIMIT,
                bytes,
                0.5,
                1,
                (all, ruledOut) -> {},
                win -> {});
    }
}
