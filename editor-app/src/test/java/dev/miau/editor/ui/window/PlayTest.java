package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.K;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.PERIOD;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.W;
import static javafx.scene.input.KeyCode.X;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.editor.model.playtest.TurnCategory;
import dev.miau.editor.model.position.Area;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.testing.Boards;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.check.Recording;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Intent;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Status;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Rule;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class PlayTest extends WindowTest {
    private PlayCursor playCursor() {
        return fx(() -> context().playtest().shown().orElseThrow());
    }

    @Test
    void keysAreNeverDroppedOrReorderedEvenBeforePlayIsReady() throws IOException {
        Level level = board("CAT IS YOU").withSize(120, 120);
        List<Thing> things = new ArrayList<>(level.things());
        things.add(new Thing("cat", Thing.Kind.OBJECT, "CAT", new Cell(60, 60)));
        new Area(0, 2, 119, 119)
                .cells()
                .forEach(cell -> things.add(new Thing("floor-" + cell, Thing.Kind.OBJECT, "FLOOR", cell)));
        open(World.of(List.of(Fixture.of(level.withThings(things)))));
        Random random = new Random(7);
        List<KeyCode> keys = new ArrayList<>(List.of(F5));
        StringBuilder route = new StringBuilder();
        for (int count = 0; count < 150; count++) {
            int key = random.nextInt(9);
            keys.add(List.of(UP, DOWN, LEFT, RIGHT, W, S, A, D, Z).get(key));
            if (key < 8) {
                route.append("UDLR".charAt(key % 4));
            } else {
                route.setLength(Math.max(0, route.length() - 1));
            }
        }
        tap(keys.toArray(KeyCode[]::new));
        assertThat(playCursor().route()).hasToString(route.toString());
        tap(R);
        assertThat(playCursor().turn()).isZero();
        assertThat(undoName()).isEmpty();
    }

    @Test
    void aRejectedMoveShowsWhatBlockedItAndALossIsPlain() throws IOException {
        open("CAT IS YOU", "WALL IS STOP", "SKULL IS DEFEAT", "skull cat wall");
        tap(F5);
        int wall = colorAt(2, 3);
        moves("R");
        assertThat(text("#board-detail")).isEqualTo("wall-1 at 2,3 is in the way (WALL IS STOP)");
        assertThat(colorAt(2, 3)).isNotEqualTo(wall);
        moves("L");
        assertThat(text("#board-title")).isEqualTo("Lost");
        assertThat(has(node(".board-bar"), "lost")).isTrue();

        click("#pin-route");
        assertThat(now().fixture().expected().route()).isEqualTo("L");
        assertThat(now().fixture().expected().outcome().status()).isEqualTo(Status.LOST);
        assertThat(text("#route-state")).isEqualTo("✓ holds: pinned, lost after 1");
    }

    @Test
    void movesAreReplayedAfterAnEditAsFarAsTheyGo() throws IOException {
        open("CAT IS YOU . .", "WALL IS STOP . .", "cat . . . .");
        tap(F5);
        moves("RRRR");
        tap(F5);
        assertBoard("CAT IS YOU . .", "WALL IS STOP . .", "cat . . . .");
        pick("object WALL");
        click(3, 2);
        tap(F5);
        assertBoard("CAT IS YOU . .", "WALL IS STOP . .", ". . cat wall .");
        undo();
        assertThat(playCursor().turn()).isEqualTo(4);

        menu(ActionId.COPY_POSITION);
        assertThat(now().fixture().id()).isEqualTo("a-turn-4");
        assertBoard("CAT IS YOU . .", "WALL IS STOP . .", ". . . . cat");
    }

    @Test
    void twoTidesIsSteppedThroughTurnByTurnAndPhaseByPhase() throws IOException {
        openTidewater(1);
        Node strip = node("#route-strip");
        Point2D start = fx(() -> strip.localToScreen(13, 13));
        drag(MouseButton.PRIMARY, start.add(30, 0), start.add(5 * 30, 0));
        assertThat(playCursor().turn()).isEqualTo(5);
        assertThat(rows("#events")).contains("sand-1 crumbled to SHOAL: miau-1 left, and SAND IS FRAIL");
        assertThat(rows("#ledger")).anyMatch(row -> row.contains("SHOAL IS FRAIL") && row.contains("1 object"));
        click(row("#events", "crumbled"));
        assertThat(highlight().cells()).containsExactlyInAnyOrder(new Cell(5, 3), new Cell(6, 3));
        assertThat(highlight().rules()).containsExactly(new Rule("SAND", "FRAIL"));

        click(5, 3);
        assertThat(text(".thing-name")).isEqualTo("SHOAL");
        click("#phase-transform");
        assertThat(text(".thing-name")).isEqualTo("SAND");
        tap(PERIOD);
        assertThat(text(".thing-name")).isEqualTo("SHOAL");
        assertThat(rows("#history"))
                .extracting(row -> row.split(":")[0])
                .containsExactly(
                        "5. sand-1 crumbled to SHOAL",
                        "16. sand-1 held, although SHOAL IS FRAIL",
                        "17. sand-1 crumbled to WATER");

        RouteTimeline timeline = playCursor().timeline();
        assertThat(List.of(timeline.marks(1), timeline.marks(5), timeline.marks(14), timeline.marks(30)))
                .containsExactly(
                        Set.of(),
                        Set.of(TurnCategory.CRUMBLE),
                        Set.of(TurnCategory.HANDOVER),
                        Set.of(TurnCategory.WIN));
        click("#speed");
        click("#speed");
        click("#speed");
        click("#run");
        await(() -> context().playtest().playCursor().orElseThrow().turn() == 30);
        assertThat(text("#board-detail")).isEqualTo("This is the expectedRoute");
    }

    @Test
    void playingOnFromAnEarlierTurnBranchesAndLeavesTheStoredRoute() throws IOException {
        openTidewater(0);
        tap(F5, X, X, UP);
        assertThat(new Route(playCursor().timeline().moves())).hasToString("RRU");
        assertThat(now().fixture().expected().route()).isEqualTo("RRRRRRRRURDDUL");
        click("#stored-route");
        assertThat(playCursor().timeline().length()).isEqualTo(14);
    }

    @Test
    void aBrokenRouteIsShownAndRecordedAgain() throws IOException {
        Level level = board("CAT IS YOU .", "WALL IS STOP .", "FLAG IS WIN .", "cat . . flag", ". . . .");
        open(World.of(List.of(Recording.keep(Fixture.of(level), Route.parse("RRR")))));
        pick("object WALL");
        click(2, 3);
        assertThat(rows("#levels")).containsExactly("a (a): ✗ breaks at move 2");
        assertThat(text("#route-reason")).isEqualTo("wall-1 at 2,3 is in the way (WALL IS STOP)");
        click("#export");
        assertThat(text("#export-verdict"))
                .startsWith("✗ This would fail miau verify.")
                .contains("move 2 (R) is rejected");
        answer("Cancel");

        click("#go-to-turn");
        assertThat(text("#board-title")).isEqualTo("Blocked →");
        moves("DDL");
        tap(Z);
        moves("RRU");
        assertThat(text("#board-detail")).isEqualTo("2 longer than expectedRoute, and differs from move 2");
        tap(K);
        assertThat(now().fixture().expected().route()).isEqualTo("RDRRU");
        assertThat(text("#route-state")).isEqualTo("✓ holds: wins in 5");
        undo();
        assertThat(now().fixture().expected().route()).isEqualTo("RRR");
    }

    @Test
    void aRouteWithNobodyToWalkItBreaksAtTheStart() throws IOException {
        Level level = board("CAT IS YOU", "FLAG IS WIN", "cat . flag");
        open(World.of(List.of(Recording.keep(Fixture.of(level), Route.parse("RR")))));
        tap(E);
        click(0, 2);
        assertThat(text("#route-state")).isEqualTo("✗ breaks at the start");
    }

    @Test
    void changedObservationsAreShownAndAcceptedOnlyOnAClick() throws Exception {
        // The edit would break the level's claim as well, which Accept does not mend.
        open(World.of(List.of(SampleWorld.TIDEWATER.read().fixtures().get(2).withIntent(Intent.NONE))));
        Expected stored = now().fixture().expected();
        tap(E);
        click(1, 1);
        assertThat(text("#route-state")).isEqualTo("⚠ wins, but with other observations");
        click("#show-differences");
        assertThat(rows("#differences"))
                .singleElement()
                .asString()
                .contains("stored: crumbled sand-2 SAND → nothing, FRAIL mover log-1", "now: FRAIL mover log-1");
        assertThat(now().fixture().expected()).isEqualTo(stored);
        click("#accept-changes");
        assertThat(text("#route-state")).isEqualTo("✓ holds: wins in 8");
    }

    @Test
    void aRouteIsTypedWithABadLetterPointedOutAndTheWorldCopiedAsJson() throws Exception {
        open("CAT IS YOU", "FLAG IS WIN", "cat . flag");
        click("#type-route");
        write("r x");
        assertThat(text("#route-verdict")).isEqualTo("Move 2 is \"x\", after R, but a route has only U, D, L and R");
        assertThat(dialogButton("Play it").isDisabled()).isTrue();
        tap(BACK_SPACE, R);
        answer("Play it");
        click("#keep-route");
        click("#export");
        click("#export-world");
        assertThat(rows("#export-json")).startsWith("[", "  {", "    \"id\": \"a\",");
        answer("Copy");
        assertThat(WorldFile.parse(clipboard().getBytes(StandardCharsets.UTF_8), "clipboard")
                        .world())
                .isEqualTo(now().world());
        assertThat(now().fixture().expected().route()).isEqualTo("RR");
    }

    @Test
    void theRouteCanBeDrawnOverTheBoardAndAnimationTurnedOff() throws IOException {
        openTidewater(0);
        menu(ActionId.ANIMATE);
        tap(F5, RIGHT);
        int[] plain = boardPixels();
        press(SHORTCUT, T);
        assertThat(plain).doesNotContain(Theme.DARK.success().getRGB());
        assertThat(boardPixels()).contains(Theme.DARK.success().getRGB());
        assertThat(colorAt(1, 2)).isEqualTo(Theme.DARK.floor().getRGB());
    }

    private int[] boardPixels() {
        Node board = node("#board");
        return fx(() -> {
            Image image = board.snapshot(null, null);
            int width = (int) image.getWidth();
            int[] pixels = new int[width * (int) image.getHeight()];
            image.getPixelReader()
                    .getPixels(
                            0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
            return IntStream.of(pixels).distinct().toArray();
        });
    }

    @Test
    void aRouteThatNoLongerWinsBreaksWhereItGoesAstray() throws IOException {
        Level level = Boards.frail("CAT IS YOU . / SAND IS FRAIL . / FLAG IS WIN . / cat sand . flag", "SAND", "MUD");
        open(World.of(List.of(Recording.keep(Fixture.of(level), Route.parse("RRR")))));
        drag(MouseButton.SECONDARY, cell(3, 3));
        assertThat(text("#route-state")).isEqualTo("✗ breaks at move 3");
        drag(MouseButton.SECONDARY, cell(1, 3));
        assertThat(text("#route-state")).isEqualTo("✗ breaks at move 2");
    }
}
