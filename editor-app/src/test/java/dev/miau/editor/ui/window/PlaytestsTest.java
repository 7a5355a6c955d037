package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Boards;
import dev.miau.editor.testing.Browser;
import dev.miau.editor.testing.Records;
import dev.miau.editor.testing.Tab;
import dev.miau.editor.testing.Worlds;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.controls.SystemClipboard;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Sharing a world, and finding its testers' play in the window. */
class PlaytestsTest extends WindowTest {
    private static final Fixture LONG_WAY =
            Recording.keep(Fixture.of(Worlds.BYPASS).withId("long"), Route.parse("DRRU"));
    private static final Fixture SEA = Fixture.of(
                    Boards.level("CAT IS YOU / SEA IS SINK / FLAG IS WIN / sea cat flag / . . ."))
            .withId("sea");

    @Test
    void aWorldIsSharedPlayedInABrowserAndItsShortcutKept() throws IOException {
        try (Browser browser = Browser.start()) {
            open(World.of(List.of(SEA, LONG_WAY, Worlds.broken("broken"))));
            Path page = folder.resolve("page.html");
            picks.add(page);
            menu(ActionId.SHARE);
            assertThat(text("#share-verdict")).contains("2 levels can be played", "Left out", "broken");
            answer("Save the page…");
            assertThat(suggestedNames).containsExactly("world.html");
            Tab tab = browser.newVisitor(folder).open(page);
            tab.moves("R");
            tab.press("Enter");
            tab.moves("RR");
            picks.add(tab.saveRecord("Ann", folder));
        }
        menu(ActionId.OPEN_RECORDS);
        assertThat(now().fixture().id()).isEqualTo("long");
        assertThat(texts("#playtests .finding").get(0)).isEqualTo("⚠ Ann won in 2 moves: Shorter than expectedRoute");
        assertThat(text("#verdict")).contains("a shorter win: ≤ 2");
        click(".keep-other");
        assertThat(now().fixture().intent().otherRoutes())
                .map(OtherRoute::route)
                .containsExactly("RR");
        click("#playtests .suggest-fixes");
        assertThat(nodes(".fix-card")).isNotEmpty();
    }

    @Test
    void pastedPlayIsDrawnOpensOnTheTimelineAndAgesWithAnEdit() throws IOException {
        open(World.of(List.of(LONG_WAY, SEA)));
        tap(KeyCode.PAGE_DOWN);
        int plain = colorAt(1, 4);
        onFx(() -> SystemClipboard.copy("Here: " + Records.text(Records.of("Bo", SEA, "<b>wet</b>", "DLU"))));
        press(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(texts("#playtests"))
                .contains(
                        "0 of 1 won",
                        "Bo gave up at 0,3 after 1 attempt and 3 s",
                        "“<b>wet</b>”",
                        "1. lost after 3 moves, 3 s; cannot be won after move 3");
        assertThat(colorAt(1, 4)).isNotEqualTo(plain);
        click(".attempt");
        assertThat(text("#route-state")).isEqualTo("lost after 3");
        tap(KeyCode.F5, KeyCode.E);
        click(0, 3);
        assertThat(texts("#playtests")).contains("Played only on an older layout");
        assertThat(colorAt(1, 4)).isEqualTo(plain);
        undo();
        assertThat(texts("#playtests")).contains("0 of 1 won");
        click("#close-records");
        assertThat(texts("#playtests")).contains("No records");
    }

    @Test
    void aDamagedRecordIsRefusedByName() throws IOException {
        open(World.of(List.of(SEA)));
        picks.add(Files.writeString(folder.resolve("bo.playtest.json"), "{\"format\""));
        menu(ActionId.OPEN_RECORDS);
        assertThat(rows("#import-remarks")).singleElement().asString().startsWith("bo.playtest.json: line 1");
        answer("OK");
        assertThat(nodes("#playtests")).isEmpty();
    }
}
