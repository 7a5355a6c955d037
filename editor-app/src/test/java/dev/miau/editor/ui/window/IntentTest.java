package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.text.ClaimText;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.AcceptedWarning;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

/** Claims, possible rules, other routes and accepted warnings, in the window. */
class IntentTest extends WindowTest {
    private static final String[] LOOSE = {"CAT IS YOU . .", "FLAG IS . . .", ". . WIN . .", "flag . cat . ."};

    @Override
    void prepare(Preferences preferences) {
        preferences.set("showTips", false);
    }

    @Test
    void aClaimIsMadeInTheFormRefutedShownAndRemoved() throws IOException {
        open(World.of(List.of(Fixture.of(Worlds.BYPASS))));
        press(KeyCode.SHORTCUT, KeyCode.DIGIT7);
        assertThat(texts("#intent").get(0)).startsWith("No claims yet");

        click("#add-claim");
        fill(node("#claim-rule"), "sand win");
        assertThat(text("#claim-sentence")).startsWith("Rule must be one rule");
        assertThat(fx(dialogButton("Add")::isDisabled)).isTrue();
        click("#claim-event");
        tap(KeyCode.DOWN, KeyCode.DOWN, KeyCode.DOWN, KeyCode.ENTER);
        assertThat(text("#claim-sentence")).isEqualTo("Every win crumbles something");
        answer("Add");

        assertThat(texts("#claims")).containsExactly("Every win crumbles something", "✗ refuted by a win in 4 moves");
        assertThat(text("#verdict")).isEqualTo("✗ the claim is refuted · shortest win: 2");
        click(".show-refutation");
        assertThat(timeline()).isEqualTo("DRRU");

        click(".edit-claim");
        fill(node("#claim-at-least"), "0");
        fill(node("#claim-at-most"), "1");
        answer("Change");
        assertThat(texts("#claims")).containsExactly("No win crumbles anything more than once", "✓ proven");

        click(".remove-claim");
        assertThat(now().fixture().intent()).isEqualTo(Intent.NONE);
        undo();
        assertThat(now().fixture().intent().claims()).hasSize(1);
    }

    @Test
    void claimsAreMadeFromARuleAnEventAndAWordAndFlaggedWhenTheirThingGoes() throws IOException {
        open(World.of(List.of(Recording.keep(Fixture.of(board(LOOSE)), Route.parse("ULLD")))));

        click(row("#ledger", "CAT IS YOU"));
        choose("#ledger .claim", "No win breaks CAT IS YOU");

        tap(KeyCode.F6, KeyCode.F5, KeyCode.X);
        click(row("#events", "was formed"));
        choose("#claim-event-button", "Every win forms FLAG IS WIN");

        tap(KeyCode.F5, KeyCode.R);
        click(2, 2);
        choose("#cell-things .claim", "Every win moves word-win-1");

        press(KeyCode.SHORTCUT, KeyCode.DIGIT7);
        assertThat(text("#verdict")).isEqualTo("✓ no shorter win · all 3 claims hold");
        drag(MouseButton.SECONDARY, cell(2, 2));
        assertThat(texts("#claims")).contains("⚠ the level has no thing with the id word-win-1, so no event can match");
    }

    @Test
    void suggestionsSayWhatEveryWinNeeds() throws IOException {
        open(World.of(List.of(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("RR")))));

        press(KeyCode.SHIFT, KeyCode.F9);
        assertThat(texts(".suggestion")).containsExactly("Turn 2 crumbles SAND", "⚠ avoidable");

        click(".take-suggestion");

        assertThat(now().fixture().intent().claims()).map(ClaimText::of).containsExactly("Every win crumbles SAND");
    }

    @Test
    void theLedgerMarksPinnedRulesAndPlaysTheWayToPossibleOnes() throws IOException {
        open(LOOSE);
        assertThat(texts("#ledger")).contains("pinned");

        click("#by-possible");
        assertThat(rows("#ledger"))
                .containsExactly("UNPLANNED: CHANGES YOU OR WIN", "+ · FLAG IS WIN · in 1 move · changes what is WIN");
        assertThat(text("#possible-completeness")).isEqualTo("It is proven that no other rule can form.");
        click(row("#ledger", "FLAG IS WIN"));

        assertThat(timeline()).isEqualTo("U");
        assertThat(text("#board-title")).isEqualTo("Turn 1");
    }

    @Test
    void anInsertedRowUnpinsASentenceAndSaysSoAtOnce() throws IOException {
        open("CAT IS YOU", ". . .", "cat . .");
        List<String> notices = new CopyOnWriteArrayList<>();
        List<String> withinTheEdit = new CopyOnWriteArrayList<>();
        onFx(() -> {
            context().work().notices().listen(notice -> notices.add(notice.text()));
            context().document().changed().listen(() -> withinTheEdit.addAll(notices));
        });

        press(KeyCode.SHORTCUT, KeyCode.I);

        assertThat(withinTheEdit).contains("CAT IS YOU is no longer pinned: a word may now be reached and pushed");
        assertThat(text(".firmness")).isEqualTo("breakable in 2");
        click(".firmness");
        assertThat(timeline()).isEqualTo("UU");
    }

    @Test
    void pointingAtALooseWordShadesWhereItCouldGo() throws IOException {
        open(LOOSE);
        int plain = colorAt(4, 2);

        point(cell(0, 0));
        assertThat(colorAt(4, 2)).isEqualTo(plain);
        point(cell(2, 2));
        assertThat(colorAt(4, 2)).isNotEqualTo(plain);
    }

    @Test
    void aPlayIsKeptAsAnotherRouteAndReplayedAfterEachEdit() throws IOException {
        open(World.of(List.of(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("RR")))));
        tap(KeyCode.F5);
        moves("DRRU");

        tap(KeyCode.O);
        fill(node("#route-name"), "round the sand");
        tap(KeyCode.ENTER, KeyCode.Z);
        assertThat(text("#board-title"))
                .as("Enter hands the keys back to the game")
                .isEqualTo("Turn 3");
        tap(KeyCode.F5);
        assertThat(now().fixture().intent().otherRoutes())
                .containsExactly(new OtherRoute("round the sand", "DRRU", "won", Extras.NONE));
        assertThat(text("#route-title") + " " + text("#route-state")).isEqualTo("round the sand ✓ wins in 4");

        fill(node("#route-name"), "the way round");
        click("#expect-notWon");
        assertThat(text("#route-state")).isEqualTo("✗ wins in 4, but must not win");
        drag(MouseButton.SECONDARY, cell(2, 3));
        assertThat(text("#route-title") + " " + text("#route-state")).isEqualTo("the way round ✓ not won after 4");
        click("#stored-route");
        assertThat(nodes(".route-tab"))
                .map(tab -> ((Labeled) tab).getText())
                .containsExactlyInAnyOrder("✗ expectedRoute", "✓ the way round");
        click(nodes(".route-tab").stream()
                .filter(tab -> ((Labeled) tab).getText().endsWith("round"))
                .findFirst()
                .orElseThrow());

        click(".remove-route");
        assertThat(now().fixture().intent().otherRoutes()).isEmpty();
    }

    @Test
    void theVerdictOfTheExpectedRouteNeverStandsOverOtherMoves() throws IOException {
        open(World.of(List.of(Recording.keep(Fixture.of(Worlds.BYPASS), Route.parse("RR")))));
        tap(KeyCode.F5);
        moves("DR");
        tap(KeyCode.F5);

        drag(MouseButton.SECONDARY, cell(2, 3));

        assertThat(text("#route-title") + " " + text("#route-state")).isEqualTo("This play not won after 2");
        assertThat(text("#route-aside")).isEqualTo("These moves are not expectedRoute. That one: ✗ breaks at move 2");
        click("#stored-route");
        assertThat(text("#route-title") + " " + text("#route-state")).isEqualTo("expectedRoute ✗ breaks at move 2");
    }

    @Test
    void aWarningIsAcceptedAndATurnInTheNotesLeadsToTheTimeline() throws IOException {
        Fixture fixture = Recording.keep(
                Fixture.of(board("CAT IS YOU", "FLAG IS WIN", "cat . flag", "MOVE . .")), Route.parse("RR"));
        open(World.of(List.of(fixture.withProse(new Prose(null, "It wins (turn 2).", null)))));
        press(KeyCode.SHORTCUT, KeyCode.DIGIT4);

        click("#problems .fix");
        assertThat(rows("#problems")).singleElement().asString().startsWith("Accepted: MOVE at 0,3");
        assertThat(now().fixture().intent().acceptedWarnings())
                .containsExactly(new AcceptedWarning("looksLikeProperty", "MOVE", Extras.NONE));
        click("#problems .fix");
        assertThat(now().fixture().intent()).isEqualTo(Intent.NONE);

        press(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        click(".named-turn");
        assertThat(text("#board-title")).isEqualTo("Won in 2 moves");
    }

    private void choose(String button, String claim) {
        click(button);
        click(nodes(".context-menu .label").stream()
                .filter(label -> claim.equals(((Labeled) label).getText()))
                .findFirst()
                .orElseThrow());
    }

    private String timeline() {
        return fx(() -> new Route(context()
                        .playtest()
                        .playCursor()
                        .orElseThrow()
                        .timeline()
                        .moves())
                .toString());
    }
}
