package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.World;
import dev.miau.engine.play.Replay;
import dev.miau.engine.solve.Solver;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverViewTest extends WindowTest {
    private static final String[] LOOSE_WIN = {"CAT IS YOU . .", "FLAG IS . WIN cat", ". . . . .", "flag . . . ."};

    @Override
    void prepare(Preferences preferences) {}

    @Test
    void theShortestWinFollowsEachEditAndIsNeverStale() throws IOException {
        open("CAT IS YOU", "FLAG IS WIN", "cat . flag");
        assertThat(text("#verdict")).isEqualTo("shortest win: 2");
        assertThat(rows("#levels").get(0)).endsWith("shortest win: 2");
        List<String> seen = new CopyOnWriteArrayList<>();
        onFx(() -> context()
                .document()
                .changed()
                .listen(() -> seen.add(
                        context().searches().reviews().verdict(0).orElseThrow().text())));
        drag(MouseButton.SECONDARY, cell(2, 2));
        assertThat(seen).last().isEqualTo("not known yet");
        assertThat(text("#verdict")).isEqualTo("✗ cannot be won");
        assertThat(rows("#levels").get(0)).endsWith("cannot be won");
        undo();
        assertThat(text("#verdict")).isEqualTo("shortest win: 2");
    }

    @Test
    void theBackgroundSearchCanBeTurnedOffForGood() throws IOException {
        open(LOOSE_WIN);
        menu(ActionId.SEARCH_AFTER_EDITS);
        assertThat(text("#verdict")).as("what is proven stays until an edit").isEqualTo("shortest win: 6");
        click(0, 2);
        assertThat(nodes("#verdict")).isEmpty();
        assertThat(rows("#levels").get(0)).doesNotContain("shortest", "not known");
        assertThat(Preferences.load(data().preferences()).flag("searchAfterEdits", true))
                .isFalse();
    }

    @Test
    void aSolutionOpensOnTheTimelineAndCanBeKept() throws IOException {
        open(LOOSE_WIN);
        click("#solve");
        assertThat(texts("#solver")).contains("The shortest win", "Pushes word-win-1\nMove 1 forms FLAG IS WIN");
        click(".show-finding");
        assertThat(fx(() ->
                        context().playtest().shown().orElseThrow().timeline().length()))
                .isEqualTo(6);
        click(".keep-finding");
        assertThat(now().fixture().expected().route()).isEqualTo("LDDLLL");
        assertThat(undoName()).contains("Keep the route");
        assertThat(texts("#solver")).contains("This is the expectedRoute");
    }

    @Test
    void aShortcutHasOneVerdictEverywhereAndOutlastsEditsUntilOneClosesIt() throws IOException {
        open(World.of(List.of(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("DRRU")))));
        String verdict = "⚠ a shorter win: 2";
        assertThat(text("#verdict")).isEqualTo(verdict);
        assertThat(rows("#levels").get(0)).endsWith(verdict);
        press(KeyCode.SHORTCUT, KeyCode.DIGIT4);
        assertThat(text("#problems-verdict")).isEqualTo(verdict);

        click("#find-shortcuts");
        assertThat(text("#solver-verdict")).isEqualTo(verdict);
        assertThat(texts("#solver")).contains("⚠ Shorter than expectedRoute");

        drag(MouseButton.SECONDARY, cell(1, 3));
        assertThat(texts("#solver")).contains("⚠ Still open: Shorter than expectedRoute");

        tap(KeyCode.T);
        click(1, 3);
        write("rock");
        tap(KeyCode.ESCAPE);
        assertThat(texts("#solver")).contains("✓ Closed: Shorter than expectedRoute");
        assertThat(text("#verdict")).isEqualTo("✓ no shorter win");

        click(".keep-other");
        assertThat(now().fixture().intent().otherRoutes())
                .containsExactly(new OtherRoute("the old shortcut", "RR", "notWon", Extras.NONE));
        click(".dismiss-finding");
        assertThat(texts("#solver")).noneMatch(line -> line.contains("Closed"));
    }

    @Test
    void aLongSearchShowsProgressAndCanBeCancelled() throws IOException {
        open(World.of(List.of(Fixture.of(Worlds.VAST))));
        assertThat(text("#verdict")).isEqualTo("not known yet");
        robot.push(KeyCode.F8);
        await(() -> robot.lookup("#search-progress").queryAllAs(Label.class).stream()
                .anyMatch(label -> label.getText().contains("positions")));
        click("#cancel-search");
        assertThat(text("#search-summary")).startsWith("Cancelled after ");
        assertThat(nodes("#cancel-search")).isEmpty();
    }

    @Test
    void theProgressLineIsShownWhole() throws IOException {
        open(World.of(List.of(Fixture.of(Worlds.ROCKY))));
        robot.push(KeyCode.F7);
        await(() -> robot.lookup("#search-progress").queryAllAs(Label.class).stream()
                .anyMatch(label -> label.getText().contains("no win within")));
        onFx(() -> {
            Label progress = robot.lookup("#solver #search-progress").queryAs(Label.class);
            progress.setMaxWidth(120);
            stage.getScene().getRoot().layout();
            assertThat(((Text) progress.lookup(".text")).getText()).isEqualTo(progress.getText());
        });
        click("#cancel-search");
    }

    @Test
    void aWinThatIsNotProvenShowsWhileTheSearchGoesOn() throws IOException {
        open(World.of(List.of(Fixture.of(Worlds.ROCKY))));
        assertThat(text("#verdict")).startsWith("shortest win: ≤ ");
        robot.push(KeyCode.F7);
        await(() -> robot.lookup("#search-progress").queryAllAs(Label.class).stream()
                .anyMatch(label -> label.getText().contains("positions")));
        click("#cancel-search");
        assertThat(text("#search-summary")).startsWith("Cancelled");
        assertThat(text("#solver-details")).startsWith("Not known: whether a route wins in fewer than");
        assertThat(text("#solver-verdict")).isEqualTo(text("#verdict"));
        assertThat(texts("#solver")).contains("The shortest win found");
        click(".keep-finding");
        assertThat(Replay.of(
                                Worlds.ROCKY,
                                Route.parse(Objects.requireNonNull(
                                        now().fixture().expected().route())))
                        .end()
                        .status())
                .isEqualTo(Status.WON);
    }

    @Test
    void aLevelWithErrorsIsNotSearched() throws IOException {
        open(World.of(List.of(Worlds.broken("a"))));
        assertThat(nodes("#verdict")).isEmpty();
        tap(KeyCode.F7);
        assertThat(text("#search-summary")).startsWith("The level cannot be played: ");
    }

    @Test
    void hintsLeadToAWin() throws IOException {
        open(LOOSE_WIN);
        tap(KeyCode.F5, KeyCode.H);
        assertThat(text("#board-title")).isEqualTo("Hint: ← left");
        assertThat(text("#board-detail")).isEqualTo("The shortest win from here takes 6 moves");
        assertThat(highlight().cells()).containsExactly(new Cell(3, 1));
        moves("L");
        assertThat(text("#board-title")).isEqualTo("Turn 1");
        click("#hint");
        assertThat(text("#board-title")).isEqualTo("Hint: ↓ down");
    }

    @Test
    void theMoveThatLosesTheLevelIsMarked() throws IOException {
        open("CAT IS YOU . .", "FLAG IS . WIN .", ". . . . cat", "flag . . . .");
        tap(KeyCode.F5);
        moves("L");
        assertThat(nodes("#doom")).isEmpty();
        // This pushes WIN against the top edge, from which it can never come down.
        moves("UDD");
        assertThat(text("#doom")).isEqualTo("✗ cannot be won after move 2");
        tap(KeyCode.H);
        assertThat(text("#board-detail")).startsWith("The level cannot be won from here");
        click("#doom");
        assertThat(text("#board-title")).isEqualTo("Turn 1");
        moves("R");
        assertThat(nodes("#doom")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"DRRU, ⚠ a shorter win: 2", "DRR, shortest win: 2"})
    void theBadgeAndTheAuditAgreeOnAPinWithNoStatus(String route, String badge) throws IOException {
        Fixture pinned = Fixture.of(Worlds.BYPASS)
                .withExpected(new Expected(route, null, null, new Outcome(null, null, null, null, Extras.NONE)));
        open(World.of(List.of(pinned)));
        assertThat(text("#verdict")).isEqualTo(badge);
        assertThat(new Solver().audit(pinned).shorter().isPresent()).isEqualTo(badge.startsWith("⚠"));
    }
}
