package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Fixes, What matters, Simplify and Try an edit. */
class TrialsTest extends WindowTest {
    private static final String[] DETOUR = {
        "CAT IS YOU", "FLAG IS WIN", "WALL IS STOP", "cat . flag", ". wall .", ". . ."
    };
    private static final String[] GUARDED = {
        "CAT IS YOU . .", "FLAG+KEY IS WIN . .", "WALL IS STOP . .", "cat wall flag . tree", ". . . . ."
    };

    @Override
    void prepare(Preferences preferences) {
        preferences.set("showTips", false);
    }

    @Test
    void aFixIsSeenAsAGhostAppliedInOneStepAndItsShortcutKept() throws IOException {
        openRouted("DDRRUU", DETOUR);
        tap(KeyCode.F8);
        click(".suggest-fixes");
        assertThat(texts(".fix-card")).containsExactly("Add WALL at 1,3", "✓ proven: the audit finds nothing");
        point(middle(node("#view-fixes")));
        int floor = colorAt(1, 3);
        Node card = node(".fix-card");
        assertThat(fx(() -> card.getLayoutBounds().getHeight())).isBetween(30.0, 70.0);
        point(middle(card));
        assertThat(colorAt(1, 3)).isNotEqualTo(floor);
        assertBoard(DETOUR);

        click(card);
        assertBoard("CAT IS YOU", "FLAG IS WIN", "WALL IS STOP", "cat wall flag", ". wall .", ". . .");
        assertThat(text("#verdict")).isEqualTo("✓ no shorter win");
        click(".keep-closed");
        assertThat(now().fixture().intent().otherRoutes())
                .containsExactly(new OtherRoute("the old shortcut", "RR", "notWon", Extras.NONE));
        undo();
        assertThat(undoName()).contains("Apply a fix");
        undo();
        assertBoard(DETOUR);
        assertThat(texts(".fix-card")).as("the fix is on offer again").startsWith("Add WALL at 1,3");
    }

    @Test
    void anEditTakesTheFixesAwayAndWithNoneItSaysWhy() throws IOException {
        openRouted("DDRRUU", DETOUR);
        press(KeyCode.SHIFT, KeyCode.F8);
        pick("object WALL");
        click(1, 3);
        assertThat(nodes(".fix-card")).isEmpty();
        press(KeyCode.SHIFT, KeyCode.F8);
        assertThat(text("#fixes-message")).isEqualTo("Nothing to repair: the audit finds nothing.");
    }

    @Test
    void anAppliedFixIsNoLongerCalledProvenOnceTheRouteIsAnother() throws IOException {
        openRouted("DDRRUU", DETOUR);
        press(KeyCode.SHIFT, KeyCode.F8);
        click(".fix-card");
        tap(KeyCode.F5);
        moves("DUDDRRUU");
        tap(KeyCode.K);
        assertThat(texts("#fixes")).noneMatch(line -> line.contains("proven"));
    }

    @Test
    void aLongSearchForFixesCanBeCancelled() throws IOException {
        open(World.of(
                List.of(Fixture.of(Worlds.VAST).withIntent(Intent.NONE.withClaims(List.of(Claim.of("crumbled")))))));
        robot.push(KeyCode.SHIFT, KeyCode.F8);
        await(() -> context().searches().trials().isRunning());
        await(() -> robot.lookup("#fixes #cancel-search").queryAll().stream()
                .anyMatch(it -> it.getLayoutBounds().getWidth() > 0));
        click("#cancel-search");
        assertThat(text("#search-summary")).startsWith("Cancelled");
    }

    @Test
    void eachThingHasItsRoleAndAGuardShowsItsShortcut() throws IOException {
        openRouted("DRRU", GUARDED);
        int wall = colorAt(4, 3);
        tap(KeyCode.F3);
        assertThat(String.join(" ", texts("#role-counts"))).contains("needed 8", "guard 4", "idle 2", "not known 0");
        assertThat(rows("#roles").get(0)).contains(": guard");
        assertThat(colorAt(4, 3)).as("what is idle fades").isNotEqualTo(wall);
        tap(KeyCode.R);
        click(0, 1);
        assertThat(rows("#roles")).anyMatch(row -> row.startsWith("The word KEY at 0,1, of the stack FLAG+KEY: idle"));
        click(1, 3);
        Node guard = row("#roles", "WALL at 1,3: guard. Without it there is a win in 2 moves");
        click(fx(() -> guard.lookup(".play-guarded")));
        assertThat(undoName()).contains("Remove object WALL");
        assertThat(fx(() ->
                        context().playtest().shown().orElseThrow().timeline().length()))
                .isEqualTo(2);
    }

    @Test
    void simplifyPreviewsAndLeavesDecorationUnlessAsked() throws IOException {
        openRouted("DRRU", GUARDED);
        menu(ActionId.SIMPLIFY);
        assertThat(text("#simplify-preview")).startsWith("Removes the word KEY. Proven as a whole");
        assertBoard(GUARDED);
        click("#simplify-decoration");
        assertThat(text("#simplify-preview")).startsWith("Removes TREE, the word KEY. Trims 2 columns, to 3 × 5.");
        click("#apply-simplify");
        assertBoard("CAT IS YOU", "FLAG IS WIN", "WALL IS STOP", "cat wall flag", ". . .");
        assertThat(rows("#levels").get(0)).contains("✓ holds: wins in 4");
        undo();
        assertBoard(GUARDED);
    }

    @Test
    void withNoRouteWhatMattersSaysWhatToDo() throws IOException {
        open(DETOUR);
        tap(KeyCode.F3);
        assertThat(text("#search-summary")).contains("Play a win, and keep it");
    }

    @Test
    void tryAnEditFollowsTheBrushAndEachEdit() throws IOException {
        openRouted("RR", DETOUR);
        pick("object WALL");
        int floor = colorAt(1, 3);
        tap(KeyCode.F4);
        assertThat(colorAt(1, 3)).isNotEqualTo(floor);
        point(cell(1, 3));
        assertThat(text("#effect")).isEqualTo("At 1,3: the shortest win is 4 moves longer. expectedRoute breaks.");
        click(1, 5);
        point(cell(1, 3));
        assertThat(text("#effect")).isEqualTo("At 1,3: the level cannot be won.");
        pick("object FLAG");
        point(cell(1, 3));
        assertThat(text("#effect")).startsWith("At 1,3: the shortest win is 1 move shorter");
        tap(KeyCode.F4);
        point(cell(0, 5));
        assertThat(colorAt(1, 3)).isEqualTo(floor);
    }

    private void openRouted(String route, String... rows) throws IOException {
        open(World.of(List.of(Recording.keep(Fixture.of(board(rows)), Route.parse(route)))));
    }
}
