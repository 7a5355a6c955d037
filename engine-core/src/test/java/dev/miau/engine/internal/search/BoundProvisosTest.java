package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Level;
import dev.miau.engine.testing.Boards;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each win here needs one proviso of the bounds, which random levels seldom have. */
class BoundProvisosTest {
    private static final int MOST_NODES = 12_000;

    @Test
    void aFarObjectThatBecomesYouSparesTheWalk() {
        for (String predicate : List.of("YOU", "CAT")) {
            checkWinnable(
                    "CAT  IS   YOU  WALL IS   STOP wall FISH IS   .    WIN  key",
                    "wall wall wall wall wall wall wall wall wall .    .    fish",
                    "KEY  IS   .    %s   .    .    cat  .    wall wall wall wall".formatted(predicate),
                    "wall wall .    .    .    .    .    .    wall wall wall wall");
        }
    }

    @Test
    void aNewYouObjectFinishesWhatTheOldOneBegan() {
        checkWinnable(
                "CAT  IS   YOU      WALL IS   STOP wall",
                "wall wall wall     wall wall wall wall",
                "FISH .    IS       .    cat  .    .",
                "wall wall WIN+fish wall wall wall YOU",
                "wall wall key      wall KEY  IS   .");
    }

    @Test
    void aLeftoverThatIsYouSparesATurn() {
        checkWinnable(
                Map.of("SAND", "CAT"),
                "CAT  IS   YOU  WALL IS   STOP SAND IS   FRAIL",
                "wall wall wall wall wall wall wall wall wall",
                "CAT  IS   .    .    .    .    .    .    wall",
                "wall .    .    .    WIN  .    sand cat  wall",
                "wall .    .    .    sand .    .    .    wall");
    }

    @Test
    void aGoalThatCanBePushedIsTakenAlong() {
        checkWinnable(
                "CAT  IS   YOU  WALL IS   STOP wall wall wall wall wall",
                "wall wall wall wall wall wall wall wall .    wall wall",
                "wall wall wall wall wall wall ROCK IS   PUSH wall wall",
                "wall wall wall wall wall wall wall wall WIN  wall wall",
                "cat  rock .    .    .    .    .    .    .    .    wall");
    }

    @Test
    void aGoalIsMadeByAChainOfChanges() {
        checkWinnable("CAT  IS   YOU  FISH IS   WIN  ROCK IS   FISH", "KEY  IS   .    ROCK cat  .    key  .    .");
    }

    @Test
    void aWalkCanCrumbleTheGoalIntoBeing() {
        checkWinnable(Map.of("SAND", "FISH"), "CAT IS YOU FISH IS WIN SAND IS FRAIL", "cat . sand . . . . . .");
    }

    @Test
    void aWalkerThatSinksIsStoppedByDecoration() {
        checkWinnable("CAT IS YOU AND SINK . .", "CAT IS . WIN . grass cat", ". . . . . . .");
    }

    @Test
    void aPlainStepCanWinOrChangeSomething() {
        checkWinnable("CAT IS YOU AND WIN", "cat . . . .");
        checkWinnable("CAT IS YOU FISH IS WIN KEY IS FISH", "cat . . key . . . . .");
    }

    @Test
    void twoObjectsCloseInFromBothEndsOfABend() {
        checkCorridor(
                "CAT IS YOU FISH IS WIN",
                "KEY  IS   .    wall wall",
                "wall wall YOU  wall wall",
                "wall wall cat  wall key",
                "wall wall .    wall .",
                "wall wall .    wall .",
                "wall wall .    wall .",
                "wall wall .    .    .",
                "wall wall wall wall FISH",
                "wall wall KEY  IS   .");
    }

    @Test
    void anObjectIsPushedOverDefeatAndThenBecomesYou() {
        checkCorridor(
                "CAT IS YOU FISH IS WIN DOOR IS DEFEAT ROCK IS PUSH",
                "ROCK IS   .    wall wall wall wall",
                "wall wall YOU  wall wall wall wall",
                "cat  rock rock door .    .    fish");
    }

    @Test
    void theWalkerItselfIsPushedOverDefeatWhileItIsNotYou() {
        checkCorridor(
                "FISH IS WIN DOOR IS DEFEAT ROCK AND CAT IS PUSH",
                "wall wall .    IS   YOU  wall wall wall wall wall wall",
                "wall wall CAT  wall wall wall wall cat  wall wall wall",
                "key  rock rock rock rock rock rock KEY  door .    fish",
                "wall wall wall wall wall wall wall CAT  IS   YOU  wall",
                "wall wall wall wall wall wall wall .    wall wall wall");
    }

    @Test
    void aBarrierCrumblesOrWalksAway() {
        checkCorridor(
                "CAT IS YOU DOOR IS STOP AND FRAIL",
                "FISH .    WIN  wall wall     wall wall",
                "KEY  IS   YOU  wall wall     wall wall",
                "wall .    wall wall .        wall wall",
                "wall cat  .    .    door+key .    fish");
        checkCorridor(
                "CAT IS YOU DOOR IS STOP",
                "FISH .    WIN  wall wall wall wall",
                "DOOR .    YOU  wall wall wall wall",
                "wall IS   wall wall .    wall wall",
                "wall cat  .    .    door .    fish");
    }

    @Test
    void aBarrierIsSunk() {
        checkCorridor("CAT IS YOU FISH IS WIN DOOR IS DEFEAT ROCK IS PUSH AND SINK", "cat rock door . fish");
        checkCorridor(
                "CAT IS YOU FISH IS WIN ROCK IS PUSH",
                "DOOR IS   .    ROCK IS   .    wall wall wall wall",
                "wall wall STOP wall wall SINK wall wall wall wall",
                ".    .    .    .    .    cat  rock door .    fish");
    }

    @Test
    void aFarObjectThatBecomesYouBreaksABarriersRule() {
        checkCorridor(
                "CAT IS YOU FISH IS WIN",
                "wall wall wall wall wall wall .",
                "KEY  IS   .    wall DOOR IS   STOP",
                "wall wall YOU  wall wall wall key",
                "wall wall .    wall wall wall wall",
                "wall wall cat  .    door .    fish");
    }

    @Test
    void theWalkToOneSentencePushesTheWordOfAnother() {
        checkCorridor(
                "CAT IS YOU",
                "wall FISH wall wall wall wall     wall wall wall wall wall wall",
                "KEY  IS   .    .    .    .        .    .    .    .    YOU  cat",
                "wall .    wall .    wall wall     wall wall wall wall wall wall",
                "wall WIN  wall .    wall fish+key wall wall wall wall wall wall",
                "wall .    .    .    wall wall     wall wall wall wall wall wall");
    }

    @Test
    void manyPushesNearbyBeatOneFarAway() {
        checkCorridor("CAT IS YOU", "CAT IS . . . . WIN cat . . . . . . . . CAT . IS WIN");
    }

    @Test
    void aSubjectBeforeAnAndStandsFurtherFromTheIs() {
        checkCorridor("CAT IS YOU", "CAT AND KEY IS . WIN cat");
    }

    @Test
    void aCrowdBreaksAFatalRuleBySinkingItsWord() {
        checkWinnable(
                "CAT  IS   YOU  FISH IS   WIN  WALL IS   STOP",
                "wall wall wall wall wall wall wall wall wall",
                "KEY  IS   .    SINK cat  wall FISH IS   DEFEAT+key",
                "wall wall wall wall wall wall wall wall wall",
                "wall fish .    cat  wall cat  wall cat  wall");
    }

    @Test
    void aFarObjectThatBecomesYouSparesACrowdTheWalk() {
        for (String predicate : List.of("YOU", "CAT")) {
            checkCorridor(
                    "CAT IS YOU",
                    "KEY  IS   .    %s   cat  cat  cat  wall wall wall wall wall KEY  IS   .    WIN  key"
                            .formatted(predicate),
                    "wall wall wall wall wall wall wall wall wall wall wall wall CAT  IS   .    WIN  key");
        }
    }

    @Test
    void oneOfACrowdBreaksAFatalRuleAsAnotherWins() {
        checkCorridor(
                "CAT IS YOU FISH IS WIN",
                "wall wall .      wall wall wall wall",
                "FISH IS   DEFEAT wall fish wall .",
                "wall wall cat    wall cat  wall cat");
    }

    @Test
    void aGoalIsMadeNearerThanThoseThatThereAre() {
        checkCorridor("CAT IS YOU ROCK IS FISH", "FISH IS . WIN cat wall rock cat wall cat . . . . wall wall fish");
    }

    @Test
    void twoWalkersFillTwoGapsInOneMove() {
        checkCorridor(
                "CAT IS YOU ROCK IS PUSH",
                "CAT  IS   .    WIN  .    .    cat",
                "wall wall wall wall rock rock wall",
                "wall wall wall wall cat  cat  wall");
    }

    @Test
    void onePushMovesAWordAndMakesTheObjectYouThatTurnsIt() {
        checkCorridor(
                "CAT IS YOU",
                "CAT  IS  .    wall wall",
                "wall .   KEY  WIN  cat",
                "wall IS  key  wall wall",
                "wall YOU wall wall wall");
    }

    @Test
    void aWalkerThatIsWinAndSinkWinsAlone() {
        checkWinnable("CAT IS YOU AND WIN AND SINK", "cat . . . . . .");
    }

    @Test
    void aFarGoalTurnsIntoAWalkerBesideAnother() {
        checkCorridor("CAT IS YOU FISH IS WIN AND CAT ROCK IS WIN", "cat . . . . . . fish rock");
    }

    @Test
    void aFatalRuleIsBrokenBehindAnAnd() {
        checkCorridor(
                "CAT IS YOU",
                "wall wall wall wall .      wall",
                "FISH IS   WIN  AND  DEFEAT wall",
                "wall wall wall fish cat    wall");
    }

    @Test
    void aGoalIsPushedOntoAWalkerThatCannotMove() {
        checkCorridor("CAT IS YOU ROCK IS PUSH AND WIN", "cat KEY rock cat");
    }

    @Test
    void thePushThatEndsTheLastYouRuleMakesANewWalker() {
        checkCorridor(
                "KEY IS YOU FISH IS WIN",
                "wall wall CAT wall wall",
                "wall wall IS  wall wall",
                "cat  KEY  YOU .    wall",
                "wall fish wall wall wall");
        checkWinnable(
                Map.of("SAND", "KEY"),
                "KEY      IS    YOU  FISH IS   WIN",
                ".        .     SAND .    .    .",
                "fish     .     IS   .    .    .",
                "cat+sand FRAIL AND  CAT  .    .",
                ".        .     .    IS   .    .",
                ".        .     .    YOU  .    .");
    }

    @Test
    void looseWordsMeetOnABoardTooLargeForTables() {
        Level level = Boards.level("CAT IS YOU . . . .", ". . . . . . .", ". CAT IS . . WIN cat");
        new BoundsChecker().check(level.withSize(64, 32), MOST_NODES / 12);
    }

    /** Walls the rows in, below a row of pinned sentences. */
    private static void checkCorridor(String pinned, String... rows) {
        List<String> board = new ArrayList<>(List.of("WALL IS STOP " + pinned));
        int width = Math.max(board.get(0).split(" +", -1).length, rows[0].split(" +", -1).length);
        board.add("wall ".repeat(width));
        for (String row : rows) {
            board.add(row + " wall".repeat(width - row.split(" +", -1).length));
        }
        checkWinnable(board.toArray(String[]::new));
    }

    private static void checkWinnable(String... rows) {
        checkWinnable(Map.of(), rows);
    }

    private static void checkWinnable(Map<String, String> leaves, String... rows) {
        Level level = Boards.frail(leaves, rows);
        assertThat(new PlainGraph(level, MOST_NODES).firstWin()).isPresent();
        new BoundsChecker().check(level, MOST_NODES);
        new BoundsChecker().check(BoundsChecker.withTwin(level), MOST_NODES);
    }
}
